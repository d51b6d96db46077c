package dev.idemlint.classfile.lower;

import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** For Java 8, {@code a + b} is compiled to a chain of calls on a builder. This undoes that. */
final class Concatenations {
  private static final String BUILDER = "java.lang.StringBuilder";

  private Concatenations() {}

  static void restore(List<Instruction> code) {
    // By the variable that holds the builder, the positions of the calls so far.
    Map<Integer, List<Integer>> chains = new HashMap<>();
    for (int i = 0; i < code.size(); i++) {
      if (!(code.get(i) instanceof Instruction.Call call)
          || !call.method().owner().equals(BUILDER)) {
        // A builder that is stored or handed on can be changed from elsewhere.
        if (!chains.isEmpty()) {
          code.get(i).operands().forEach(chains::remove);
        }
        continue;
      }
      String name = call.method().name();
      call.arguments().forEach(chains::remove);
      List<Integer> chain = chains.remove(call.receiver());
      if (name.equals(MethodDef.CONSTRUCTOR) && call.arguments().isEmpty()) {
        chains.put(call.receiver(), new ArrayList<>());
      } else if (chain != null && name.equals("append") && call.arguments().size() == 1) {
        chain.add(i);
        chains.put(call.result(), chain);
      } else if (chain != null && name.equals("toString")) {
        code.set(
            i,
            new Instruction.Combine(
                call.result(), Operator.CONCAT, parts(code, chain), call.place()));
      }
    }
  }

  /** Each call now only keeps its argument. The builder stays empty, and unused. */
  private static List<Integer> parts(List<Instruction> code, List<Integer> chain) {
    List<Integer> parts = new ArrayList<>();
    for (int position : chain) {
      Instruction.Call append = (Instruction.Call) code.get(position);
      code.set(position, new Instruction.Copy(append.result(), append.arguments().get(0)));
      parts.add(append.result());
    }
    return List.copyOf(parts);
  }
}
