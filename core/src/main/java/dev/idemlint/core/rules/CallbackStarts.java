package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.reach.Callers;
import dev.idemlint.core.rules.VariableUses.Position;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Follows a callback, and all that is built on it, from where it is written to its one start. A key
 * that it captures would be shared by every further start, which may be another payment. The
 * analysis of a retry helper cannot show this, since it is the same for all who call the helper.
 */
final class CallbackStarts {
  private static final int MAX_STEPS = 200;

  /** What holds the callback. A publisher starts it anew for each subscriber. */
  private enum Holder {
    FUNCTION,
    PUBLISHER
  }

  /**
   * A method that the callback passes through.
   *
   * @param returned goes on with what the method gives back
   */
  private record Frame(MethodDef method, VariableUses code, Predicate<Holder> returned) {
    Frame(MethodDef method, Predicate<Holder> returned) {
      this(method, new VariableUses(method), returned);
    }
  }

  private final Codebase codebase;
  private final Place retryLoop;
  private final boolean sends;
  private int steps;

  private CallbackStarts(Codebase codebase, Place retryLoop, boolean sends) {
    this.codebase = codebase;
    this.retryLoop = retryLoop;
    this.sends = sends;
  }

  /**
   * Whether the callback that is written at a site is started at most once each time it is made.
   *
   * @param retryLoop the one loop that may run it again
   * @param sends false for one that only sets a key, which any library may be given
   */
  static boolean isOne(Site written, Place retryLoop, boolean sends, Codebase codebase) {
    CallbackStarts starts = new CallbackStarts(codebase, retryLoop, sends);
    Frame frame = starts.outermost(written.code().method());
    List<Position> made = frame.code().creations(written.place());
    // One that is made in a handler may follow a first try, which had another key.
    return made.size() == 1
        && frame.code().isOutsideHandlers(made.get(0).block())
        && starts.followResult(frame, made.get(0), Holder.FUNCTION);
  }

  private Frame outermost(MethodDef method) {
    return new Frame(method, holder -> followInCallers(method, holder));
  }

  /** A publisher that is handed out stands for one payment. A function may be called for many. */
  private boolean followInCallers(MethodDef method, Holder holder) {
    List<Callers.Call> calls = Callers.of(method, codebase).calls();
    if (calls.isEmpty()) {
      return holder == Holder.PUBLISHER;
    }
    return calls.stream()
        .allMatch(
            call -> {
              Frame caller = outermost(call.caller());
              return caller.code().calls(call.place()).stream()
                  .allMatch(at -> followResult(caller, at, holder));
            });
  }

  private boolean followResult(Frame frame, Position at, Holder holder) {
    return follow(frame, Objects.requireNonNull(at.instruction()).result(), at.block(), holder);
  }

  /** Takes the block in which the variable gets the value, or -1 for a parameter. */
  private boolean follow(Frame frame, int variable, int from, Holder holder) {
    List<Position> reads =
        frame.code().reads(variable).stream().filter(at -> !constructs(at, variable)).toList();
    if (variable == Instruction.NONE || reads.isEmpty()) {
      return true;
    }
    Position use = reads.get(0);
    if (++steps > MAX_STEPS || reads.size() > 1 || isInAnotherLoop(frame, use, from)) {
      return false;
    }
    Instruction reader = use.instruction();
    if (reader instanceof Instruction.Copy) {
      return followResult(frame, use, holder);
    } else if (reader instanceof Instruction.Lambda wrapper) {
      Frame body = new Frame(wrapper.body(), Holder.PUBLISHER::equals);
      return follow(body, wrapper.operands().indexOf(variable), -1, holder)
          && followResult(frame, use, Holder.FUNCTION);
    } else if (reader instanceof Instruction.Call call) {
      return call.receiver() == variable
          ? followReceiver(frame, use, call, holder)
          : followArgument(frame, use, call, call.arguments().indexOf(variable), holder);
    }
    return reader == null
        && frame.code().blocks().get(use.block()).exit() instanceof Exit.Return
        && frame.returned().test(holder);
  }

