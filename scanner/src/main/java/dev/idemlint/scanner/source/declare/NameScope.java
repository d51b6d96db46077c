package dev.idemlint.scanner.source.declare;

import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.type.ArrayType;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.IntersectionType;
import com.github.javaparser.ast.type.Type;
import com.github.javaparser.ast.type.TypeParameter;
import com.github.javaparser.ast.type.WildcardType;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The names that are visible at one point: a chain from the latest declaration out to the file. */
public final class NameScope {
  /** A local variable or parameter. */
  public record Local(int variable, JavaType type, @Nullable Object constant) {}

  /** A field, with the enclosing class that has or inherits it; none if it is imported. */
  public record VisibleField(@Nullable SourceClass holder, Members.Field field) {}

  private final SourceFile file;
  private final @Nullable NameScope parent;
  private final @Nullable SourceClass owner;
  private final String name;

  /** A {@link Local}, the {@link JavaType} of a name, or the {@link SourceClass} that opens. */
  private final @Nullable Object declared;

  NameScope(SourceFile file) {
    this.file = file;
    this.parent = null;
    this.owner = null;
    this.name = "";
    this.declared = null;
  }

  private NameScope(NameScope parent, String name, Object declared) {
    this.file = parent.file;
    this.parent = parent;
    this.owner = declared instanceof SourceClass type ? type : parent.owner;
    this.name = name;
    this.declared = declared;
  }

  public SourceFile file() {
    return file;
  }

  /** The innermost class. */
  public @Nullable SourceClass owner() {
    return owner;
  }

  NameScope inside(SourceClass type) {
    return new NameScope(this, "", type);
  }

  public NameScope with(String variable, Local local) {
    return new NameScope(this, variable, local);
  }

  public NameScope with(String typeName, JavaType type) {
    return new NameScope(this, typeName, type);
  }

  public NameScope with(List<TypeParameter> parameters) {
    NameScope scope = this;
    // Bounds may refer to the variables, so these are first declared without them.
    for (boolean bounded : new boolean[] {false, true}) {
      for (TypeParameter parameter : parameters) {
        JavaType bound =
            bounded && parameter.getTypeBound().isNonEmpty()
                ? scope.type(parameter.getTypeBound().get(0))
                : JavaType.OBJECT;
        String variable = parameter.getNameAsString();
        scope = scope.with(variable, new JavaType(bound.name(), bound.arguments(), variable));
      }
    }
    return scope;
  }

  /** A {@link Local} or a {@link VisibleField}, or null if no declaration is in sight. */
  public @Nullable Object variable(String wanted) {
    for (NameScope scope = this; scope != null; scope = scope.parent) {
      if (scope.declared instanceof Local && scope.name.equals(wanted)) {
        return scope.declared;
      } else if (scope.declared instanceof SourceClass type) {
        Members.Field field = file.members().field(type.thisType(), wanted);
        if (field != null) {
          return new VisibleField(type, field);
        }
      }
    }
    Members.Field imported = importedField(file.imports().staticOwners(wanted), wanted);
    imported = imported != null ? imported : importedField(file.imports().staticOwners(), wanted);
    return imported == null ? null : new VisibleField(null, imported);
  }

  public JavaType type(String simpleName) {
    for (NameScope scope = this; scope != null; scope = scope.parent) {
      if (scope.declared instanceof JavaType type && scope.name.equals(simpleName)) {
        return type;
      } else if (scope.declared instanceof SourceClass type) {
        String member = type.visibleMemberType(simpleName);
        if (member != null) {
          return JavaType.of(member);
        }
      }
    }
    return JavaType.of(file.imports().type(simpleName));
  }

  /** The type for a name that may have dots. */
  public JavaType qualifiedType(String written) {
    int dot = written.indexOf('.');
    if (dot < 0) {
      return type(written);
    }
    String type = type(written.substring(0, dot)).name();
    if (!Types.isResolved(type) && !Character.isUpperCase(written.charAt(0))) {
      return JavaType.of(Objects.requireNonNullElse(file.imports().qualified(written), written));
    }
    for (String part : written.substring(dot + 1).split("\\.", -1)) {
      type = file.members().nested(type, part);
    }
    return JavaType.of(type);
  }

  /** Unknown where the type is left to be inferred. */
  public JavaType type(Type written) {
    if (written instanceof ClassOrInterfaceType named) {
      String spelling = named.getNameWithScope();
      if (isInferred(spelling)) {
        return JavaType.UNKNOWN;
      }
      JavaType type = qualifiedType(spelling);
      NodeList<Type> arguments = named.getTypeArguments().orElse(null);
      return arguments == null ? type : type.with(types(arguments));
    } else if (written instanceof ArrayType array) {
      return type(array.getComponentType()).array();
    } else if (written instanceof WildcardType wildcard) {
      Type bound = wildcard.getExtendedType().orElse(wildcard.getSuperType().orElse(null));
      return bound == null ? JavaType.UNKNOWN : type(bound);
    } else if (written instanceof IntersectionType all) {
      return type(all.getElements().get(0));
    }
    boolean keyword = written.isPrimitiveType() || written.isVoidType();
    return keyword ? JavaType.of(written.asString()) : JavaType.UNKNOWN;
  }

  public List<JavaType> types(List<? extends Type> written) {
    List<JavaType> types = new ArrayList<>(written.size());
    for (Type type : written) {
      types.add(type(type));
    }
    return types;
  }

  public JavaType type(com.github.javaparser.ast.body.Parameter parameter) {
    JavaType type = type(parameter.getType());
    return parameter.isVarArgs() ? type.array() : type;
  }

  private static boolean isInferred(String spelling) {
    return switch (spelling) {
      case "var", "val", "lombok.val", "lombok.var" -> true;
      default -> false;
    };
  }

  private Members.@Nullable Field importedField(List<String> owners, String wanted) {
    for (String type : owners) {
      Members.Field field = file.members().field(JavaType.of(type), wanted);
      if (field != null && field.isStatic()) {
        return field;
      }
    }
    return null;
  }
}
