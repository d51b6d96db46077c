package dev.idemlint.checker.javac;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.Captures;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Makes objects, and finds the enclosing instances that Java leaves unwritten. */
final class Instances {
  private final JavacLowering body;
  private final BodyBuilder code;
  private final Symbols symbols;

  Instances(JavacLowering body) {
    this.body = body;
    this.code = body.code();
    this.symbols = body.symbols();
  }

  static FieldRef outerField(TypeElement inner, Symbols symbols) {
    return Captures.outerInstance(symbols.nameOf(inner), symbols.nameOf(Symbols.ownerOf(inner)));
  }

  /** The innermost class around the code that has a member. */
  TypeElement classWith(Element member) {
    TypeElement declaring = Symbols.ownerOf(member);
    // A private member is not inherited, even by a nested subclass.
    boolean inherited = !Symbols.modifiers(member).contains(Modifier.PRIVATE);
    TypeElement type = body.source().element();
    while (inherited && type.getNestingKind().isNested() && !symbols.inherits(type, declaring)) {
      type = Symbols.ownerOf(type);
    }
    return inherited && symbols.inherits(type, declaring) ? type : declaring;
  }

  /** {@code Outer.this}. */
  int enclosing(TypeElement wanted, Place place) {
    TypeElement type = body.source().element();
    int value = code.self();
    while (!type.equals(wanted) && type.getNestingKind().isNested()) {
      TypeElement outer = Symbols.ownerOf(type);
      value =
          Symbols.isInner(type) && value != NONE
              ? code.readField(value, outerField(type, symbols), place)
              : body.locals().getOrDefault(outer, NONE);
      type = outer;
    }
    return value == NONE ? code.unknown(place) : value;
  }

  /** Writes a local or anonymous class, with the classes that are its members. */
  void declare(ClassTree tree) {
    if (body.file().element(tree) instanceof TypeElement element) {
      JavacClass source = new JavacClass(body.file(), tree, element);
      ClassLowering local = new ClassLowering(body.program(), source, body);
      body.localClasses().put(element, local.captures());
      for (Tree member : tree.getMembers()) {
        if (member instanceof ClassTree nested) {
          declare(nested);
        }
      }
      local.definition().methods();
      body.program().register(local);
    }
  }

  int create(NewClassTree tree) {
    ExpressionTree qualifier = tree.getEnclosingExpression();
    int outer = qualifier == null ? NONE : body.value(qualifier);
    List<Integer> arguments = body.values(tree.getArguments());
    if (!(body.file().element(tree) instanceof ExecutableElement constructor)) {
      return code.combine(Operator.OTHER, arguments, body.place(tree));
    }
    if (tree.getClassBody() != null) {
      declare(tree.getClassBody());
      // The constructor that javac gives an anonymous class takes the qualifier first.
      if (outer != NONE && constructor.getParameters().size() > arguments.size()) {
        arguments.add(0, outer);
      }
    }
    return create(constructor, outer, arguments, body.place(tree));
  }

  /** The outer instance is {@link Instruction#NONE} unless it is written. */
  int create(ExecutableElement constructor, int outer, List<Integer> arguments, Place place) {
    TypeElement type = Symbols.ownerOf(constructor);
    int object = code.allocate(symbols.nameOf(type), place);
    for (TypeElement it = type; it != null; it = symbols.classOf(it.getSuperclass())) {
      Captures captures = body.localClasses().get(it);
      if (captures != null) {
        code.closures().fill(object, captures, place);
      }
    }
    if (Symbols.isInner(type)) {
      setOuter(object, type, outer != NONE ? outer : enclosing(classWith(type), place), place);
    }
    initialise(object, constructor, arguments, place);
    return object;
  }

  /** {@code this(...)} or {@code super(...)}. */
  void delegate(ExecutableElement constructor, int outer, List<Integer> arguments, Place place) {
    TypeElement type = Symbols.ownerOf(constructor);
    TypeElement own = body.source().element();
    if (Symbols.isInner(type) && !type.equals(own)) {
      TypeElement holder = own;
      do {
        holder = holder.getNestingKind().isNested() ? Symbols.ownerOf(holder) : holder;
      } while (holder.getNestingKind().isNested()
          && !symbols.inherits(holder, Symbols.ownerOf(type)));
      setOuter(code.self(), type, outer != NONE ? outer : enclosing(holder, place), place);
    }
    initialise(code.self(), constructor, arguments, place);
  }

  private void setOuter(int object, TypeElement inner, int outer, Place place) {
    code.writeField(object, outerField(inner, symbols), outer, place);
  }

  private void initialise(
      int object, ExecutableElement constructor, List<Integer> arguments, Place place) {
    String type = symbols.nameOf(Symbols.ownerOf(constructor));
    code.initialise(object, type, symbols.typesOf(constructor.getParameters()), arguments, place);
  }
}
