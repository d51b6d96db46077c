package dev.idemlint.checker.javac;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;

/** Reads and writes locals, fields and array elements. */
final class Variables {
  /** Something that can be assigned, whose object and index have been evaluated. */
  record Slot(IntSupplier read, IntConsumer write) {}

  private final JavacLowering body;
  private final BodyBuilder code;

  Variables(JavacLowering body) {
    this.body = body;
    this.code = body.code();
  }

  /** The last name in {@code a} or {@code a.b}, and "" for any other node. */
  static String nameIn(Tree node) {
    if (node instanceof MemberSelectTree select) {
      return select.getIdentifier().toString();
    }
    return node instanceof IdentifierTree name ? name.getName().toString() : "";
  }

  void bindParameters(List<? extends VariableTree> parameters) {
    for (int i = 0; i < parameters.size(); i++) {
      bind(parameters.get(i), code.parameters().get(i));
    }
  }

  int declare(VariableTree local) {
    int variable = code.declare(local.getName().toString(), body.typeOf(local));
    bind(local, variable);
    if (local.getInitializer() != null) {
      code.assign(variable, body.value(local.getInitializer()));
    }
    return variable;
  }

  void declare(VariableTree local, int value) {
    code.assign(declare(local), value);
  }

  /** The value of a name, a field access or an array access. */
  int read(Tree node) {
    String name = nameIn(node);
    Tree qualifier = node instanceof MemberSelectTree select ? select.getExpression() : null;
    if (name.equals("this") || name.equals("super")) {
      // In `Type.super`, an interface names a supertype and a class an enclosing one.
      return qualifier != null
              && body.file().element(qualifier) instanceof TypeElement type
              && (name.equals("this") || !type.getKind().isInterface())
          ? body.instances().enclosing(type, body.place(node))
          : code.self();
    }
    if (qualifier != null && name.equals("class")) {
      return code.constant(new ClassLiteral(body.typeOf(qualifier)));
    }
    if (qualifier != null && body.file().type(qualifier) instanceof ArrayType) {
      return code.combine(Operator.OTHER, List.of(body.value(qualifier)), body.place(node));
    }
    if (body.file().element(node) instanceof VariableElement field
        && field.getKind().isField()
        && field.getConstantValue() != null
        && !body.program().declares(Symbols.ownerOf(field))) {
      return code.constant(field.getConstantValue());
    }
    return slot(node).read().getAsInt();
  }

  Slot slot(Tree node) {
    if (node instanceof ParenthesizedTree parentheses) {
      return slot(parentheses.getExpression());
    }
    if (node instanceof ArrayAccessTree access) {
      int array = body.value(access.getExpression());
      int index = body.value(access.getIndex());
      Place place = body.place(node);
      return new Slot(
          () -> code.readElement(array, index, place),
          value -> code.writeElement(array, index, value, place));
    }
    Element element = body.file().element(node);
    if (element instanceof VariableElement field && field.getKind().isField()) {
      int object = receiver(node, field);
      FieldRef ref = body.symbols().field(field);
      Place place = body.place(node);
      return new Slot(
          () -> code.readField(object, ref, place),
          value -> code.writeField(object, ref, value, place));
    }
    Integer local = element instanceof VariableElement ? body.locals().get(element) : null;
    int variable = local != null ? local : code.unknown(body.place(node));
    return new Slot(() -> variable, value -> code.assign(variable, value));
  }

  /** Evaluates the object whose member a name or selection means. */
  int receiver(Tree node, Element member) {
    if (node instanceof MemberSelectTree select) {
      int object = isType(select.getExpression()) ? NONE : body.value(select.getExpression());
      return Symbols.isStatic(member) ? NONE : object;
    }
    Instances instances = body.instances();
    return Symbols.isStatic(member)
        ? NONE
        : instances.enclosing(instances.classWith(member), body.place(node));
  }

  boolean isType(Tree qualifier) {
    return switch (qualifier.getKind()) {
      case ARRAY_TYPE, PARAMETERIZED_TYPE, ANNOTATED_TYPE -> true;
      case IDENTIFIER, MEMBER_SELECT ->
          !(body.file().element(qualifier) instanceof VariableElement);
      default -> false;
    };
  }

  private void bind(VariableTree declaration, int variable) {
    Element element = body.file().element(declaration);
    if (element != null) {
      body.locals().put(element, variable);
    }
  }
}
