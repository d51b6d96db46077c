package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.MethodPattern;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the reactive operators in a chain whose start has no known type, as when a library's
 * repository gives the publisher. The chain's end gives it away: a retry, or the method's own type.
 */
public final class UntypedOperators {
  private final IdentityHashMap<Instruction, String> owners = new IdentityHashMap<>();

  UntypedOperators(Catalogue catalogue, MethodDef method, Body body) {
    Map<Integer, String> publishers = new HashMap<>();
    for (int b = body.blocks().size() - 1; b >= 0; b--) {
      Block block = body.blocks().get(b);
      if (block.exit() instanceof Exit.Return exit
          && catalogue.hasRole(method.returnType(), Role.PUBLISHER)) {
        publishers.put(exit.value(), method.returnType());
      }
      for (int i = block.instructions().size() - 1; i >= 0; i--) {
        Instruction instruction = block.instructions().get(i);
        String type = publishers.get(instruction.result());
        if (instruction instanceof Instruction.Copy copy && type != null) {
          publishers.put(copy.source(), type);
        } else if (instruction instanceof Instruction.Call call
            && call.receiver() != Instruction.NONE
            && call.method().owner().equals(Types.UNKNOWN)) {
          visit(catalogue, call, type, publishers);
        }
      }
    }
  }

  private void visit(
      Catalogue catalogue,
      Instruction.Call call,
      @Nullable String result,
      Map<Integer, String> publishers) {
    String name = call.method().name();
    String type = result;
    boolean isOperator = false;
    for (Entry entry : catalogue.aboutName(name)) {
      // An operator that retries only with certain arguments gives nothing away.
      if (type == null && entry.flag(Attribute.RESUBSCRIBES) && !entry.has(Attribute.NEEDS)) {
        type = MethodPattern.parse(entry.text(Attribute.CALLS)).owners().get(0).glob();
      }
      isOperator |=
          entry.flag(Attribute.RESUBSCRIBES)
              || entry.choice(Attribute.DOES, Operation.NOTHING).family()
                  == Operation.Family.REACTIVE;
    }
    // An `Optional` has a `map` too, and is opened before its publisher is used.
    if (type != null && !opensOptional(catalogue, call)) {
      publishers.put(call.receiver(), type);
      if (isOperator) {
        owners.put(call, type);
      }
    }
  }

  private static boolean opensOptional(Catalogue catalogue, Instruction.Call call) {
    return catalogue
        .aboutCall(List.of(Optional.class.getName()), call.method().name(), call.arguments().size())
        .stream()
        .map(entry -> entry.choice(Attribute.DOES, Operation.NOTHING))
        .anyMatch(does -> does == Operation.RECEIVER || does == Operation.FIRST_PRESENT);
  }

  /** The publisher type that the call is an operator of, if that is known from the chain alone. */
  public @Nullable String ownerOf(Instruction.Call call) {
    return owners.isEmpty() ? null : owners.get(call);
  }
}
