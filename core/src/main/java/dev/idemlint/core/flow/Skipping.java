package dev.idemlint.core.flow;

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
  /**
   * How deep under a retry on lock conflicts every call is entered, to find the versioned writes.
   */
  private static final int CONFLICT_DEPTH = 6;

  /** How many calls deep a change to an object is looked for, off the paths that lead to a send. */
  private static final int MAX_MUTATION_DEPTH = 2;

  /** How many calls deep a key or a sending function is followed into helpers. */
  private static final int MAX_OFF_PATH = 12;

  private static final Set<String> READING_VERBS =
      Set.of(
          "assert",
          "audit",
          "calculate",
          "can",
          "check",
          "emit",
          "find",
          "has",
          "is",
          "log",
          "notify",
          "publish",
          "should",
          "to",
          "validate",
          "verify");

  private final Machine machine;
  private final Interpreter interpreter;
  private final Hierarchy hierarchy;
  private final Contents contents;

  /** How many of the calls under way were entered only on demand. */
  private int underDemand;

  /** How many calls have been entered since the last that is known to lead to a send. */
  private int offPath;

  Skipping(Machine machine, Interpreter interpreter) {
    this.machine = machine;
    this.interpreter = interpreter;
    this.hierarchy = machine.codebase().hierarchy();
    this.contents = new Contents(machine);
  }

  /** Runs a call that is entered, and counts how far it lies from the paths to a send. */
  Value within(MethodDef target, Supplier<Value> call) {
    int outerDemand = underDemand;
    int outerOffPath = offPath;
    boolean onPath = interpreter.reach().isRelevant(target);
    offPath = onPath ? 0 : offPath + 1;
    underDemand = onPath ? 0 : underDemand + (isDemanded(target) ? 1 : 0);
    Value result = call.get();
    underDemand = outerDemand;
    offPath = outerOffPath;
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
    if ((underDemand > 0 && (small || builds))
        || (target.name().equals(MethodDef.CONSTRUCTOR)
            && machine.frame().method().name().equals(MethodDef.CONSTRUCTOR)
            && receiver == machine.frame().arguments().get(0))) {
      return true;
    }
    List<Value> operands = new ArrayList<>(arguments);
    if (receiver != null && !(receiver instanceof Node node && node.origin() == Origin.COMPONENT)) {
      operands.add(receiver);
    }
    return offPath < MAX_OFF_PATH && leadToSend(operands);
  }

  private boolean isAccessor(MethodDef method) {
    return !method.is(Modifier.STATIC)
        && !method.is(Modifier.ABSTRACT)
        && method.parameters().size() <= 1
        && hierarchy.field(method.owner(), Slots.property(method.name())) != null;
  }

  private boolean isUnderConflictRetry() {
    for (Pass pass = machine.pass(); pass != null; pass = pass.outer()) {
      if (pass.scope().has(Scope.Trait.RETRIES_LOCK_CONFLICT)) {
        return machine.frame().depth() - pass.scope().opening().frame().depth() <= CONFLICT_DEPTH;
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
    Set<Doubt> doubt = Set.of(doubt(target));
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
    interpreter.library().storage().hand(Keeper.DATABASE, operands, doubt(target));
    if (underDemand > MAX_MUTATION_DEPTH || onlyReads(target)) {
      return result;
    }
    if (machine.pass() != null) {
      interpreter.fields().statics(target.owner().name()).doubt(doubt);
      if (machine.codebase().annotations().isSingleton(target.owner())) {
        interpreter.fields().component(target.owner()).doubt(doubt);
      }
    }
    for (Value operand : operands) {
      for (Node node : Node.in(operand)) {
        // Outside a scope, what happens to an object from elsewhere is as good as happened before.
        boolean made =
            node.origin() == Origin.OBJECT
                || node.origin() == Origin.BUILT
                || node.origin() == Origin.SKIPPED;
        if ((made || (machine.pass() != null && node.origin().isOutside()))
            && isMutable(node.type())) {
          node.doubt(doubt);
        }
      }
    }
    return result;
  }

  /** Most calls that are given an object check or report it, and following them all is dear. */
  private static boolean onlyReads(MethodDef method) {
    String name = method.name();
    int end = 0;
    while (end < name.length() && Character.isLowerCase(name.charAt(end))) {
      end++;
    }
    return READING_VERBS.contains(name.substring(0, end))
        && !name.contains("Key")
        && !name.contains("And");
  }

  private static boolean isMutable(String type) {
    return !Types.isResolved(type)
        || type.endsWith("Builder")
        || Types.isArray(type)
        || (type.indexOf('.') >= 0
            && !type.startsWith("java.lang.")
            && !type.startsWith("java.time.")
            && !type.startsWith("java.math.")
            && !type.equals("java.util.UUID"))
        || Character.isUpperCase(type.charAt(0));
  }
}
