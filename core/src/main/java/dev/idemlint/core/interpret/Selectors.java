package dev.idemlint.core.interpret;

import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.program.Hierarchy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Methods by which each implementation says what it is for, such as {@code supports(kind)} and
 * {@code kind()}. One is not entered while the object's class is unknown. Its answer stays among
 * the path's facts, and a later call on the object runs only the classes that would have given it.
 */
final class Selectors {
  /** How deep a selector's own helpers are read. */
  private static final int MOST_HELPERS = 2;

  private final Machine machine;
  private final Entering entering;
  private final Hierarchy hierarchy;

  Selectors(Machine machine, Entering entering) {
    this.machine = machine;
    this.entering = entering;
    this.hierarchy = machine.codebase().hierarchy();
  }

  boolean isOne(ClassDef type, MethodDef declared) {
    if (!declared.is(Modifier.ABSTRACT) || !hasSelectorsSignature(declared)) {
      return false;
    }
    List<MethodDef> all = hierarchy.overrides().implementations(type, declared);
    return all.size() > 1 && all.stream().allMatch(this::usesOnlyConstants);
  }

  Value answer(MethodDef selector, Value receiver, List<Value> arguments) {
    machine.caller().examine(receiver);
    return Node.of(Origin.ANSWER, selector.returnType())
        .label(selector.name())
        .parts(entering.operands(selector, receiver, arguments))
        .mark(Mark.SELECTION)
        .at(machine.now());
  }

  /** It says yes or no to a name or an enum constant, or it gives an enum constant. */
  private boolean hasSelectorsSignature(MethodDef method) {
    if (method.parameters().isEmpty()) {
      return isEnum(method.returnType());
    }
    String asked = method.parameters().get(0).type();
    return method.parameters().size() == 1
        && method.returnType().equals("boolean")
        && (asked.equals(Types.STRING) || isEnum(asked));
  }

  private boolean isEnum(String type) {
    ClassDef own = machine.classOf(type);
    return own != null && own.is(Modifier.ENUM);
  }

  private boolean usesOnlyConstants(MethodDef method) {
    return usesOnlyConstants(method, MOST_HELPERS);
  }

  private boolean usesOnlyConstants(MethodDef method, int helpers) {
    return method.instructions().stream()
        .allMatch(
            it ->
                it instanceof Instruction.Load
                    || it instanceof Instruction.Copy
                    || it instanceof Instruction.Combine
                    || (it instanceof Instruction.ReadField read
                        && read.object() == Instruction.NONE)
                    || (it instanceof Instruction.Call call && isPlain(call, method, helpers)));
  }

  private boolean isPlain(Instruction.Call call, MethodDef caller, int helpers) {
    if (Types.isJdk(call.method().owner()) || isEnum(call.method().owner())) {
      return true;
    }
    List<MethodDef> targets =
        helpers == 0 ? List.of() : hierarchy.overrides().targets(call, caller.owner());
    return targets.size() == 1 && usesOnlyConstants(targets.get(0), helpers - 1);
  }

  /** The targets whose classes can have given the answers that the path has had of the receiver. */
  List<MethodDef> agreeing(List<MethodDef> targets, Value receiver) {
    List<MethodDef> agreeing = targets;
    for (Fact fact : targets.isEmpty() ? List.<Fact>of() : machine.state().facts().all()) {
      if (fact.test() == Condition.Test.TRUE
          && fact.subject() instanceof Node test
          && test.isInfluencedBy(Mark.SELECTION)) {
        for (Value tested : test.is(Mark.EQUALITY) ? test.parts() : List.<Value>of(test)) {
          if (tested instanceof Node answer && isAnswerOf(receiver, answer)) {
            agreeing = agreeing.stream().filter(it -> mayAgree(it.owner(), answer, fact)).toList();
          }
        }
      }
    }
    return agreeing;
  }

  /** Each of a filtered list's items has given the answer, but a default beside them has not. */
  private static boolean isAnswerOf(Value receiver, Node answer) {
    if (!answer.is(Mark.SELECTION)) {
      return false;
    }
    List<Node> asked = Node.in(answer.parts().get(0));
    List<Node> objects = Node.in(receiver);
    return !Collections.disjoint(asked, objects)
        && objects.stream()
            .allMatch(it -> asked.contains(it) || it.origin() == Origin.ITEM || it.is(Mark.DRAWN));
  }

  private boolean mayAgree(ClassDef type, Node answer, Fact fact) {
    List<Value> arguments = answer.parts().subList(1, answer.parts().size());
    MethodDef selector =
        hierarchy.method(type, answer.label(), arguments.stream().map(Value::type).toList());
    if (selector == null || !hasSelectorsSignature(selector)) {
      return true;
    }
    List<MethodDef> all = hierarchy.overrides().implementations(type, selector);
    return all.isEmpty()
        || all.stream().anyMatch(it -> !usesOnlyConstants(it) || mayGive(it, answer, fact));
  }

  private boolean mayGive(MethodDef selector, Node answer, Fact fact) {
    State before = machine.state();
    List<Value> arguments = answer.parts().subList(1, answer.parts().size());
    // A caller that gave them vaguely must give them in full.
    (fact.subject() == answer ? arguments : fact.subject().parts())
        .forEach(machine.caller()::examine);
    Value given = entering.run(Code.of(selector), null, arguments);
    Value test = given;
    if (fact.subject() != answer && fact.subject() instanceof Node equality) {
      List<Value> sides = new ArrayList<>(equality.parts());
      sides.set(sides.indexOf(answer), given);
      test = equality.copy().parts(sides).at(machine.now());
    }
    boolean possible = machine.conditions().assume(test, fact.holds()).reachable();
    machine.setState(before);
    return possible;
  }
}
