package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Tells from a method's instructions alone what it may write to the objects that it is given. That
 * is far cheaper than analysing it, and rules out most logging, checking and mapping.
 */
public final class Changes {
  /** Stands for an entry or a property of a library's object. */
  public static final String ENTRY = "[]";

  /** Stands for every field. */
  public static final String ANY = "*";

  /** Stands for what the implementations of a wide interface may write. */
  public static final String UNSEEN = "?";

  private static final int MOST_TARGETS = 16;

  /** Takes the variables that hold what the outermost method was given. */
  public record Visit(MethodDef method, BitSet given) {}

  private final Codebase codebase;
  private final Function<Visit, Set<String>> byCallee;

  /** Takes what gives {@link #by(Visit)} for the callees, once for each. */
  public Changes(Codebase codebase, Function<Visit, Set<String>> byCallee) {
    this.codebase = codebase;
    this.byCallee = byCallee;
  }

  /** The names of the fields that a call of the method may write. */
  public Set<String> by(MethodDef declared) {

    List<MethodDef> targets =
        declared.is(Modifier.LAMBDA)
            ? List.of(declared)
            : codebase.hierarchy().overrides().implementations(declared.owner(), declared);
    Set<String> written = new HashSet<>();
    addAll(targets, everyParameter(declared), written);
    return written;
  }

  private static BitSet everyParameter(MethodDef method) {
    BitSet all = new BitSet();
    all.set(0, method.parameters().size() + (method.is(Modifier.STATIC) ? 0 : 1));
    return all;
  }

  private void addAll(List<MethodDef> targets, BitSet given, Set<String> written) {
    if (targets.size() > MOST_TARGETS) {
      written.add(UNSEEN);
      return;
    }
    for (MethodDef target : targets) {
      written.addAll(byCallee.apply(new Visit(target, given)));
    }
  }

  /** The same for one method's code. */
  public Set<String> by(Visit visit) {
    List<Instruction> code = visit.method.instructions();
    BitSet held = (BitSet) visit.given.clone();
    // The second pass sees what a loop carries back.
    for (int pass = 0; pass < 2; pass++) {
      code.forEach(instruction -> spread(instruction, held, visit.method.owner()));
    }
    Set<String> written = new HashSet<>();
    for (Instruction instruction : code) {
      if (instruction instanceof Instruction.WriteField write
          && (write.object() == Instruction.NONE || held.get(write.object()))) {
        written.add(write.field().name());
      } else if (instruction instanceof Instruction.WriteElement write && held.get(write.array())) {
        written.add(ENTRY);
      } else if (instruction instanceof Instruction.Lambda lambda) {
        addAll(List.of(lambda.body()), everyParameter(lambda.body()), written);
      } else if (instruction instanceof Instruction.Call call) {
        addCall(call, held, visit, written);
      }
    }
    return written;
  }

  /** Marks a result that may be, or lead to, an object that was given or is static. */
  private void spread(Instruction instruction, BitSet held, ClassDef from) {
    boolean fromHeld = false;
    for (int operand : instruction.operands()) {
      fromHeld |= operand != Instruction.NONE && held.get(operand);
    }
    if (instruction instanceof Instruction.ReadField read) {
      fromHeld =
          (fromHeld || read.object() == Instruction.NONE) && canChange(read.field().type(), from);
    } else if (instruction instanceof Instruction.Call call) {
      if (fromHeld && call.method().name().equals(MethodDef.CONSTRUCTOR) && call.receiver() > 0) {
        held.set(call.receiver());
      }
      fromHeld &= canChange(call.method().returnType(), from);
    } else {
      fromHeld &=
          instruction instanceof Instruction.Copy || instruction instanceof Instruction.ReadElement;
    }
    if (fromHeld && instruction.result() != Instruction.NONE) {
      held.set(instruction.result());
    }
  }

  private boolean canChange(String type, ClassDef from) {
    return (Types.isMutable(type) || type.equals(Types.OBJECT) || Types.isContainer(type))
        && !codebase.hierarchy().isAside(type, from);
  }

  private void addCall(Instruction.Call call, BitSet held, Visit visit, Set<String> written) {
    ClassDef from = visit.method.owner();
    BitSet given = positions(call.operands(), held);
    String name = call.method().name();
    if (name.equals(MethodDef.CONSTRUCTOR)
        && call.receiver() > (visit.method.name().equals(name) ? 0 : -1)) {
      given.clear(0);
    }
    boolean ownStatic =
        call.receiver() == Instruction.NONE && call.method().owner().equals(from.name());
    if (given.isEmpty() && !ownStatic) {
      return;
    }
    List<MethodDef> targets = codebase.hierarchy().overrides().targets(call, from);
    if (!targets.isEmpty()) {
      addAll(targets, given, written);
    } else if (copiesProperties(call, from)) {
      written.add(ANY);
    } else if (mayChangeItsOperands(call, from)) {
      written.add(ENTRY);

      written.add(Accessors.property(name));
    }
  }

  private boolean copiesProperties(Instruction.Call call, ClassDef from) {
    return (codebase.catalogue().fillsArgument(call.method().owner(), call.method().name())
            && Types.isResolved(call.method().owner()))
        || codebase.mayBeAbout(call, from).stream()
            .anyMatch(
                entry ->
                    entry.choice(Attribute.DOES, Operation.NOTHING) == Operation.COPY_PROPERTIES);
  }

  private boolean mayChangeItsOperands(Instruction.Call call, ClassDef from) {
    for (Entry entry : codebase.mayBeAbout(call, from)) {
      if (entry.kind() == Kind.OPERATION) {
        return entry.choice(Attribute.DOES, Operation.NOTHING).writes();
      }
    }
    return call.receiver() != Instruction.NONE
        && !call.arguments().isEmpty()
        && !Accessors.isGetter(call.method().name())
        && canChange(call.method().owner(), from);
  }

  private static BitSet positions(List<Integer> operands, BitSet held) {
    BitSet positions = new BitSet();
    for (int i = 0; i < operands.size(); i++) {
      positions.set(i, operands.get(i) != Instruction.NONE && held.get(operands.get(i)));
    }
    return positions;
  }
}
