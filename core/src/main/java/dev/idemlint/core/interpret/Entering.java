package dev.idemlint.core.interpret;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.CallSite;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Depth;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Grant;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.SkippedCalls;
import dev.idemlint.core.program.Accessors;
import dev.idemlint.core.program.RetryPolicy;
import dev.idemlint.core.reach.ReachQueries;
import dev.idemlint.core.summary.Application;
import dev.idemlint.core.summary.Binding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides how far a call is entered, and applies the callee's summary or marks what it leaves out.
 */
final class Entering {
  private final Machine machine;
  private final ReachQueries reach;
  private final Summaries summaries;
  private @Nullable Value self;

  Entering(Machine machine, ReachQueries reach, Summaries summaries) {
    this.machine = machine;
    this.reach = reach;
    this.summaries = summaries;
  }

  /** Takes the object that the analysed method runs on. */
  void setSelf(Value object) {
    self = object;
  }

  boolean isSelf(Value object) {
    return object == self;
  }

  /** The code of an object's method that is run as a function. */
  static Code callback(MethodDef method, Node object) {
    return new Code(
        method, object.detail() instanceof Detail.Local local ? local.writtenAt() : null, true);
  }

  /** Runs a method that a framework calls in place of, or on behalf of, the current code. */
  Value runAsCallback(MethodDef method, @Nullable Value receiver, List<Value> arguments) {
    Code code = new Code(method, null, true);
    machine.effects().functions().putIfAbsent(code.origin(), Point.ALWAYS);
    return run(code, receiver, arguments);
  }

  /** Without a receiver, an instance method runs on its class's component. */
  Value run(Code code, @Nullable Value receiver, List<Value> arguments) {
    List<Value> all = new ArrayList<>(arguments);
    if (!code.method().is(Modifier.STATIC)) {
      all.add(0, receiver != null ? receiver : component(code.method().owner()));
    }
    return enter(new Callee(code, null), all, null, receiver == null);
  }

  /** The instance of a class that a framework has made. Only a singleton is the same for all. */
  Node component(ClassDef type) {
    return machine.codebase().annotations().isSingleton(type)
        ? machine.surroundings().globals().component(type)
        : Node.of(Origin.COMPONENT, type.name()).mark(Mark.PRESENT).at(Point.ALWAYS);
  }

  private CallSite siteOf(MethodDef target) {
    return new CallSite(machine.place(), target.name());
  }

  private Depth depthOf(MethodDef target) {

    Depth own = machine.context().depth();
    boolean onTheWay =
        own.covers(Depth.NEAR)
            && (target.is(Modifier.LAMBDA)
                || target.is(Modifier.FORWARDER)
                || reach.isRelevant(target));
    if (onTheWay) {
      return own.atLeast(grantOf(target).depth());
    }
    if (isUnderConflictRetry() || followsWebhookCheck()) {
      return Depth.ALL;
    }
    // An initialiser that is called from outside the program fills fields, and gives no result to
    // ask about.
    boolean fills =
        machine.context().mode().isSetUp() && machine.context().depth() == Depth.SKIPPED;
    // Moving statements into a helper of the same class must not hide them.
    boolean ownHelper =
        own.covers(Depth.NEAR)
            && Types.outermost(target.owner().name())
                .equals(Types.outermost(machine.code().method().owner().name()));
    Depth usual = ownHelper ? own : own.below();
    return (fills || makesWantedResult(target) ? usual.atLeast(Depth.WRITES) : usual)
        .atLeast(grantOf(target).depth());
  }

  /** Whoever wants a factory's result reads its fields next, and would need another round. */
  private boolean makesWantedResult(MethodDef target) {
    return machine.context().depth().covers(Depth.VALUES)
        && target.name().equals(MethodDef.CONSTRUCTOR)
        && target.owner().name().equals(machine.code().method().returnType());
  }

  private Grant grantOf(MethodDef target) {
    return machine.skipped().grantOf(siteOf(target));
  }

  /** Under a retry on an optimistic-lock exception, any call may hold the versioned write. */
  private boolean isUnderConflictRetry() {
    for (Pass pass = machine.pass(); pass != null; pass = pass.outer()) {
      RetryPolicy policy = pass.scope().policy();
      if (policy != null && policy.names(Role.LOCK_CONFLICT)) {
        return true;
      }
    }
    return false;
  }

