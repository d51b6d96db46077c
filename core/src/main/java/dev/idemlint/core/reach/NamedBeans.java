package dev.idemlint.core.reach;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.FieldWrites;
import dev.idemlint.core.program.Hierarchy;
import dev.idemlint.core.program.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tasks and functions that code fetches from the container, and hands to a library to run. */
public final class NamedBeans {
  /** No field's name starts so. */
  private static final String NAMED = "bean ";

  /** Under each name, the factory methods and the constructors that make such a bean. */
  private final Map<String, Set<MethodDef>> makers = new HashMap<>();

  NamedBeans() {}

  /** A look-up by name gives what would be injected into a field that goes by that name alone. */
  public static Hierarchy.Field asField(String bean, ClassDef user) {
    return new Hierarchy.Field(
        user,
        new FieldDef(
            NAMED + bean, Types.UNKNOWN, Set.of(Modifier.STATIC, Modifier.FINAL), List.of(), null));
  }

  /**
   * Takes a relevant method, and tells of the code that fetches the bean which it makes or runs.
   */
  void visit(MethodDef method, Codebase codebase, Uses uses, Consumer<Nest.Member> fetcher) {
    ClassDef owner = method.owner();
    boolean makes = codebase.annotations().haveRole(method.annotations(), owner, Role.BEAN);
    List<MethodDef> constructors = codebase.hierarchy().declared(owner, MethodDef.CONSTRUCTOR);
    boolean isTask =
        makes
            ? !codebase.catalogue().hasRole(method.returnType(), Role.HTTP_CLIENT)
            : !constructors.isEmpty()
                && !owner.is(Modifier.LOCAL)
                && method.equals(codebase.callbacks().of(owner));
    // What a framework runs by itself is not fetched to be run.
    if (!isTask || codebase.declarations().of(method).trigger() != null) {
      return;
    }
    List<String> names =
        makes
            ? namesIn(method.annotations(), Role.BEAN, method.name(), codebase)
            : namesOf(owner, codebase);
    names.forEach(
        name ->
            makers
                .computeIfAbsent(NAMED + name, unused -> new HashSet<>())
                .add(makes ? method : constructors.get(0)));
    Set<Object> wanted = new HashSet<>(names);
    wanted.add(new ClassLiteral(owner.name()));
    for (String lookUp : codebase.catalogue().vocabulary().names(Meaning.BEAN_LOOK_UP)) {
      uses.find(
          lookUp,
          Set.of(),
          use -> {
            if (use.member().code().stream()
                .anyMatch(it -> wanted.contains(constantIn(it, use.from(), codebase)))) {
              fetcher.accept(use.member());
            }
          });
    }
  }

  /** What makes the bean that {@link #asField} stands for, unless several have its name. */
  @Nullable MethodDef makerOf(FieldDef field) {
    Set<MethodDef> found = makers.getOrDefault(field.name(), Set.of());
    return found.size() == 1 ? found.iterator().next() : null;
  }

  /** The names by which the container knows an object of the class. */
  public static List<String> namesOf(ClassDef type, Codebase codebase) {
    List<String> names =
        new ArrayList<>(namesIn(type.annotations(), Role.SINGLETON, defaultName(type), codebase));
    names.addAll(qualifiersIn(type.annotations(), codebase));
    return names;
  }

  /** The names of the bean that is injected into a field, by itself, a parameter or a setter. */
  public static List<String> namesFor(Hierarchy.Field field, Codebase codebase) {
    List<String> own = List.of(field.definition().name(), injectedAs(field, codebase));
    return qualifiersIn(
        Property.allOf(field.owner(), codebase.hierarchy()).stream()
            .filter(it -> own.contains(it.name()))
            .flatMap(it -> it.annotations().stream())
            .toList(),
        codebase);
  }

  /** The name of the constructor's parameter that fills the field, or else the field's own. */
  public static String injectedAs(Hierarchy.Field field, Codebase codebase) {
    return codebase.hierarchy().declared(field.owner(), MethodDef.CONSTRUCTOR).stream()
        .flatMap(it -> Stream.ofNullable(FieldWrites.storedParameter(it, field.definition())))
        .map(Parameter::name)
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse(field.definition().name());
  }

  static List<String> qualifiersIn(List<Annotation> annotations, Codebase codebase) {
    return namesIn(
        annotations, type -> codebase.catalogue().means(Meaning.QUALIFIER, Types.simpleName(type)));
  }

  private static List<String> namesIn(List<Annotation> annotations, Predicate<String> naming) {
    return annotations.stream()
        .filter(it -> naming.test(it.type()))
        .flatMap(it -> AnnotationIndex.texts(it, "value", "name").stream())
        .toList();
  }

  private static List<String> namesIn(
      List<Annotation> annotations, Role role, String otherwise, Codebase codebase) {
    List<String> names = namesIn(annotations, type -> codebase.catalogue().hasRole(type, role));
    return names.isEmpty() ? List.of(otherwise) : names;
  }

  /** Spring keeps the outer classes' names, and a name that starts with two capitals. */
  private static String defaultName(ClassDef type) {
    String name = type.name().substring(type.name().lastIndexOf('.') + 1).replace('$', '.');
    return name.length() > 1 && Character.isUpperCase(name.charAt(1))
        ? name
        : Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  /** The constants that a method and its lambdas name, also through a static field. */
  public static List<Object> constantsIn(MethodDef method, Codebase codebase) {
    return new Nest(codebase, method)
        .members().stream()
            .flatMap(member -> member.code().stream())
            .flatMap(it -> Stream.ofNullable(constantIn(it, method.owner(), codebase)))
            .toList();
  }

  /** The constant that an instruction gives, if it gives one. */
  public static @Nullable Object constantIn(
      Instruction instruction, ClassDef from, Codebase codebase) {
    if (instruction instanceof Instruction.ReadField read && read.object() == Instruction.NONE) {
      ClassDef type = codebase.hierarchy().find(read.field().owner(), from);
      Hierarchy.Field field =
          type == null ? null : codebase.hierarchy().field(type, read.field().name());
      return field == null ? null : field.definition().constant();
    }
    return instruction instanceof Instruction.Load load ? load.value() : null;
  }
}
