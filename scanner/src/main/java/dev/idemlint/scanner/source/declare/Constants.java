package dev.idemlint.scanner.source.declare;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.CharLiteralExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.DoubleLiteralExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.LongLiteralExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.TextBlockLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.lower.SourceNames;
import dev.idemlint.scanner.source.lower.SourceOperators;
import dev.idemlint.scanner.source.resolve.Arithmetic;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out compile-time constants. A value is in the box of its Java type. */
public final class Constants {
  /** What a class file can hold. Constants that double each other would outgrow any heap. */
  private static final int MAX_TEXT = 65_535;

  private Constants() {}

  /** Null if the expression is not a constant. */
  public static @Nullable Object fold(Expression written, NameScope scope) {
    if (written instanceof LiteralExpr literal) {
      return literal(literal);
    } else if (written instanceof EnclosedExpr brackets) {
      return fold(brackets.getInner(), scope);
    } else if (written instanceof BinaryExpr binary) {
      return chain(SourceOperators.leftSpine(binary), scope);
    } else if (written instanceof UnaryExpr unary) {
      return Arithmetic.unary(unary.getOperator(), fold(unary.getExpression(), scope));
    } else if (written instanceof CastExpr cast) {
      Object value = fold(cast.getExpression(), scope);
      return value == null ? null : Arithmetic.convert(value, scope.type(cast.getType()));
    } else if (written instanceof ConditionalExpr choice) {
      return fold(choice.getCondition(), scope) instanceof Boolean test
          ? fold(test ? choice.getThenExpr() : choice.getElseExpr(), scope)
          : null;
    } else if (written instanceof NameExpr name
        && scope.variable(name.getNameAsString()) instanceof NameScope.Local local) {
      return local.constant();
    }
    Members.Field field = field(written, scope);
    return field == null ? null : field.constant();
  }

  /** The field that a plain name, or a type's name and a dot, stands for. */
  public static Members.@Nullable Field field(Expression written, NameScope scope) {
    String name = SourceNames.spelling(written);
    if (name == null) {
      return null;
    }
    int dot = name.lastIndexOf('.');
    Object first = scope.variable(dot < 0 ? name : name.substring(0, name.indexOf('.')));
    if (first != null) {
      return dot < 0 && first instanceof NameScope.VisibleField visible ? visible.field() : null;
    }
    List<String> owners =
        dot < 0
            ? scope.file().imports().staticOwners(name)
            : List.of(scope.qualifiedType(name.substring(0, dot)).name());
    return owners.isEmpty()
        ? null
        : staticField(JavaType.of(owners.get(0)), name.substring(dot + 1), scope.file());
  }

  /** A field that is declared in sight, or a library's constant that the catalogue has. */
  public static Members.@Nullable Field staticField(JavaType owner, String name, SourceFile file) {
    Members.Field declared = file.members().field(owner, name);
    if (declared != null) {
      return declared;
    }
    String text = file.index().catalogue().constant(owner.name(), name);
    FieldRef reference = new FieldRef(owner.name(), name, Types.STRING);
    return text == null ? null : new Members.Field(reference, JavaType.STRING, true, text);
  }

  private static @Nullable Object chain(List<BinaryExpr> spine, NameScope scope) {
    Object value = fold(spine.get(0).getLeft(), scope);
    for (int i = 0; value != null && i < spine.size(); i++) {
      Object right = fold(spine.get(i).getRight(), scope);
      value = right == null ? null : Arithmetic.binary(spine.get(i).getOperator(), value, right);
      value = value instanceof String text && text.length() > MAX_TEXT ? null : value;
    }
    return value;
  }

  private static @Nullable Object literal(LiteralExpr literal) {
    try {
      if (literal instanceof StringLiteralExpr text) {
        return text.getValue().indexOf('\\') < 0 ? text.getValue() : text.asString();
      } else if (literal instanceof TextBlockLiteralExpr text) {
        return text.asString();
      } else if (literal instanceof BooleanLiteralExpr truth) {
        return truth.getValue();
      } else if (literal instanceof CharLiteralExpr character) {
        return character.asChar();
      } else if (literal instanceof IntegerLiteralExpr number) {
        return number.asNumber().intValue();
      } else if (literal instanceof LongLiteralExpr number) {
        return number.asNumber().longValue();
      } else if (literal instanceof DoubleLiteralExpr number) {
        boolean single = number.getValue().endsWith("f") || number.getValue().endsWith("F");
        return Arithmetic.convert(number.asDouble(), JavaType.of(single ? "float" : "double"));
      }
      return null;
    } catch (IllegalArgumentException e) {
      // A number that is out of range, or a bad escape, which the compiler will report.
      return null;
    }
  }
}