  /** In a webhook, any call may credit an account. */
  private boolean followsWebhookCheck() {
    return reach.hasWebhooks() && machine.state().facts().event() != null;
  }

  /** Whether a call that does not lead to a send by itself is entered all the same. */
  boolean isWanted(MethodDef target, @Nullable Value receiver, List<Value> arguments) {
    boolean chainsConstructors =
        target.name().equals(MethodDef.CONSTRUCTOR)
            && (receiver == self || reach.hasRelevantMethod(target.owner()));
    if (chainsConstructors
        || target.is(Modifier.FORWARDER)
        || isAccessor(target)
        || depthOf(target) != Depth.SKIPPED) {
      return true;
    }
    List<Value> operands = new ArrayList<>(arguments);
    if (receiver != null && !(receiver instanceof Node node && node.origin() == Origin.COMPONENT)) {
      operands.add(receiver);
    }
    return operands.stream().anyMatch(machine.holdings()::leadsToSend);
  }

  private boolean isAccessor(MethodDef method) {
    return !method.is(Modifier.STATIC)
        && !method.is(Modifier.ABSTRACT)
        && method.parameters().size() <= 1
        && machine.codebase().hierarchy().field(method.owner(), Accessors.property(method.name()))
            != null;
  }

  /**
   * Applies a method's summary.
   *
   * @param given its receiver or captured values, and then as many arguments as are known
   * @param subscriber the context with which its result is subscribed to, if it is
   */
  Value enter(Code code, List<Value> given, @Nullable Value subscriber) {
    return enter(new Callee(code, null), given, subscriber);
  }

  Value enter(Callee callee, List<Value> given, @Nullable Value subscriber) {
    return enter(callee, given, subscriber, false);
  }

  /** A framework calls a bean through its proxy, even if that bean has set the call off. */
  private Value enter(
      Callee callee, List<Value> given, @Nullable Value subscriber, boolean byFramework) {
    MethodDef method = callee.code().method();
    List<Value> arguments = complete(method, given);
    Value receiver = method.is(Modifier.STATIC) ? null : arguments.get(0);
    boolean onThis =
        receiver != null
            && !byFramework
            && (receiver == self || isEnclosingInstance(receiver, method.owner()))
            && machine.codebase().declarations().of(method).dependsOnProxy();
    if (receiver != null && callee.targets() == null) {
      arguments.set(0, FieldAccess.instance(machine, receiver, method.owner()));
    }

    if (subscriber != null) {
      arguments.add(subscriber);
    }
    Depth depth = depthOf(method).atLeast(Depth.SENDS);
    Body body = callee.targets() == null ? method.body() : null;
    // Code that calls nothing does the same wherever it runs, so that one summary serves all.
    boolean leaf =
        body != null
            && subscriber == null
            && !machine.codebase().graph(body).hasCall()
            && !reach.isRelevant(method)
            && !machine.mode().isSetUp();
    Context context =
        leaf
            ? new Context(Context.Mode.REPEATED, Depth.WRITES, false, onThis, 0)
            : new Context(
                machine.mode(),
                depth,
                subscriber != null,
                onThis,
                machine.context().level(),
                grantOf(method).in(method));
    Summaries.Found found =
        summaries.find(callee, context, new Binding(machine, arguments, typesOf(method)));
    if (found == null) {
      return leaveUnknown(method, arguments);
    }

    return Application.apply(
        found.binding(),
        found.summary(),
        new Application.Call(
            siteOf(method),
            method,
            depth,
            receiver,
            callee.code().callback(),
            found.reentered(),
            writerOf(method, arguments)));
  }

  /**
   * A call that is given a function may write whatever that does, which its own code does not show.
   */
  private static @Nullable MethodDef writerOf(MethodDef target, List<Value> operands) {
    for (Value operand : operands) {
      for (Node node : Node.in(operand)) {
        if (node.origin() == Origin.FUNCTION || node.detail() instanceof Detail.Local) {
          return null;
        }
      }
    }
    return target;
  }

  private static List<String> typesOf(MethodDef method) {
    List<String> types = new ArrayList<>();
    if (!method.is(Modifier.STATIC)) {
      types.add(method.owner().name());
    }
    method.parameters().forEach(parameter -> types.add(parameter.type()));
    return types;
  }

