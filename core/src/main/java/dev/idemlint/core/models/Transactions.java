package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.domain.VersionedWrite;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.program.TransactionRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Begins and commits transactions, and notes the writes that check a version. */
public final class Transactions {
  private final Machine machine;
  private final Invoker invoker;
  private @Nullable Transaction byHand;

  Transactions(Machine machine, Invoker invoker) {
    this.machine = machine;
    this.invoker = invoker;
  }

  /**
   * The one that a call has begun on the current path, and that no call has ended yet. It is {@link
   * Transaction#SUSPENDED} where a test has shown that there is none.
   */
  public @Nullable Transaction byHand() {
    return byHand;
  }

  public void setByHand(@Nullable Transaction open) {
    byHand = open;
  }

  /** Goes from the current state into a branch, with what was {@link #byHand} before its test. */
  public void enterBranch(State branch, @Nullable Transaction open) {
    Facts facts = branch.facts();
    boolean none =
        open == null
            && facts.size() > machine.state().facts().size()
            && facts.newest().test() == Condition.Test.IN_TRANSACTION
            && !facts.newest().holds();
    byHand = none ? Transaction.SUSPENDED : open;
  }

  /** A call that runs a function in a transaction, or that begins or ends one. */
  @Nullable Value call(Entry entry, Invocation call) {
    if (call.arguments().stream().anyMatch(invoker::isFunction)) {
      return run(
          rulesOf(entry, List.of(call.receiverOrNull())),
          () -> Objects.requireNonNull(ValueOperations.run(invoker, call)));
    }
    if (ends(entry) || (call.argument(0) instanceof Constant autoCommit && autoCommit.isTrue())) {
      byHand = null;
    } else if (entry.has(Attribute.PROPAGATION) && isEndedHere()) {
      byHand =
          Transaction.entering(
              rulesOf(entry, call.arguments()), machine.transaction(), machine.now());
    }
    return null;
  }

  private static boolean ends(Entry entry) {
    return entry.kind() == Kind.TRANSACTION && entry.has(Attribute.COMMIT_ON);
  }

  /** One that a helper commits would seem to stay open. */
  private boolean isEndedHere() {
    MethodDef method = machine.code().method();
    return method.instructions().stream()
        .anyMatch(
            it ->
                it instanceof Instruction.Call call
                    && machine.codebase().mayBeAbout(call, method.owner()).stream()
                        .anyMatch(Transactions::ends));
  }

  private TransactionRules rulesOf(Entry entry, List<Value> settings) {
    List<String> symbols = new ArrayList<>(entry.texts(Attribute.PROPAGATION));
    for (Value setting : machine.contents().snapshots(settings)) {
      machine.demands().require(setting);
      machine.contents().sources(setting).stream()
          .filter(it -> it instanceof Node node && (node.isSymbolic() || !node.maker().isEmpty()))
          .forEach(it -> symbols.add(((Node) it).label()));
    }
    return TransactionRules.ofTemplate(symbols, machine.catalogue().vocabulary());
  }

  /** Runs a transaction's body. The one that began it then commits what has changed. */
  public Value run(TransactionRules rules, Supplier<Value> body) {
    Transaction entered = Transaction.entering(rules, machine.transaction(), machine.now());
    boolean begins =
        entered != machine.transaction()
            && entered != Transaction.SUSPENDED
            && entered.owner() == entered;
    boolean before = machine.state().history().unflushed();
    return machine.in(
        entered,
        () -> {
          if (begins) {
            setUnflushed(false);
          }
          Value result = body.get();
          if (begins && machine.state().history().unflushed()) {
            writeVersioned("");
          }
          if (begins) {
            setUnflushed(before);
          }
          return result;
        });
  }

  void setUnflushed(boolean value) {
    machine.setState(machine.state().with(machine.state().history().withUnflushed(value)));
  }

  void writeVersioned(String operation) {
    if (machine.state().reachable()) {
      machine.advance(1);
      machine
          .effects()
          .versionedWrites()
          .add(new VersionedWrite(machine.now(), operation, machine.state().history().sends()));
    }
  }
}
