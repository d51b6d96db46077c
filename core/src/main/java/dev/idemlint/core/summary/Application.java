package dev.idemlint.core.summary;

import dev.idemlint.core.domain.CallSite;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Depth;
import dev.idemlint.core.domain.Effects;
import dev.idemlint.core.domain.Fork;
import dev.idemlint.core.domain.History;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Numbers;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.domain.VersionedWrite;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.SkippedCalls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Carries out one call, by adding what the callee's summary says to the caller's analysis. */
public final class Application {
  private static final int MAX_RECEIVERS = 8;

  /**
   * The call that is applied.
   *
   * @param depth how far the summary goes
   * @param callback whether the callee is called as a function
   * @param reentered a method that the callee enters again while it is running
   * @param writer see {@link SkippedCalls.Writer}
   */
  public record Call(
      CallSite site,
      MethodDef method,
      Depth depth,
      @Nullable Value receiver,
      boolean callback,
      @Nullable MethodDef reentered,
      @Nullable MethodDef writer) {}

  private final Machine machine;
  private final Effects effects;
  private final Call call;
  private final Summary original;
  private final Summary summary;
  private final State before;
  private final int[] sendNumbers;
  private final int[] forkNumbers;

  private Application(Binding binding, Summary original, Call call) {
    this.machine = binding.caller();
    this.effects = machine.effects();
    this.call = call;
    this.original = original;

    this.before = machine.state();
    Instantiator instantiator = new Instantiator(binding, call, original.size());
    this.summary = instantiator.copy(original);
    machine.addWork(instantiator.copied());
    this.sendNumbers = new int[summary.sends().size()];
    int next = effects.sends().size();
    for (int i = 0; i < sendNumbers.length; i++) {
      // A general version has also taken the branches that this call's arguments rule out.
      boolean made =
          !original.general() || instantiator.leavesOpen(original.sends().get(i).point().facts());
      sendNumbers[i] = made ? next++ : -1;
    }
    this.forkNumbers = new int[Exporter.MAX_FORKS];
    Arrays.setAll(
        forkNumbers,
        number -> number < summary.forks().size() ? effects.forks().size() + number : -1);
  }

  /** Applies the summary, and gives the call's result. */
  public static Value apply(Binding binding, Summary summary, Call call) {
    return new Application(binding, summary, call).run();
  }

  /** Whether the caller must be analysed again anyway, if only for what the summary needs of it. */
  public static boolean voidsCaller(Binding binding, Summary summary) {
    Instantiator instantiator = new Instantiator(binding, null, summary.needs().size());
    for (Demands.Need need : summary.needs()) {
      passOn(instantiator.copy(need.value()), need.demand(), binding.caller());
    }
    return !binding.caller().skipped().wanted().isEmpty();
  }

  private static void passOn(Value needed, Demand demand, Machine caller) {
    caller.demands().require(demand.isDeep() ? caller.contents().snapshot(needed) : needed, demand);
  }

  static Value valueInCaller(Binding binding, Value value) {
    return new Instantiator(binding, null, 1).copy(value);
  }

  private Value run() {
    passOnNeeds();
    for (int i = 0; i < summary.sends().size(); i++) {
      if (sendNumbers[i] >= 0) {
        effects.sends().add(inherited(summary.sends().get(i), original.sends().get(i)));
      }
    }
    for (Value part : summary.openParts()) {
      // A text that is put together here may have its path from further up.
      effects.noteOpen(part.type().equals(Types.STRING) ? Lineage.computing(part) : List.of(part));
    }
    effects.keys().addAll(summary.keys());
    for (Node key : summary.usedKeys()) {
      (summary.keys().contains(key) ? effects.usedInCallees() : effects.usedKeys()).add(key);
    }
    effects.fallbacks().putAll(summary.fallbacks());
    effects.stores().addAll(summary.stores());
    summary
        .forks()
        .forEach(
            fork ->
                effects
                    .forks()
                    .add(
                        new Fork(
                            fork.scope(),
                            fork.future(),
                            before.history().forks().or(fork.after().renumbered(forkNumbers)))));
    summary.consumed().forEach(value -> Node.in(value).forEach(machine::consume));
    if (!summary.sends().isEmpty() || !summary.keys().isEmpty()) {
      machine.noteActivity();
    }
    boolean awaitsCommit = addVersionedWrites();
    machine.advance(summary.span());
    State after = before.unreachable();
    Value result = Constant.NULL;
    for (Ending ending : summary.endings()) {
      State state = stateAt(ending, awaitsCommit);
      if (ending.returns()) {
        after = state;
        result = Objects.requireNonNull(ending.value());
      } else {
        machine.raise(ending.value(), state);
      }
    }
    machine.setState(after);
    return result;
  }

