package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.rules.VariableUses.Position;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The call that makes a fresh key: whether running it earlier, and only once, changes nothing else.
 */
final class KeyExpression {
  private static final int MAX_DEPTH = 24;

  /** A helper's other results, such as a builder, can be changed or used up by an attempt. */
  private static final Set<String> IMMUTABLE =
      Set.of(Types.STRING, "java.util.UUID", "long", "int");

  private final Codebase codebase;
  private final MethodDef method;
  private final VariableUses code;

  private KeyExpression(Codebase codebase, MethodDef method) {
    this.codebase = codebase;
    this.method = method;
    this.code = new VariableUses(method);
  }

  /**
   * Whether the call cannot throw, changes nothing, and gives a value with no job but the key's.
   */
  static boolean canMove(Site anchor, Codebase codebase) {
    KeyExpression expression = new KeyExpression(codebase, anchor.code().method());
    List<Position> calls = expression.code.calls(anchor.place());
    if (calls.size() != 1 || !(calls.get(0).instruction() instanceof Instruction.Call call)) {
      return false;
    }
    int result = isConstructor(call) ? call.receiver() : call.result();
    return expression.isHarmlessWithOperands(call, 0) && expression.jobs(result, 0) <= 1;
  }

  /** A variable's value was made before, and does not move. */
  private boolean isHarmlessWithOperands(Instruction instruction, int depth) {
    return isHarmless(instruction, depth)
        && instruction.operands().stream()
            .flatMap(operand -> code.assignments(operand).stream())
            .map(at -> Objects.requireNonNull(at.instruction()))
            .allMatch(
                it -> it instanceof Instruction.Copy || isHarmlessWithOperands(it, depth + 1));
  }

  private boolean isHarmless(Instruction instruction, int depth) {
    if (depth > MAX_DEPTH) {
      return false;
    } else if (instruction instanceof Instruction.Combine combine) {
      return combine.operator() == Operator.CONCAT || combine.operator() == Operator.ADD;
    } else if (instruction instanceof Instruction.ReadField read) {
      return read.object() == Instruction.NONE || code.isThis(read.object());
    } else if (instruction instanceof Instruction.Call call) {
      return isHarmless(call, depth);
    }
    return instruction instanceof Instruction.Load
        || instruction instanceof Instruction.Copy
        || instruction instanceof Instruction.New;
  }

  private boolean isHarmless(Instruction.Call call, int depth) {
    List<MethodDef> targets = codebase.hierarchy().overrides().targets(call, method.owner());
    if (!targets.isEmpty()) {
      return targets.stream()
          .allMatch(target -> new KeyExpression(codebase, target).onlyMakesAKey(depth + 1));
    }
    if (codebase.mayBeAbout(call, method.owner()).stream()
        .anyMatch(entry -> entry.kind() == Kind.FRESH)) {
      return true;
    }
    String owner = call.method().owner();
    boolean isOnNoObject = call.receiver() == Instruction.NONE || isConstructor(call);
    if (isOnNoObject
        && (owner.equals(Types.STRING) || (Types.isJdk(owner) && call.arguments().isEmpty()))) {
      return true;
    }
    // What was made right here is not null, and behaves alike on every run. A caller's value may
    // not.
    return (!isOnNoObject || hasRole(owner, Role.VALUE))
        && call.operands().stream().allMatch(operand -> isMadeHere(operand, depth));
  }

  private boolean onlyMakesAKey(int depth) {
    return IMMUTABLE.contains(method.returnType())
        && !code.blocks().isEmpty()
        && code.blocks().stream()
            .allMatch(
                block -> block.exit() instanceof Exit.Return || block.exit() instanceof Exit.Goto)
        && method.instructions().stream().allMatch(instruction -> isHarmless(instruction, depth));
  }

  private boolean isMadeHere(int variable, int depth) {
    List<Position> made = code.assignments(variable);
    if (made.size() != 1 || depth > MAX_DEPTH) {
      return false;
    }
    Instruction source = made.get(0).instruction();
    return source instanceof Instruction.Copy copy
        ? isMadeHere(copy.source(), depth + 1)
        : !(source instanceof Instruction.ReadField);
  }

  /**
   * How many things the value goes into, logs and exceptions aside: a deadline, say, or a row's id.
   */
  private int jobs(int variable, int depth) {
    if (variable == Instruction.NONE) {
      return 0;
    }
    int jobs = 0;
    for (Position read : code.reads(variable)) {
      Instruction reader = read.instruction();
      if (reader != null && depth < MAX_DEPTH && computes(reader, variable)) {
        jobs += jobs(reader.result(), depth + 1);
      } else if (!(reader instanceof Instruction.Call call && isOnlyTold(call, variable))) {
        jobs++;
      }
      if (jobs > 1) {
        break;
      }
    }
    return jobs;
  }

  private boolean computes(Instruction reader, int variable) {
    return reader instanceof Instruction.Copy
        || reader instanceof Instruction.Combine
        || (reader instanceof Instruction.Call call
            && !isConstructor(call)
            && (call.receiver() == variable
                || (call.receiver() == Instruction.NONE
                    && hasRole(call.method().owner(), Role.VALUE))));
  }

  private boolean isOnlyTold(Instruction.Call call, int variable) {
    if (!isConstructor(call)) {
      return hasRole(call.method().owner(), Role.BYSTANDER);
    }
    return call.receiver() == variable
        || code.reads(call.receiver()).stream()
            .anyMatch(
                at ->
                    at.instruction() == null
                        && code.blocks().get(at.block()).exit() instanceof Exit.Throw);
  }

  private boolean hasRole(String type, Role role) {
    return !type.equals(Types.UNKNOWN) && codebase.hierarchy().hasRole(type, method.owner(), role);
  }

  private static boolean isConstructor(Instruction.Call call) {
    return call.method().name().equals(MethodDef.CONSTRUCTOR);
  }
}
