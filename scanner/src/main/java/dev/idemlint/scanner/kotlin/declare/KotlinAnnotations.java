package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.RepeatedAnnotations;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Reads annotations, with their values worked out. */
public final class KotlinAnnotations {
  /** A use-site target that stands for all the others. */
  private static final String ALL = "all";

  private static final String NOT_NULL = "org.jetbrains.annotations.NotNull";

  private KotlinAnnotations() {}

  /** The annotations on a declaration that have one of these targets; the empty one is none. */
  static List<Annotation> of(KtNode declaration, TypeScope scope, String... targets) {
    List<Annotation> all = new ArrayList<>();
    List<String> wanted = List.of(targets);
    visit(
        declaration,
        (entry, target) -> {
          if (wanted.contains(target) || target.equals(ALL)) {
            all.addAll(
                scope.file().attempt(() -> RepeatedAnnotations.in(read(entry, scope)), List.of()));
          }
        });
    return all;
  }

  /** The same for a field or a parameter, with what the compiler adds if its type has no null. */
  static List<Annotation> ofVariable(KtNode declaration, TypeScope scope, String... targets) {
    List<Annotation> all = new ArrayList<>(of(declaration, scope, targets));
    if (TypeScope.declaredType(declaration).lastPart().is(KtKind.USER_TYPE)
        && !declaration.says("lateinit")) {
      all.add(new Annotation(NOT_NULL, Map.of(), scope.file().place(declaration)));
    }
    return all;
  }

  /** Whether an annotation of that simple name is written on the declaration. */
  public static boolean has(KtNode declaration, String simpleName) {
    return named(declaration, simpleName).exists();
  }

  public static KtNode named(KtNode declaration, String simpleName) {
    for (KtNode entry : entries(declaration)) {
      if (simpleName(entry).equals(simpleName)) {
        return entry;
      }
    }
    return KtNode.ABSENT;
  }

  static boolean anyOn(KtNode declaration) {
    return !entries(declaration).isEmpty();
  }

  /** The annotations on a declaration, an expression or a file. */
  public static List<KtNode> entries(KtNode annotated) {
    List<KtNode> all = new ArrayList<>(0);
    visit(annotated, (entry, target) -> all.add(entry));
    return all;
  }

  public static String simpleName(KtNode entry) {
    KtNode type = entry.child(KtKind.CONSTRUCTOR_CALLEE).part(0).part(0);
    return type.child(KtKind.REFERENCE_EXPRESSION).name();
  }

  private static void visit(KtNode holder, BiConsumer<KtNode, String> visitor) {
    String shared = holder.child(KtKind.ANNOTATION_TARGET).text();
    for (KtNode child : holder.children()) {
      switch (child.kind()) {
        case ANNOTATION_ENTRY ->
            visitor.accept(child, shared + child.child(KtKind.ANNOTATION_TARGET).text());
        case MODIFIER_LIST, FILE_ANNOTATION_LIST, ANNOTATION -> visit(child, visitor);
        default -> {}
      }
    }
  }

  public static Annotation read(KtNode entry, TypeScope scope) {
    return read(scope.type(entry.child(KtKind.CONSTRUCTOR_CALLEE)), entry, scope);
  }

  private static Annotation read(JavaType type, KtNode written, TypeScope scope) {
    Map<String, List<Object>> attributes = new LinkedHashMap<>();
    int position = 0;
    for (KtNode argument : written.child(KtKind.VALUE_ARGUMENT_LIST).parts()) {
      String name = argument.child(KtKind.VALUE_ARGUMENT_NAME).part(0).name();
      name = name.isEmpty() ? positional(type, position++, scope) : name;
      addValues(
          argument.lastPart(),
          scope,
          attributes.computeIfAbsent(name, unused -> new ArrayList<>(1)));
    }
    return new Annotation(type.name(), attributes, scope.file().place(written));
  }

  /** Java's annotations take only {@code value} without its name. */
  private static String positional(JavaType type, int position, TypeScope scope) {
    if (scope.file().members().declaration(type.name()) instanceof KotlinClass declared) {
      List<KotlinProperty> properties = declared.members().properties();
      for (int i = 0; i < properties.size(); i++) {
        if (i == position || properties.get(i).node().says("vararg")) {
          return properties.get(i).name();
        }
      }
    }
    return "value";
  }

  private static void addValues(KtNode written, TypeScope scope, List<Object> values) {
    boolean qualifiedCall =
        written.is(KtKind.DOT_QUALIFIED_EXPRESSION) && written.part(1).is(KtKind.CALL_EXPRESSION);
    KtNode call = qualifiedCall ? written.part(1) : written;
    String called = call.is(KtKind.CALL_EXPRESSION) ? call.part(0).name() : "";
    if (written.is(KtKind.COLLECTION_LITERAL_EXPRESSION)) {
      written.parts().forEach(element -> addValues(element, scope, values));
    } else if (called.endsWith("rrayOf")) {
      for (KtNode argument : call.child(KtKind.VALUE_ARGUMENT_LIST).parts()) {
        addValues(argument.lastPart(), scope, values);
      }
    } else if (!called.isEmpty() && Character.isUpperCase(called.charAt(0))) {
      String qualifier = qualifiedCall ? KotlinImports.spelling(written.part(0)) + "." : "";
      values.add(read(scope.qualified(qualifier + called, List.of()), call, scope));
    } else if (written.is(KtKind.CLASS_LITERAL_EXPRESSION)) {
      String name = KotlinImports.spelling(written.part(0));
      values.add(new ClassLiteral(scope.qualified(name, List.of()).name()));
    } else {
      Object constant = BodyBuilder.widen(KotlinConstants.fold(written, scope));
      String name = KotlinImports.lastPart(KotlinImports.spelling(written));
      // A name whose declaration is not in sight may be an enum constant.
      if (constant != null || !name.isEmpty()) {
        values.add(constant != null ? constant : name);
      }
    }
  }
}