  private void passOnNeeds() {
    SkippedCalls skipped = machine.skipped();
    for (Demands.Need need : summary.needs()) {
      passOn(need.value(), need.demand(), machine);
    }
    if (!summary.complete()) {
      skipped.notePartial(call.site());
    }
    for (Value object : summary.touched()) {
      // What is done to other singletons is not among the writes that a summary has.
      Depth further =
          object instanceof Node node && Lineage.base(node).is(Mark.LONG_LIVED)
              ? call.depth().next().atLeast(Depth.WRITES)
              : Depth.WRITES;
      skipped.touch(
          object,
          new SkippedCalls.Writer(call.site(), further, call.writer(), machine.now()),
          List.of());
    }
  }

  private Send inherited(Send send, Send inCallee) {
    // How it followed the callee's other sends was judged there.
    boolean first = inCallee.point().outcome().mayBe(Outcome.UNSENT);
    History past = before.history();
    List<Value> receivers = new ArrayList<>(send.receivers());
    if (call.receiver() != null) {
      receivers.add(call.receiver());
    }
    receivers.removeIf(
        receiver ->
            Node.in(receiver).stream()
                .map(Lineage::base)
                .noneMatch(it -> it.isInput() || it.origin() == Origin.ITEM));
    List<Value> decidedBy = new ArrayList<>(send.decidedBy());
    decidedBy.removeIf(value -> !Send.isCallers(value));
    return new Send(
        effects.sends().size(),
        send.request(),
        send.point(),
        new History(past.sends(), first ? past.last() : Numbers.NONE, past.forks(), false),
        send.decidedBy().isEmpty() ? send.madeAt() : send.point().trail(),
        decidedBy,
        receivers.stream().distinct().limit(MAX_RECEIVERS).toList(),
        call.reentered() == null
            ? send.notes()
            : send.notes()
                .or(new Send.Notes(false, Set.of(), false, false, false, call.reentered())));
  }

  /**
   * Tells whether a commit of the callee's is put off, because it has joined the caller's
   * transaction.
   */
  private boolean addVersionedWrites() {
    boolean putOff = false;
    for (VersionedWrite write : summary.versionedWrites()) {
      if (write.operation().isEmpty() && write.point().sharesTransactionWith(machine.now())) {
        putOff = true;
      } else {
        effects
            .versionedWrites()
            .add(
                new VersionedWrite(
                    write.point(),
                    write.operation(),
                    before.history().sends().or(write.after().renumbered(sendNumbers))));
      }
    }
    return putOff;
  }

  private State stateAt(Ending ending, boolean awaitsCommit) {
    machine.setState(before);
    for (Ending.Write write : ending.writes()) {
      if (write.slots().isEmpty() && write.object() instanceof Node made) {
        machine.memory().store(made, machine.memory().written(made));
      }
      machine.memory().writeAll(write.object(), write.slots());
      write.slots().values().forEach(this::noteUnrun);
    }
    if (ending.returns() && ending.value() != null) {
      noteUnrun(ending.value());
    }
    History past = before.history();
    History own = ending.history();
    Numbers last = own.last().renumbered(sendNumbers);
    History history =
        new History(
            past.sends().or(own.sends().renumbered(sendNumbers)),
            last.isEmpty() ? past.last() : last,
            past.forks().or(own.forks().renumbered(forkNumbers)),
            past.unflushed() || own.unflushed() || awaitsCommit);
    return new State(machine.state().heap(), ending.facts(), ending.outcome(), history, true);
  }

  /** A function or a publisher that the callee made and gives back is now the caller's to run. */
  private void noteUnrun(Value value) {
    for (Node node : Node.in(value)) {
      boolean runs = node.origin() == Origin.FUNCTION || node.origin() == Origin.PUBLISHER;
      if (runs
          && !node.isExternal()
          && node.createdAt().time() >= machine.now().time() - summary.span()) {
        machine.leaveToRun(node);
      }
    }
  }
}