  /** An anonymous class's object is also given what it captures. */
  private static boolean constructs(Position at, int variable) {
    if (at.instruction() instanceof Instruction.WriteField capture) {
      return capture.value() != variable;
    }
    return at.instruction() instanceof Instruction.Call call
        && call.receiver() == variable
        && call.method().name().equals(MethodDef.CONSTRUCTOR);
  }

  private boolean isInAnotherLoop(Frame frame, Position use, int from) {
    return SuccessPaths.loopsOf(frame.method(), codebase).stream()
        .filter(loop -> loop.members().get(use.block()) && (from < 0 || !loop.members().get(from)))
        .anyMatch(loop -> !frame.code().blocks().get(loop.head()).place().equals(retryLoop));
  }

  private boolean followReceiver(Frame frame, Position use, Instruction.Call call, Holder holder) {
    List<Entry> entries = codebase.mayBeAbout(call, frame.method().owner());
    if (holder == Holder.FUNCTION) {
      boolean wraps = decorates(entries) || does(entries, Operation.RECEIVER);
      return !wraps || followResult(frame, use, holder);
    }
    return !codebase.catalogue().means(Meaning.REPEATS_AFTER_SUCCESS, call.method().name())
        && (does(entries, Operation.SUBSCRIBE) || followResult(frame, use, holder));
  }

  private boolean followArgument(
      Frame frame, Position use, Instruction.Call call, int index, Holder holder) {
    List<MethodDef> targets =
        codebase.hierarchy().overrides().targets(call, frame.method().owner());
    if (!targets.isEmpty()) {
      return targets.stream()
          .allMatch(
              target ->
                  target.body() != null
                      && call.arguments().size() == target.parameters().size()
                      && follow(
                          new Frame(target, result -> followResult(frame, use, result)),
                          index + (target.is(Modifier.STATIC) ? 0 : 1),
                          -1,
                          holder));
    }
    List<Entry> entries = codebase.mayBeAbout(call, frame.method().owner());
    if (holder == Holder.PUBLISHER) {
      return does(entries, Operation.SUBSCRIBE)
          || (does(entries, Operation.PUBLISHER_RACE) && followResult(frame, use, holder));
    } else if (decorates(entries)
        || does(entries, Operation.LIST_OF)
        || does(entries, Operation.FIRST_ARGUMENT)) {
      return followResult(frame, use, holder);
    } else if (does(entries, Operation.PUBLISH)
        || (does(entries, Operation.PUBLISHER_MAP) && isOnOneValue(frame, call.receiver()))) {
      return followResult(frame, use, Holder.PUBLISHER);
    }
    return !sends
        || does(entries, Operation.RUN)
        || entries.stream()
            .anyMatch(entry -> entry.kind() == Kind.RETRY || entry.kind() == Kind.FORK);
  }

  /** As {@code Mono.just(order)} is. A source that is out of sight may have many items. */
  private boolean isOnOneValue(Frame frame, int publisher) {
    List<Position> made = frame.code().assignments(publisher);
    return made.size() == 1
        && made.get(0).instruction() instanceof Instruction.Call source
        && source.receiver() == Instruction.NONE
        && codebase
            .hierarchy()
            .hasRole(source.method().owner(), frame.method().owner(), Role.PUBLISHER)
        && !codebase
            .hierarchy()
            .hasRole(source.method().owner(), frame.method().owner(), Role.MANY);
  }

  private static boolean decorates(List<Entry> entries) {
    return entries.stream().anyMatch(entry -> entry.flag(Attribute.DECORATES));
  }

  private static boolean does(List<Entry> entries, Operation operation) {
    return entries.stream().anyMatch(entry -> entry.text(Attribute.DOES).equals(operation.name()));
  }
}
