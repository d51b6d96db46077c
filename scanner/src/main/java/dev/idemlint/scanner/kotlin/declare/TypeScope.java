package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.ir.Types;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The names of types that are visible at one point: a chain from the latest out to the file. */
public final class TypeScope {
  private final KotlinFile file;
  private final @Nullable TypeScope parent;
  private final @Nullable KotlinClass owner;
  private final String name;

  /** Null where a class opens. */
  private final @Nullable JavaType declared;

  TypeScope(KotlinFile file) {
    this(file, null, null, "", null);
  }

  private TypeScope(
      KotlinFile file,
      @Nullable TypeScope parent,
      @Nullable KotlinClass owner,
      String name,
      @Nullable JavaType declared) {
    this.file = file;
    this.parent = parent;
    this.owner = owner;
    this.name = name;
    this.declared = declared;
  }

  public KotlinFile file() {
    return file;
  }

  /** The innermost class. */
  public @Nullable KotlinClass owner() {
    return owner;
  }

  TypeScope inside(KotlinClass type) {
    return new TypeScope(file, this, type, "", null);
  }

  public TypeScope with(String typeName, JavaType type) {
    return new TypeScope(file, this, owner, typeName, type);
  }

  /** With the type parameters of a declaration. */
  TypeScope withVariablesOf(KtNode declaration) {
    TypeScope scope = this;
    for (KtNode parameter : declaration.child(KtKind.TYPE_PARAMETER_LIST).parts()) {
      String variable = parameter.name();
      // The bound may refer to the variable.
      scope = scope.with(variable, new JavaType(Types.OBJECT, List.of(), variable));
      JavaType bound = scope.type(parameter.child(KtKind.TYPE_REFERENCE));
      if (KotlinTypes.isTelling(bound)) {
        scope = scope.with(variable, new JavaType(bound.name(), bound.arguments(), variable));
      }
    }
    return scope;
  }

  static List<String> variablesOf(KtNode declaration) {
    List<String> names = new ArrayList<>();
    for (KtNode parameter : declaration.child(KtKind.TYPE_PARAMETER_LIST).parts()) {
      names.add(parameter.name());
    }
    return names;
  }

  /** The type for a simple name, which is marked as unresolved if nothing declares it. */
  public JavaType named(String simpleName, List<JavaType> arguments) {
    for (TypeScope scope = this; scope != null; scope = scope.parent) {
      if (scope.declared != null && scope.name.equals(simpleName)) {
        return arguments.isEmpty() ? scope.declared : scope.declared.with(arguments);
      } else if (scope.declared == null && scope.owner != null) {
        String member = scope.owner.visibleMemberType(simpleName);
        if (member != null) {
          return JavaType.of(member).with(arguments);
        }
      }
    }
    return file.index().type(file.imports().type(simpleName), arguments, file.path());
  }

  /** The type for a name that may have dots. */
  public JavaType qualified(String written, List<JavaType> arguments) {
    int dot = written.indexOf('.');
    if (dot < 0) {
      return named(written, arguments);
    }
    String type = named(written.substring(0, dot), List.of()).name();
    if (!Types.isResolved(type) && !Character.isUpperCase(written.charAt(0))) {
      String binary = Objects.requireNonNullElse(file.imports().qualified(written), written);
      return file.index().type(binary, arguments, file.path());
    }
    for (String part : written.substring(dot + 1).split("\\.", -1)) {
      type = file.members().nested(type, part);
    }
    return JavaType.of(type).with(arguments);
  }

  /** Unknown where none is written. */
  public JavaType type(KtNode written) {
    return switch (written.kind()) {
      case TYPE_REFERENCE, TYPE_PROJECTION, CONSTRUCTOR_CALLEE, FUNCTION_TYPE_RECEIVER ->
          type(written.lastPart());
      case NULLABLE_TYPE -> type(written.lastPart()).boxed();
      case INTERSECTION_TYPE -> type(written.part(0));
      case USER_TYPE -> userType(written);
      case FUNCTION_TYPE -> functionType(written);
      default -> JavaType.UNKNOWN;
    };
  }

  /** The type arguments of a type or a call. */
  public List<JavaType> argumentsOf(KtNode written) {
    List<JavaType> all = new ArrayList<>();
    for (KtNode argument : written.child(KtKind.TYPE_ARGUMENT_LIST).parts()) {
      all.add(type(argument));
    }
    return all;
  }

  private JavaType userType(KtNode written) {
    String spelling = spelling(written);
    return spelling.isEmpty() ? JavaType.UNKNOWN : qualified(spelling, argumentsOf(written));
  }

  private static String spelling(KtNode userType) {
    String last = userType.child(KtKind.REFERENCE_EXPRESSION).name();
    KtNode qualifier = userType.child(KtKind.USER_TYPE);
    return qualifier.exists() && !last.isEmpty() ? spelling(qualifier) + "." + last : last;
  }

  private JavaType functionType(KtNode written) {
    KtNode receiver = written.child(KtKind.FUNCTION_TYPE_RECEIVER);
    List<JavaType> parameters = new ArrayList<>();
    for (KtNode parameter : written.child(KtKind.VALUE_PARAMETER_LIST).parts()) {
      parameters.add(type(parameter.child(KtKind.TYPE_REFERENCE)));
    }
    JavaType result = type(written.child(KtKind.TYPE_REFERENCE));
    return new FunctionType(receiver.exists() ? type(receiver) : null, parameters, result).asType();
  }

  /** The type before the name of an extension function or property. */
  public @Nullable JavaType receiverOf(KtNode declaration) {
    for (KtNode child : declaration.children()) {
      if (child.is(KtKind.IDENTIFIER) || child.is(KtKind.VALUE_PARAMETER_LIST)) {
        break;
      } else if (child.is(KtKind.TYPE_REFERENCE)) {
        return type(child);
      }
    }
    return null;
  }

  /** The type after the name of a declaration; absent where it is left to be inferred. */
  public static KtNode declaredType(KtNode declaration) {
    boolean named = false;
    for (KtNode child : declaration.children()) {
      if (named && child.is(KtKind.TYPE_REFERENCE)) {
        return child;
      }
      named |= child.is(KtKind.IDENTIFIER) || child.is(KtKind.VALUE_PARAMETER_LIST);
    }
    return KtNode.ABSENT;
  }
}