  /** A call that a bound cuts off may have put anything in the objects that it was given. */
  private Value leaveUnknown(MethodDef method, List<Value> operands) {
    for (Value operand : operands) {
      for (Node node : Node.in(operand)) {
        if ((node.origin() == Origin.OBJECT && !node.is(Mark.LONG_LIVED))
            || (node.is(Mark.VAGUE) && Types.isMutable(node.type()))) {
          machine
              .memory()
              .write(
                  node,
                  Slot.CHANGED_BY,
                  Choice.of(
                      machine.memory().lookUp(node, Slot.CHANGED_BY),
                      machine.unknown(Types.UNKNOWN)));
        }
      }
    }
    return machine.node(Origin.UNKNOWN, method.returnType(), method.name(), operands);
  }

  /** The receiver, and the arguments with the variable ones packed in an array. */
  List<Value> operands(MethodDef target, @Nullable Value receiver, List<Value> arguments) {
    List<Value> all = new ArrayList<>();
    if (!target.is(Modifier.STATIC)) {
      all.add(receiver != null ? receiver : machine.unknown(target.owner().name()));
    }
    int last = target.parameters().size() - 1;
    boolean packs =
        target.is(Modifier.VARARGS)
            && arguments.size() >= last
            && !(arguments.size() == last + 1
                && isPacked(arguments.get(last).type(), target.parameters().get(last).type()));
    all.addAll(packs ? arguments.subList(0, last) : arguments);
    if (packs) {
      Node array =
          machine.memory().allocate(Node.of(Origin.OBJECT, target.parameters().get(last).type()));
      for (int i = last; i < arguments.size(); i++) {
        machine.memory().write(array, Slot.index(i - last), arguments.get(i));
      }
      all.add(array);
    }
    return all;
  }

  /** A list stands for the array that it has been turned into, where it could be no element. */
  private boolean isPacked(String argument, String array) {
    String element = array.substring(0, Math.max(0, array.length() - "[]".length()));
    return Types.isArray(argument)
        || (Types.isContainer(argument)
            && (element.equals(Types.STRING) || machine.classOf(element) != null));
  }

  private List<Value> complete(MethodDef method, List<Value> given) {
    int first = method.is(Modifier.STATIC) ? 0 : 1;
    int count = first + method.parameters().size();
    List<Value> all = new ArrayList<>(given.subList(0, Math.min(count, given.size())));
    while (all.size() < count) {
      Parameter parameter = method.parameters().get(all.size() - first);
      all.add(machine.node(Origin.PARAMETER, parameter.type(), parameter.name(), List.of()));
    }
    return all;
  }

  /** Leaves a call out, and marks all that it could have made or changed. */
  Value skip(MethodDef target, @Nullable Value receiver, List<Value> arguments) {

    CallSite site = siteOf(target);
    List<Value> operands = new ArrayList<>(arguments);
    if (receiver != null) {
      operands.add(0, receiver);
    }
    SkippedCalls skipped = machine.skipped();
    skipped.notePartial(site);
    SkippedCalls.Writer changes =
        new SkippedCalls.Writer(site, Depth.WRITES, writerOf(target, operands), machine.now());
    List<Value> given = machine.contents().snapshots(operands);
    for (Value held : machine.contents().reachable(operands, unused -> false)) {
      if (held instanceof Node node && Types.isMutable(node.type())) {
        skipped.touch(
            FieldAccess.instance(machine, node, machine.classOf(node.type())), changes, given);
      }
    }
    skipped.touch(
        machine.surroundings().globals().statics(target.owner().name()), changes, List.of());
    return Node.of(Origin.SKIPPED, target.returnType())
        .label(target.name())
        .parts(given)
        .detail(Detail.Skipped.of(site, Depth.VALUES))
        .at(machine.now());
  }

  /** An inner class calls its enclosing bean directly, and not through that bean's proxy. */
  private boolean isEnclosingInstance(Value receiver, ClassDef type) {
    return receiver instanceof Node node
        && machine.code().method().owner().name().startsWith(type.name() + "$")
        && (node.isProperty()
            ? node.label().startsWith("this$")
            : node == machine.surroundings().globals().component(type));
  }
}
