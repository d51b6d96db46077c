package dev.idemlint.checker.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.BuiltClass;
import dev.idemlint.core.build.BuiltMethod;
import dev.idemlint.core.build.Captures;
import dev.idemlint.core.build.CodeTooLargeException;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Lists the members of one class, with those that javac adds only when it writes the class. */
final class ClassLowering {
  private final JavacProgram program;
  private final JavacClass source;
  private final JavacFile file;
  private final Symbols symbols;
  private final String name;
  private final @Nullable JavacLowering around;
  private final Captures captures;
  private final ClassDef definition;
  private final Map<Tree, MethodDef> written = new HashMap<>();

  /** Takes the body that declares the class, if it is local. */
  ClassLowering(JavacProgram program, JavacClass source, @Nullable JavacLowering around) {
    this.program = program;
    this.source = source;
    this.file = source.file();
    this.symbols = program.symbols();
    this.name = symbols.nameOf(source.element());
    this.around = around;
    this.captures = new Captures(name);
    this.definition =
        new BuiltClass(
            name,
            source.place(),
            Symbols.modifiers(source.element()),
            symbols.supertypes(source.element()),
            () -> annotations(source.element(), source.tree().getModifiers()),
            this::fields,
            this::methods);
  }

  ClassDef definition() {
    return definition;
  }

  Captures captures() {
    return captures;
  }

  /** The methods that hold a member's code, or for the class's own tree all of them. */
  List<MethodDef> methodsOf(Tree member) {
    List<MethodDef> all = definition.methods();
    if (member instanceof ClassTree) {
      return all;
    } else if (member instanceof MethodTree) {
      return Stream.ofNullable(written.get(member)).toList();
    }
    String runner = source.isStatic(member) ? MethodDef.STATIC_INITIALISER : MethodDef.CONSTRUCTOR;
    return all.stream().filter(method -> method.name().equals(runner)).toList();
  }

  private List<FieldDef> fields() {
    List<FieldDef> all = new ArrayList<>(captures.fields());
    if (Symbols.isInner(source.element())) {
      all.add(Captures.declaration(Instances.outerField(source.element(), symbols)));
    }
    for (Tree member : source.tree().getMembers()) {
      if (member instanceof VariableTree tree
          && file.element(tree) instanceof VariableElement field) {
        all.add(
            new FieldDef(
                tree.getName().toString(),
                symbols.nameOf(field.asType()),
                Symbols.modifiers(field),
                annotations(field, tree.getModifiers()),
                BodyBuilder.widen(field.getConstantValue())));
      }
    }
    return all;
  }

  private List<MethodDef> methods(ClassDef owner) {
    List<MethodDef> all = new ArrayList<>();
    for (Tree member : source.tree().getMembers()) {
      if (member instanceof MethodTree tree && file.element(tree) instanceof ExecutableElement it) {
        MethodDef method = method(owner, tree, it);
        written.put(tree, method);
        all.add(method);
      }
    }
    for (VariableElement field : source.componentFields()) {
      FieldRef ref = symbols.field(field);
      if (all.stream().noneMatch(it -> it.name().equals(ref.name()) && it.parameters().isEmpty())) {
        all.add(accessor(owner, ref));
      }
    }
    if (!source.initialisers(true).isEmpty()) {
      all.add(
          generated(
              owner,
              MethodDef.STATIC_INITIALISER,
              Modifier.STATIC,
              Types.VOID,
              body -> new Initialisation(body, source).ofClass()));
    }
    return all;
  }

  private MethodDef method(ClassDef owner, MethodTree tree, ExecutableElement element) {
    boolean constructs = element.getKind() == ElementKind.CONSTRUCTOR;
    Name shown = constructs ? source.tree().getSimpleName() : tree.getName();
    Place place = file.placeOfName(tree, shown, tree.getModifiers(), tree.getReturnType());
    List<Parameter> parameters = new ArrayList<>();
    for (VariableTree parameter : tree.getParameters()) {
      Element variable = file.element(parameter);
      parameters.add(
          new Parameter(
              parameter.getName().toString(),
              symbols.nameOf(variable == null ? null : variable.asType()),
              variable == null ? List.of() : annotations(variable, parameter.getModifiers())));
    }
    Consumer<JavacLowering> code =
        body -> {
          body.variables().bindParameters(tree.getParameters());
          if (constructs) {
            new Initialisation(body, source).ofObject(tree);
          } else {
            body.statements().lower(tree.getBody());
          }
        };
    return new BuiltMethod(
        owner,
        tree.getName().toString(),
        place,
        Symbols.modifiers(element),
        annotations(element, tree.getModifiers()),
        parameters,
        symbols.nameOf(element.getReturnType()),
        tree.getBody() == null
            ? () -> null
            : body(owner, Symbols.isStatic(element), parameters, place, code));
  }

  private MethodDef accessor(ClassDef owner, FieldRef field) {
    return generated(
        owner,
        field.name(),
        Modifier.FORWARDER,
        field.type(),
        body -> {
          BodyBuilder code = body.code();
          code.flow().returnValue(code.readField(code.self(), field, owner.place()));
        });
  }

  private MethodDef generated(
      ClassDef owner, String method, Modifier form, String result, Consumer<JavacLowering> code) {
    Place place = owner.place();
    BuiltMethod.Lowering body = body(owner, form == Modifier.STATIC, List.of(), place, code);
    return new BuiltMethod(owner, method, place, Set.of(form), List.of(), List.of(), result, body);
  }

  /** A local class's methods are written at once, while the variables around them are known. */
  private BuiltMethod.Lowering body(
      ClassDef owner,
      boolean isStatic,
      List<Parameter> parameters,
      Place place,
      Consumer<JavacLowering> code) {
    JavacLowering outer = around;
    if (outer != null) {
      Runnable write = () -> code.accept(outer.nested(source, owner));
      Body body = outer.code().closures().localMethod(captures, isStatic, parameters, place, write);
      return () -> body;
    }
    return () -> {
      try {
        return BodyBuilder.method(
            isStatic ? null : name,
            parameters,
            place,
            builder -> code.accept(JavacLowering.start(program, source, owner, builder)));
      } catch (CodeTooLargeException e) {
        program.giveUp(place, e);
        return null;
      }
    };
  }

  private List<Annotation> annotations(Element declared, ModifiersTree modifiers) {
    return JavacAnnotations.of(declared, modifiers, file, symbols);
  }
}
