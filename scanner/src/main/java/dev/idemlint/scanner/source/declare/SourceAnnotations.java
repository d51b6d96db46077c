package dev.idemlint.scanner.source.declare;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.ClassExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MemberValuePair;
import com.github.javaparser.ast.expr.NormalAnnotationExpr;
import com.github.javaparser.ast.expr.SingleMemberAnnotationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithAnnotations;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.scanner.source.resolve.Members;
import dev.idemlint.scanner.source.resolve.RepeatedAnnotations;
import dev.idemlint.scanner.source.text.Snippet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads annotations, with their values worked out. */
public final class SourceAnnotations {
  private final Snippet snippet;
  private final NameScope scope;

  private SourceAnnotations(Snippet snippet, NameScope scope) {
    this.snippet = snippet;
    this.scope = scope;
  }

  public static List<Annotation> of(Snippet declaration, NameScope scope) {
    return of(declaration.root(), declaration, scope);
  }

  public static List<Annotation> of(Node declaration, Snippet snippet, NameScope scope) {
    List<Annotation> all = new ArrayList<>();
    if (declaration instanceof NodeWithAnnotations<?> annotated) {
      for (AnnotationExpr written : annotated.getAnnotations()) {
        all.addAll(RepeatedAnnotations.in(read(written, snippet, scope)));
      }
    }
    return List.copyOf(all);
  }

  public static Annotation read(AnnotationExpr written, Snippet snippet, NameScope scope) {
    SourceAnnotations reader = new SourceAnnotations(snippet, scope);
    Map<String, List<Object>> attributes = new LinkedHashMap<>();
    for (Map.Entry<String, Expression> attribute : attributes(written).entrySet()) {
      List<Object> values = new ArrayList<>(1);
      reader.addValues(attribute.getValue(), values);
      attributes.put(attribute.getKey(), values);
    }
    String type = scope.qualifiedType(written.getNameAsString()).name();
    return new Annotation(type, attributes, snippet.place(written));
  }

  /** The attributes as they are written. */
  public static Map<String, Expression> attributes(AnnotationExpr written) {
    Map<String, Expression> attributes = new LinkedHashMap<>();
    if (written instanceof SingleMemberAnnotationExpr single) {
      attributes.put("value", single.getMemberValue());
    } else if (written instanceof NormalAnnotationExpr normal) {
      for (MemberValuePair pair : normal.getPairs()) {
        attributes.put(pair.getNameAsString(), pair.getValue());
      }
    }
    return attributes;
  }

  private void addValues(Expression written, List<Object> values) {
    if (written instanceof ArrayInitializerExpr array) {
      for (Expression element : array.getValues()) {
        addValues(element, values);
      }
    } else if (written instanceof AnnotationExpr nested) {
      values.add(read(nested, snippet, scope));
    } else if (written instanceof ClassExpr literal) {
      values.add(new ClassLiteral(scope.type(literal.getType()).name()));
    } else {
      Object constant = BodyBuilder.widen(Constants.fold(written, scope));
      if (constant != null) {
        values.add(constant);
      } else if (written instanceof NodeWithSimpleName<?> name && !isUnknownConstant(written)) {
        values.add(name.getNameAsString());
      }
    }
  }

  /** A name whose declaration is not in sight may be an enum constant. */
  private boolean isUnknownConstant(Expression written) {
    Members.Field field = Constants.field(written, scope);
    return field != null && field.type().holdsConstants();
  }
}
