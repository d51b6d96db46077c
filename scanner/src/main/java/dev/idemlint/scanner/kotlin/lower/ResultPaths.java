package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.build.BuiltMethod;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Handler;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Operator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * Turns {@code runCatching { }.onSuccess { }} back into {@code try} and {@code catch}. Success and
 * failure meet in one {@code Result}, only to be told apart again. Each gets its own copy of the
 * code up to the last such test, so that every test has one answer.
 */
final class ResultPaths {
  static final String RESULT = "kotlin.Result";
  private static final String FAILED = "failed";

  /** Past this growth the body stays as it is, which is right but tells the engine less. */
  private static final int MAX_GROWTH = 8;

  /** Of a result, whether it failed and the variable that it holds; of a truth value, itself. */
  private record Fact(boolean truth, int payload) {}

  /** A copy of a block, for the paths on which these facts hold. */
  private record Version(int block, Map<Integer, Fact> facts) {}

  private final Body body;
  private final ResultLiveness liveness;
  private final Map<Integer, Boolean> constants = new HashMap<>();
  private final Map<Version, Integer> numbers = new HashMap<>();
  private final List<Version> versions = new ArrayList<>();

  private ResultPaths(Body body) {
    this.body = body;
    this.liveness = new ResultLiveness(body);
    for (Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        if (instruction instanceof Instruction.Load load && load.value() instanceof Boolean truth) {
          constants.put(load.result(), truth);
        }
      }
    }
  }

  /** Splits the lambdas in the body too. */
  static Body split(Body body) {
    ResultPaths paths = new ResultPaths(withLambdasSplit(body));
    List<Block> blocks = new ArrayList<>();
    paths.number(0, Map.of());
    while (blocks.size() < paths.versions.size()) {
      if (blocks.size() > MAX_GROWTH * body.blocks().size()) {
        return paths.body;
      }
      blocks.add(paths.write(paths.versions.get(blocks.size())));
    }
    return new Body(paths.inSourceOrder(blocks), body.variables());
  }

  private static Body withLambdasSplit(Body body) {
    Map<MethodDef, MethodDef> done = new HashMap<>();
    List<Block> blocks = new ArrayList<>();
    for (Block block : body.blocks()) {
      List<Instruction> instructions = new ArrayList<>(block.instructions());
      instructions.replaceAll(
          instruction ->
              instruction instanceof Instruction.Lambda it
                  ? new Instruction.Lambda(
                      it.result(),
                      done.computeIfAbsent(it.body(), ResultPaths::split),
                      it.operands(),
                      it.type(),
                      it.place())
                  : instruction);
      blocks.add(new Block(instructions, block.exit(), block.handlers(), block.place()));
    }
    return new Body(blocks, body.variables());
  }

  private static MethodDef split(MethodDef it) {
    Body code = split(Objects.requireNonNull(it.body()));
    return new BuiltMethod(
        it.owner(),
        it.name(),
        it.place(),
        it.modifiers(),
        List.of(),
        it.parameters(),
        it.returnType(),
        () -> code);
  }

  private int number(int block, Map<Integer, Fact> facts) {
    Map<Integer, Fact> kept = new HashMap<>(facts);
    kept.entrySet()
        .removeIf(fact -> !liveness.matters(block, fact.getKey(), fact.getValue().payload));
    return numbers.computeIfAbsent(
        new Version(block, kept),
        version -> {
          versions.add(version);
          return versions.size() - 1;
        });
  }

  private Block write(Version version) {
    Block block = body.blocks().get(version.block);
    Map<Integer, Fact> facts = new HashMap<>(version.facts);
    Map<Integer, Fact> throughout = new HashMap<>(version.facts);
    List<Instruction> instructions = new ArrayList<>();
    for (Instruction instruction : block.instructions()) {
      instructions.add(step(instruction, facts));
      forget(instruction.result(), throughout);
    }
    List<Handler> handlers = new ArrayList<>();
    for (Handler handler : block.handlers()) {
      handlers.add(
          new Handler(handler.types(), handler.variable(), number(handler.target(), throughout)));
    }
    Exit exit = block.exit();
    if (exit instanceof Exit.Branch test && facts.get(test.condition()) != null) {
      exit = new Exit.Goto(facts.get(test.condition()).truth ? test.whenTrue() : test.whenFalse());
    }
    return new Block(
        instructions, retarget(exit, target -> number(target, facts)), handlers, block.place());
  }

  private Instruction step(Instruction instruction, Map<Integer, Fact> facts) {
    Fact known = instruction.operands().isEmpty() ? null : facts.get(instruction.operands().get(0));
    int result = instruction.result();
    forget(result, facts);
    if (instruction instanceof Instruction.WriteField write
        && write.field().owner().equals(RESULT)) {
      Boolean failed = constants.get(write.value());
      if (write.field().name().equals(FAILED) && failed != null) {
        facts.put(write.object(), new Fact(failed, NONE));
      } else if (known != null) {
        facts.put(write.object(), new Fact(known.truth, write.value()));
      }
    } else if (known != null && instruction instanceof Instruction.Copy) {
      facts.put(result, known);
    } else if (known != null
        && instruction instanceof Instruction.Combine not
        && not.operator() == Operator.NOT) {
      facts.put(result, new Fact(!known.truth, NONE));
      return new Instruction.Load(result, !known.truth);
    } else if (known != null
        && instruction instanceof Instruction.ReadField read
        && read.field().owner().equals(RESULT)) {
      if (read.field().name().equals(FAILED)) {
        facts.put(result, new Fact(known.truth, NONE));
        return new Instruction.Load(result, known.truth);
      }
      return known.payload == NONE ? instruction : new Instruction.Copy(result, known.payload);
    }
    return instruction;
  }

  private static void forget(int assigned, Map<Integer, Fact> facts) {
    if (assigned != NONE) {
      facts
          .entrySet()
          .removeIf(fact -> fact.getKey() == assigned || fact.getValue().payload == assigned);
    }
  }

  private List<Block> inSourceOrder(List<Block> blocks) {
    List<Version> sorted = new ArrayList<>(versions);
    sorted.sort(Comparator.comparingInt(Version::block));
    int[] positions = new int[sorted.size()];
    for (int i = 0; i < sorted.size(); i++) {
      positions[Objects.requireNonNull(numbers.get(sorted.get(i)))] = i;
    }
    Block[] ordered = new Block[blocks.size()];
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      List<Handler> handlers = new ArrayList<>(block.handlers());
      handlers.replaceAll(it -> new Handler(it.types(), it.variable(), positions[it.target()]));
      ordered[positions[i]] =
          new Block(
              block.instructions(),
              retarget(block.exit(), target -> positions[target]),
              handlers,
              block.place());
    }
    return List.of(ordered);
  }

  private static Exit retarget(Exit exit, UnaryOperator<Integer> moved) {
    if (exit instanceof Exit.Goto jump) {
      return new Exit.Goto(moved.apply(jump.target()));
    }
    return exit instanceof Exit.Branch test
        ? new Exit.Branch(
            test.condition(), moved.apply(test.whenTrue()), moved.apply(test.whenFalse()))
        : exit;
  }
}
