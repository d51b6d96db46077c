package dev.idemlint.core.program;

import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the variables and fields to which a run of instructions adds a constant. */
public final class Increments {
  /** The first value of a variable or the result of a field read, plus a constant. */
  private record Offset(int variable, @Nullable Instruction read, long amount) {}

  private final Map<Integer, Long> variables = new TreeMap<>();
  private final List<Instruction> reads = new ArrayList<>();
  private final Map<Integer, Long> numbers = new HashMap<>();
  private final Map<Integer, Offset> offsets = new HashMap<>();

  public Increments(List<Instruction> code) {
    for (Instruction instruction : code) {
      Offset offset = offsetOf(instruction);
      int result = instruction.result();
      numbers.remove(result);
      offsets.remove(result);
      if (instruction instanceof Instruction.Load load && load.value() instanceof Long number) {
        numbers.put(result, number);
      } else if (instruction instanceof Instruction.WriteField write) {
        Offset sum = at(write.value());
        if (sum.amount != 0
            && sum.read instanceof Instruction.ReadField read
            && read.field().equals(write.field())) {
          reads.add(read);
        }
      } else if (instruction instanceof Instruction.WriteElement write) {
        Offset sum = at(write.value());
        if (sum.amount != 0 && sum.read instanceof Instruction.ReadElement read) {
          reads.add(read);
        }
      } else if (offset != null && offset.variable == result && offset.amount != 0) {
        variables.putIfAbsent(result, offset.amount);
      } else if (offset != null) {
        offsets.put(result, offset);
      }
    }
  }

  public Map<Integer, Long> variables() {
    return variables;
  }

  /** The reads whose value is stepped and written back. */
  public List<Instruction> reads() {
    return reads;
  }

  private @Nullable Offset offsetOf(Instruction instruction) {
    if (instruction instanceof Instruction.Copy copy) {
      return at(copy.source());
    } else if (instruction instanceof Instruction.ReadField
        || instruction instanceof Instruction.ReadElement) {
      return new Offset(Instruction.NONE, instruction, 0);
    } else if (instruction instanceof Instruction.Combine sum && sum.operands().size() == 2) {
      Long step = numbers.get(sum.operands().get(1));
      boolean adds = sum.operator() == Operator.ADD;
      if (step != null && (adds || sum.operator() == Operator.SUBTRACT)) {
        Offset base = at(sum.operands().get(0));
        return new Offset(base.variable, base.read, base.amount + (adds ? step : -step));
      }
    }
    return null;
  }

  private Offset at(int variable) {
    Offset known = offsets.get(variable);
    return known != null ? known : new Offset(variable, null, 0);
  }
}
