package dev.idemlint.core.flow;

import dev.idemlint.core.graph.Changes;
import dev.idemlint.core.graph.Hierarchy;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.library.Publishers;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Keeper;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.reach.Guide;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Doubt;
import dev.idemlint.core.value.KeyKind;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides which calls a run enters, and marks what the others could have made or changed. */
final class Skipping {

  private final Machine machine;
  private final Interpreter interpreter;
  private final Hierarchy hierarchy;
  private final Contents contents;

  /**
   * Whether a call that was entered on demand has been made since the last that leads to a send.
   */
  private boolean underDemand;

  Skipping(Machine machine, Interpreter interpreter) {
    this.machine = machine;
    this.interpreter = interpreter;
    this.hierarchy = machine.codebase().hierarchy();
    this.contents = new Contents(machine);
  }

  /** Runs a call that is entered. */
  Value within(MethodDef target, Supplier<Value> call) {
    boolean outer = underDemand;
    underDemand = !interpreter.reach().isRelevant(target) && (outer || isDemanded(target));
    Value result = call.get();
    underDemand = outer;
    return result;
  }

  boolean isDemanded(MethodDef target) {
    return machine.demands().has(doubt(target));
  }

  private Doubt doubt(MethodDef target) {
    return new Doubt(machine.place(), target.name());
  }

  boolean isWanted(MethodDef target, @Nullable Value receiver, List<Value> arguments) {
    if (isDemanded(target)
        || target.is(Modifier.FORWARDER)
        || isAccessor(target)
        || isUnderConflictRetry()) {
      return true;
    }
    // A chain of key helpers or constructors would otherwise take one run for each link.
    boolean small =
        target.returnType().equals(Types.STRING) || target.returnType().equals("java.util.UUID");
    boolean builds = receiver instanceof Node node && node.origin() == Origin.OBJECT;
    if ((underDemand && (small || builds))
        || (target.name().equals(MethodDef.CONSTRUCTOR)
            && machine.frame().method().name().equals(MethodDef.CONSTRUCTOR)
            && receiver == machine.frame().arguments().get(0))) {
      return true;
    }
    List<Value> operands = new ArrayList<>(arguments);
    if (receiver != null && !(receiver instanceof Node node && node.origin() == Origin.COMPONENT)) {
      operands.add(receiver);
    }
    return leadToSend(operands);
  }

  private boolean isAccessor(MethodDef method) {
    return !method.is(Modifier.STATIC)
        && !method.is(Modifier.ABSTRACT)
        && method.parameters().size() <= 1
        && hierarchy.field(method.owner(), Slots.property(method.name())) != null;
  }

  /** There every call is entered, to find the versioned writes. */
  private boolean isUnderConflictRetry() {
    for (Pass pass = machine.pass(); pass != null; pass = pass.outer()) {
      if (pass.scope().has(Scope.Trait.RETRIES_LOCK_CONFLICT)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether the values hold a key or its header's name, a function or a publisher that sends, or an
   * event that does.
   */
  private boolean leadToSend(List<Value> values) {
    Guide reach = interpreter.reach();
    for (Value value : Contents.reachable(values, machine.state().heap())) {
      String text = Constant.text(value);
      if ((text != null && reach.isName(text))
          || (value instanceof Closure closure && reach.isRelevant(closure.body()))) {
        return true;
      }
      if (value instanceof Node node) {
        ClassDef type = node.origin() == Origin.OBJECT ? machine.classOf(node.type()) : null;
        if ((node.origin() == Origin.KEY && KeyKind.of(node) != KeyKind.BODY)
            || Interpreter.isLambda(node)
            || Publishers.isPublisher(node)
            || (type != null
                && (reach.hasRelevantMethod(type)
                    || !reach.listeners(hierarchy.names(type)).isEmpty()))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Leaves a call out, and marks all that it could have made or changed. */
  Value skip(MethodDef target, @Nullable Value receiver, List<Value> arguments) {
    Doubt doubt = doubt(target);
    List<Value> operands = new ArrayList<>(arguments);
    if (receiver != null) {
      operands.add(0, receiver);
    }
    Node result =
        machine.node(
            Origin.SKIPPED, target.returnType(), target.name(), contents.snapshots(operands));
    result.doubt(doubt);
    for (Node node : receiver == null ? List.<Node>of() : Node.in(receiver)) {
      result.doubt(node.origin() == Origin.SKIPPED ? node.doubts() : Set.of());
    }
    interpreter.library().storage().hand(Keeper.DATABASE, operands, doubt);

    doubtChanges(doubt, target, receiver, arguments);
    return result;
  }

  private void doubtChanges(
      Doubt call, MethodDef target, @Nullable Value receiver, List<Value> arguments) {
    List<Value> operands = new ArrayList<>(arguments);
    if (!target.is(Modifier.STATIC)) {
      operands.add(0, receiver != null ? receiver : Constant.NULL);
    }
    // Outside a scope, what happens to an object from elsewhere is as good as happened before.
    boolean inScope = machine.pass() != null;
    if (inScope) {
      interpreter
          .fields()
          .statics(target.owner().name())
          .doubt(call.ifItChanges(target, Changes.STATICS));
      if (!target.is(Modifier.STATIC)
          && machine.codebase().annotations().isSingleton(target.owner())) {
        interpreter.fields().component(target.owner()).doubt(call.ifItChanges(target, 0));
      }
    }
    // What a function does to the other operands is not in the callee's code.
    boolean callsBack = false;
    for (Value argument : arguments) {
      callsBack |= argument instanceof Closure;
    }
    for (int i = 0; i < operands.size(); i++) {
      for (Node node : Node.in(operands.get(i))) {
        boolean made =
            node.origin() == Origin.OBJECT
                || node.origin() == Origin.BUILT
                || node.origin() == Origin.SKIPPED;
        if ((made || (inScope && node.origin().isOutside())) && Types.isMutable(node.type())) {
          node.doubt(made || callsBack ? call : call.ifItChanges(target, i));
        }
      }
    }
  }
}
