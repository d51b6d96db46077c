package dev.idemlint.scanner.source.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.Captures;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.TypeOutline;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lowers the making of objects, and the classes that are declared inside a body. */
final class Creations {
  private final SourceLowering in;
  private final BodyBuilder code;

  Creations(SourceLowering in) {
    this.in = in;
    this.code = in.code;
  }

  TypedVariable create(ObjectCreationExpr written, JavaType wanted) {
    TypedVariable outer =
        written.getScope().isPresent() ? in.value(written.getScope().get()) : null;
    JavaType type =
        outer == null
            ? in.scope.type(written.getType())
            : JavaType.of(
                in.members.nested(outer.type().name(), written.getType().getNameAsString()));
    if (written.getType().isUsingDiamondOperator() && !wanted.arguments().isEmpty()) {
      type = diamond(type, wanted);
    }
    CallArguments arguments = CallArguments.lower(written.getArguments(), in);
    Place place = in.place(written);
    if (written.getAnonymousClassBody().isEmpty()) {
      return create(type, arguments, outer == null ? NONE : outer.variable(), place);
    }
    Node last =
        written.getArguments().isEmpty()
            ? written.getType()
            : written.getArgument(written.getArguments().size() - 1);
    return anonymous(type, arguments, in.snippet.source().endOf(in.place(last)), place);
  }

  /** The outer instance is none unless one is written. */
  TypedVariable create(JavaType type, CallArguments arguments, int outer, Place place) {
    arguments.select(in.members.methods(type, MethodDef.CONSTRUCTOR), List.of());
    int object = allocate(type, outer, place);
    code.initialise(object, type.name(), arguments.parameterTypes(), arguments.variables(), place);
    boolean inferred = type.arguments().isEmpty();
    return new TypedVariable(
        object, inferred ? generic(type).substitute(arguments.bindings()) : type);
  }

  int enumConstant(EnumConstantDeclaration written, Member member) {
    JavaType type = JavaType.of(in.owner.name());
    CallArguments arguments = CallArguments.lower(written.getArguments(), in);
    Place place = in.place(written);
    if (written.getClassBody().isEmpty()) {
      return create(type, arguments, NONE, place).variable();
    }
    List<Expression> all = written.getArguments();
    int after =
        all.isEmpty()
            ? member.span().code()
            : in.snippet.source().endOf(in.place(all.get(all.size() - 1)));
    return anonymous(type, arguments, after, place).variable();
  }

  /** {@code this(...)} or {@code super(...)}. */
  void callConstructor(ExplicitConstructorInvocationStmt written) {
    CallArguments arguments = CallArguments.lower(written.getArguments(), in);
    JavaType type = written.isThis() ? in.owner.thisType() : in.owner.header().superclass();
    initialiseSelf(type, arguments, in.place(written));
    if (!written.isThis() && in.fieldInitialisers != null) {
      in.fieldInitialisers.run();
    }
  }

  void callSuper(List<TypedVariable> arguments, Place place) {
    initialiseSelf(in.owner.header().superclass(), CallArguments.of(arguments, in), place);
  }

  void declareLocalClass(Statement written) {
    TypeOutline outline = TypeOutline.local(in.snippet.source(), in.place(written));
    String name = localName(outline) + outline.name();
    in.scope = in.scope.with(outline.name(), JavaType.of(name));
    SourceBodies.lowerLocal(localClass(name, outline), in);
  }

  private void initialiseSelf(@Nullable JavaType type, CallArguments arguments, Place place) {
    boolean ofLanguage =
        type == null
            || type.name().equals("java.lang.Enum")
            || type.name().equals("java.lang.Record");
    if (type != null && !ofLanguage && in.self != NONE) {
      arguments.select(in.members.methods(type, MethodDef.CONSTRUCTOR), List.of());
      code.initialise(
          in.self, type.name(), arguments.parameterTypes(), arguments.variables(), place);
    }
  }

  /** The class's body is the first one after the offset. */
  private TypedVariable anonymous(
      JavaType supertype, CallArguments arguments, int after, Place place) {
    arguments.select(in.members.methods(supertype, MethodDef.CONSTRUCTOR), List.of());
    TypeOutline outline = TypeOutline.anonymous(in.snippet.source(), place, after);
    SourceClass type = localClass(localName(outline), outline);
    type.derive(supertype, arguments.size() == 0 && arguments.signature() == null);
    List<JavaType> parameters = arguments.types();
    type.body().methods(MethodDef.CONSTRUCTOR).get(0).take(parameters);
    SourceBodies.lowerLocal(type, in);
    JavaType created = JavaType.of(type.name());
    int object = allocate(created, NONE, place);
    code.initialise(object, type.name(), JavaType.names(parameters), arguments.variables(), place);
    return new TypedVariable(object, created);
  }

  /** Numbered by where it starts, so that the name does not depend on what was lowered before. */
  private String localName(TypeOutline outline) {
    return in.owner.name() + "$" + outline.header().span().start();
  }

  private SourceClass localClass(String name, TypeOutline outline) {
    return new SourceClass(
        name, outline, in.scope, new SourceClass.Closure(new Captures(name), in.self));
  }

  /** A new object that has what its class and superclasses take from the code around them. */
  private int allocate(JavaType type, int outer, Place place) {
    int object = code.allocate(type.name(), place);
    for (Members.Ancestor ancestor : in.members.ancestors(type)) {
      if (ancestor.declaration() instanceof SourceClass declared) {
        SourceClass local = in.localClasses.get(declared.name());
        if (local != null) {
          code.closures().fill(object, Objects.requireNonNull(local.closure()).captures(), place);
        }
        FieldRef field = declared.outerInstance();
        int instance = field == null || outer != NONE ? outer : enclosing(field.type(), place);
        if (field != null && instance != NONE) {
          code.writeField(object, field, instance, place);
        }
      }
    }
    return object;
  }

  private int enclosing(String wanted, Place place) {
    for (SourceClass type = in.owner; type != null; type = type.outer()) {
      if (in.members.as(type.thisType(), wanted) != null) {
        return in.instanceOf(type, place);
      }
    }
    return NONE;
  }

  private JavaType diamond(JavaType type, JavaType wanted) {
    JavaType generic = generic(type);
    JavaType seen = in.members.as(generic, wanted.name());
    Map<String, JavaType> bindings = new HashMap<>();
    if (seen != null) {
      in.members.infer(seen, wanted, bindings);
    }
    return generic.substitute(bindings);
  }

  /** The type with its own variables as arguments. */
  private JavaType generic(JavaType type) {
    Declaration declaration = in.members.declaration(type.name());
    return declaration == null ? type.with(List.of()) : declaration.generic(type);
  }
}
