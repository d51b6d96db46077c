package dev.idemlint.scanner.source.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.TypeExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.declare.Constants;
import dev.idemlint.scanner.source.declare.NameScope;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import dev.idemlint.scanner.source.resolve.NamingConventions;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lowers names. Where no declaration is in sight, Java's naming conventions decide. */
public final class SourceNames {
  private final SourceLowering in;
  private final BodyBuilder code;

  SourceNames(SourceLowering in) {
    this.in = in;
    this.code = in.code;
  }

  /** The dotted name that the expression is, or null if it is anything else. */
  public static @Nullable String spelling(Expression written) {
    if (written instanceof NameExpr name) {
      return name.getNameAsString();
    } else if (written instanceof FieldAccessExpr access) {
      String owner = spelling(access.getScope());
      return owner == null ? null : owner + "." + access.getNameAsString();
    }
    return written instanceof TypeExpr type && type.getType() instanceof ClassOrInterfaceType named
        ? named.getNameWithScope()
        : null;
  }

  /** What stands before a dot: a value, or a type, which has no variable. */
  TypedVariable qualifier(Expression written) {
    String spelling = spelling(written);
    if (spelling != null) {
      return qualifier(spelling, in.place(written));
    }
    return written instanceof TypeExpr type
        ? new TypedVariable(NONE, in.scope.type(type.getType()))
        : in.value(written);
  }

  Location location(Expression expression) {
    Expression written = SourceExpressions.unwrap(expression);
    Place place = in.place(written);
    if (written instanceof NameExpr name) {
      Location declared = declared(name.getNameAsString(), place);
      return declared != null ? declared : undeclared(name.getNameAsString(), place);
    } else if (written instanceof FieldAccessExpr access) {
      return field(qualifier(access.getScope()), access.getNameAsString(), place);
    } else if (written instanceof ArrayAccessExpr access) {
      TypedVariable array = in.value(access.getName());
      int index = in.value(access.getIndex()).variable();
      return new Location.Element(code, array.variable(), index, array.type().element(), place);
    }
    return readOnly(in.value(written));
  }

  /** {@code this} or {@code super}, with or without a class before it. */
  TypedVariable instance(Expression written) {
    boolean isSuper = written.isSuperExpr();
    Optional<com.github.javaparser.ast.expr.Name> qualifier =
        isSuper ? written.asSuperExpr().getTypeName() : written.asThisExpr().getTypeName();
    SourceClass holder = in.owner;
    JavaType named =
        qualifier.isEmpty() ? null : in.scope.qualifiedType(qualifier.get().asString());
    while (named != null && holder != null && !holder.name().equals(named.name())) {
      holder = holder.outer();
    }
    int variable = in.instanceOf(holder == null ? in.owner : holder, in.place(written));
    if (variable == NONE) {
      return in.unknown(written);
    } else if (holder == null) {
      return new TypedVariable(variable, Objects.requireNonNull(named));
    }
    JavaType superclass = Objects.requireNonNullElse(holder.header().superclass(), JavaType.OBJECT);
    return new TypedVariable(variable, isSuper ? superclass : holder.thisType());
  }

  private TypedVariable qualifier(String spelling, Place place) {
    String[] parts = spelling.split("\\.", -1);
    int used = 1;
    Location first = declared(parts[0], place);
    TypedVariable value = first == null ? null : first.read();
    if (value == null) {
      JavaType type = in.scope.type(parts[0]);
      if (Types.isResolved(type.name()) || !NamingConventions.isFieldLike(parts[0])) {
        value = new TypedVariable(NONE, type);
      }
    }
    StringBuilder prefix = new StringBuilder(parts[0]);
    for (int i = 1; value == null && i < parts.length; i++) {
      prefix.append('.').append(parts[i]);
      if (!NamingConventions.isFieldLike(parts[i])
          || in.owner.file().index().exists(prefix.toString())) {
        value = new TypedVariable(NONE, JavaType.of(prefix.toString()));
        used = i + 1;
      }
    }
    value = value != null ? value : undeclared(parts[0], place).read();
    for (; used < parts.length; used++) {
      value = select(value, parts[used], place);
    }
    return value;
  }

  private TypedVariable select(TypedVariable owner, String name, Place place) {
    if (owner.variable() == NONE && in.members.field(owner.type(), name) == null) {
      String member = in.members.memberType(owner.type().name(), name);
      boolean unseenType =
          !NamingConventions.isFieldLike(name) && !name.equals(name.toUpperCase(Locale.ROOT));
      if (member != null || unseenType) {
        return new TypedVariable(NONE, JavaType.of(in.members.nested(owner.type().name(), name)));
      }
    }
    return field(owner, name, place).read();
  }

  private @Nullable Location declared(String name, Place place) {
    Object variable = in.scope.variable(name);
    if (variable instanceof NameScope.Local local) {
      return local.constant() != null
          ? readOnly(in.constant(local.constant()))
          : new Location.Variable(code, local.variable(), local.type());
    } else if (variable instanceof NameScope.VisibleField visible) {
      SourceClass holder = visible.holder();
      boolean needsObject = !visible.field().isStatic() && visible.field().constant() == null;
      int object = holder != null && needsObject ? in.instanceOf(holder, place) : NONE;
      return field(object, visible.field(), place);
    }
    List<String> owners = in.owner.file().imports().staticOwners(name);
    return owners.isEmpty() || !NamingConventions.isFieldLike(name)
        ? null
        : field(new TypedVariable(NONE, JavaType.of(owners.get(0))), name, place);
  }

  /** It is inherited from a class that cannot be seen, or left out of a fragment. */
  private Location undeclared(String name, Place place) {
    List<String> imported = in.owner.file().imports().staticOwners(name);
    if (Character.isUpperCase(name.charAt(0))) {
      List<String> owners =
          imported.isEmpty() ? in.owner.file().imports().staticOwners() : imported;
      JavaType owner = owners.size() == 1 ? JavaType.of(owners.get(0)) : JavaType.UNKNOWN;
      return field(new TypedVariable(NONE, owner), name, place);
    }
    SourceClass holder = in.owner;
    while (holder.closure() != null && holder.outer() != null) {
      holder = Objects.requireNonNull(holder.outer());
    }
    FieldRef field = new FieldRef(holder.name(), name, Types.UNKNOWN);
    return new Location.Field(code, in.instanceOf(holder, place), field, JavaType.UNKNOWN, place);
  }

  private Location field(TypedVariable owner, String name, Place place) {
    if (owner.type().isArray() && owner.variable() != NONE) {
      int length = code.combine(Operator.OTHER, List.of(owner.variable()), place);
      return readOnly(new TypedVariable(length, JavaType.INT));
    }
    Members.Field field =
        owner.variable() == NONE
            ? Constants.staticField(owner.type(), name, in.owner.file())
            : in.members.field(owner.type(), name);
    if (field != null) {
      return field(owner.variable(), field, place);
    }
    FieldRef unseen = new FieldRef(owner.type().name(), name, Types.UNKNOWN);
    return new Location.Field(code, owner.variable(), unseen, JavaType.UNKNOWN, place);
  }

  private Location field(int object, Members.Field field, Place place) {
    return field.constant() != null
        ? readOnly(in.constant(field.constant()))
        : new Location.Field(
            code, field.isStatic() ? NONE : object, field.reference(), field.type(), place);
  }

  private Location readOnly(TypedVariable value) {
    return new Location.Variable(code, value.variable(), value.type());
  }
}
