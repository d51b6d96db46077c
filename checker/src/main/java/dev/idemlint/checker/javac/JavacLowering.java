package dev.idemlint.checker.javac;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.sun.source.tree.Tree;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.Captures;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;

/**
 * What the lowering of one method's code works with. A method of a local class has its own, which
 * shares the builder and the tables with the body around it.
 *
 * @param locals the variable of each local and parameter, and for a class that of its {@code this}
 * @param localClasses what each class that is declared in the body captures
 */
record JavacLowering(
    JavacProgram program,
    JavacClass source,
    ClassDef owner,
    BodyBuilder code,
    Map<Element, Integer> locals,
    Map<Element, Captures> localClasses) {

  static JavacLowering start(
      JavacProgram program, JavacClass source, ClassDef owner, BodyBuilder code) {
    return new JavacLowering(program, source, owner, code, new HashMap<>(), new HashMap<>())
        .nested(source, owner);
  }

  /** For the method of a local class that the builder has just opened. */
  JavacLowering nested(JavacClass local, ClassDef definition) {
    locals.put(local.element(), code.self());
    return new JavacLowering(program, local, definition, code, locals, localClasses);
  }

  JavacFile file() {
    return source.file();
  }

  Symbols symbols() {
    return program.symbols();
  }

  Place place(Tree node) {
    return file().place(node);
  }

  String typeOf(Tree node) {
    return symbols().nameOf(file().type(node));
  }

  /** Writes an expression, and returns the variable that has its value. */
  int value(Tree expression) {
    int value = effect(expression);
    return value == NONE ? code.unknown(place(expression)) : value;
  }

  /** As {@link #value}, but {@link Instruction#NONE} for a void call. */
  int effect(Tree expression) {
    return new JavacExpressions(this).lower(expression);
  }

  List<Integer> values(List<? extends Tree> expressions) {
    List<Integer> values = new ArrayList<>();
    for (Tree expression : expressions) {
      values.add(value(expression));
    }
    return values;
  }

  JavacStatements statements() {
    return new JavacStatements(this);
  }

  Variables variables() {
    return new Variables(this);
  }

  Instances instances() {
    return new Instances(this);
  }

  Matching matching() {
    return new Matching(this);
  }
}
