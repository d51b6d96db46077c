package dev.idemlint.core.engine;

import dev.idemlint.core.domain.CallSite;
import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Depth;
import dev.idemlint.core.domain.Effects;
import dev.idemlint.core.domain.Grant;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Numbers;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.interpret.Callee;
import dev.idemlint.core.interpret.MethodRun;
import dev.idemlint.core.interpret.Summaries;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.machine.Caller;
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.LimitException;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.rules.Evidence;
import dev.idemlint.core.rules.Judge;
import dev.idemlint.core.rules.Judgement;
import dev.idemlint.core.summary.Application;
import dev.idemlint.core.summary.Binding;
import dev.idemlint.core.summary.Exporter;
import dev.idemlint.core.summary.Summary;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds or makes the summary for each call. */
final class Summariser implements Summaries {
  /** A cycle of calls is unrolled this many times beyond the first. */
  private static final int MAX_LEVEL = 1;

  /** A method that is running this often, with arguments of ever new shapes, is in a cycle too. */
  private static final int MAX_ACTIVATIONS = 128;

  private static final int MAX_ACTIVATIONS_ASIDE = 6;
  private static final int MAX_REENTERED = 6;

  private static final int MAX_NESTING = 10_000;

  private static final int MAX_ROUNDS = 100;

/** In this many analyses of one method, no callee is specialised once the analysis is known to be void. */
private static final int THRIFTY_ROUNDS = 6;

  /**
   * Past this much work, a method that leads to no send is not analysed for further shapes. Its
   * result is then unknown.
   */
  private static final int COSTLY = 5_000;

  /** This much of each analysis is not counted, so that a small method is never costly. */
  private static final int CHEAP = 300;

  private record Running(Callee callee, int level) {}

private record Use(Callee callee, Context context) {}

  /** What one analysis has used so far. */
  private static final class Frame {
    final Set<Version> callees = new LinkedHashSet<>();
    final Set<MethodDef> reentered = new LinkedHashSet<>();
    final Reads reads;
    boolean cyclic; int round = 1; Frame(Reads reads) {
      this.reads = reads;
    }
  }

  private final Session session;
  private final Map<Running, List<Object>> running = new HashMap<>();
  private final Deque<Frame> frames = new ArrayDeque<>();
  private final Set<Object> initialising = new HashSet<>();
  private final Map<MethodDef, Long> spent = new HashMap<>();
  private final Set<MethodDef> sending = new HashSet<>(); private final Map<Use, Map<CallSite, Grant>> usualGrants = new HashMap<>();

  Summariser(Session session) {
    this.session = session;
  }

  /** Analyses a method as a framework calls it, with arguments of which nothing is known. */
  List<Version> root(MethodDef method) {
    Frame frame = new Frame(session.newReads());
    outside(
        frame,
        method,
        Context.ROOT,
        (machine, invoker) -> {
          Value receiver =
              method.name().equals(MethodDef.CONSTRUCTOR)
                  ? machine.memory().allocate(Node.of(Origin.OBJECT, method.owner().name()))
                  : null;
          invoker.run(method, receiver, List.of());
        });
    return List.copyOf(frame.callees);
  }

  private void outside(
      Frame frame, MethodDef method, Context context, BiConsumer<Machine, Invoker> caller) {
    frames.push(frame);
    try {
      Machine machine =
          new Machine(
              new ProgramView(session, frame.reads, this),
              Code.of(method),
              context,
              Caller.NOBODY,
              Map.of());
      machine.moveTo(method.place());
      caller.accept(machine, MethodRun.invoker(machine, frame.reads.reach(), this));
    } finally {
      frames.pop();
    }
  }

  /** Runs set-up code once for all analyses, and gives the long-lived values that it leaves. */
  Map<String, Value> initial(
      Object subject,
      MethodDef method,
      Context.Mode mode,
      BiFunction<Machine, Invoker, Map<String, Value>> setUp) {
    Frame user = frames.element();
    InitialValues known = session.initialValues(subject);
    if (known == null) {
      // An initialiser may read the fields that it is filling, or another class's that reads these.
      if (!initialising.add(subject)) {
        user.cyclic = true;
        return Map.of();
      }
      Frame frame = new Frame(session.newReads());
      Map<String, Value> values = new HashMap<>();
      try {
        outside(
            frame,
            method,
            new Context(mode, Depth.SKIPPED, false, false, 0),
            (machine, invoker) -> values.putAll(setUp.apply(machine, invoker)));
      } finally {
        initialising.remove(subject);
      }
      known = new InitialValues(values, frame.cyclic, frame.reads);
      session.keep(subject, known);
    }
    if (known.cyclic()) {
      user.cyclic = true;
    }
    user.reads.add(known.reads());
    return known.values();
  }

  @Override
  public @Nullable Found find(Callee callee, Context context, Binding vaguest) {
    Frame caller = frames.element();
    MethodDef method = callee.code().method();
    boolean aside = callee.targets() == null && !caller.reads.reach().isRelevant(method) && !vaguest.leadsToSend();
    Binding binding = vaguest;
    while (true) {
      Version version = versionFor(callee, context, binding, aside);
      if (version == null) {
        return null;
      }
      caller.reads.add(version.reads());
      caller.cyclic |= version.cyclic();
      Summary summary = version.summary(); Binding sharper = summary == null ? null : binding.sharpened(version.examined());
      if (sharper == null || (summary != null && caller.round <= THRIFTY_ROUNDS && Application.voidsCaller(binding, summary))) {
        return use(version, callee, binding, aside);
      }
      binding = sharper;
    }
  }

  /** Null if a bound cuts the call off. */
  private @Nullable Version versionFor(Callee callee, Context given, Binding binding, boolean aside) { Frame caller = frames.element(); MethodDef method = callee.code().method(); Context context = given;
    boolean summarised = frames.size() > 1 || session.needsSummary(method);
    
    List<Object> shapes = running.getOrDefault(new Running(callee, context.level()), List.of());
    if (shapes.contains(binding.argumentShapes())
        || shapes.size() >= (aside ? MAX_ACTIVATIONS_ASIDE : MAX_ACTIVATIONS)) {
      if (aside) {
        return null;
      }
      caller.cyclic = true;
      if (context.level() == MAX_LEVEL) {
        return null;
      }
      context = context.atLevel(context.level() + 1);
    }
    // What is in no cycle is the same at every level.
    VersionTable.Key anyLevel =
        new VersionTable.Key(callee, context.atLevel(0), binding.argumentShapes(), summarised);
    VersionTable.Key key =
        new VersionTable.Key(callee, context, binding.argumentShapes(), summarised);
    Version version = session.table().find(anyLevel, binding);
    if (context.level() > 0 && (version == null || version.cyclic())) {
      binding.forgetQuestions();
      version = session.table().find(key, binding);
    }
    if (version == null || !session.isCurrent(version.reads(), version.cyclic())) {
      if (isCostly(method, aside)) {
        return null;
      }
      version = analyse(callee, context, binding, summarised);
      session.table().add(version.cyclic() ? key : anyLevel, binding, version);
    }
    return version;
  }

  private @Nullable Found use(Version version, Callee callee, Binding binding, boolean aside) {
    Frame caller = frames.element();
    MethodDef method = callee.code().method();
    caller.callees.add(version); binding.passOn(version.examined());
    // A method that calls itself with other arguments is entered again too, though it is no cycle
    // yet.
    Set<MethodDef> reentered = new LinkedHashSet<>(version.reentered());
    if (!aside && isRunning(callee)) {
      reentered.add(callee.code().member());
    }
    reentered.stream().limit(MAX_REENTERED).forEach(caller.reentered::add);
    Summary summary = version.summary();
    return summary == null
        ? null
        : new Found( summary, binding,
            reentered.isEmpty()
                ? null
                : reentered.contains(method) ? method : reentered.iterator().next());
  }

  private boolean isCostly(MethodDef method, boolean aside) {
    return spent.getOrDefault(method, 0L) > (aside ? COSTLY : 10 * COSTLY) && (aside || !sending.contains(method));
  }

  private boolean isRunning(Callee callee) {
    boolean is =
        callee.targets() == null
            && IntStream.rangeClosed(0, MAX_LEVEL)
                .anyMatch(level -> running.containsKey(new Running(callee, level)));
    if (is) {
      frames.element().cyclic = true;
    }
    return is;
  }

  private Version analyse(Callee callee, Context context, Binding binding, boolean summarised) {
    Running entry = new Running(callee, context.level());
    List<Object> shapes = running.computeIfAbsent(entry, unused -> new ArrayList<>());
    Frame frame = new Frame(session.newReads());
    MethodDef method = callee.code().method();
    shapes.add(binding.argumentShapes());
    frames.push(frame);
    try {
      if (frames.size() > MAX_NESTING) {
        throw new LimitException("calls are nested more than " + MAX_NESTING + " deep above it");
      }
      return inRounds(callee, context, binding, frame, summarised);
    } catch (RuntimeException | StackOverflowError e) {
      return new Version(
          method, null, Numbers.NONE, Judgement.NOTHING,
          List.of(problem(method, e)),
          List.of(),
          Set.of(),
          frame.cyclic,
          frame.reads);
    } finally {
      frames.pop();
      shapes.remove(shapes.size() - 1);
      if (shapes.isEmpty()) {
        running.remove(entry);
      }
    }
  }

  /**
   * Analyses the method again until no call that it has left out could change its summary or its
   * findings.
   */
  private Version inRounds(
      Callee callee, Context context, Binding binding, Frame frame, boolean summarised) {
    // What one version of a method had to enter, the next will most likely need too.
    Map<CallSite, Grant> usual = usualGrants.computeIfAbsent(new Use(callee, context), unused -> new HashMap<>());
    Map<CallSite, Grant> granted = new HashMap<>(usual);
    context.asked().forEach((site, grant) -> granted.merge(site, grant, Grant::and));
    ProgramView view = new ProgramView(session, frame.reads, this);
    for (int round = 1; ; round++) {
      frame.callees.clear(); frame.round = round;
      Machine machine =
          new Machine(
              view,
              callee.code(),
              context,
              binding,
              granted);
      MethodRun run = MethodRun.of(machine, frame.reads.reach(), this, callee, binding.arguments());
      Effects effects = machine.effects();
      Needs.ofDepth(machine, run.exits());
      // Inside an unrolled cycle a part of the calls is cut off, so only the outermost turn is
      // judged.
      boolean judged =
          !context.mode().isSetUp()
              && (context.level() == 0 || !frame.cyclic)
              && callee.targets() == null
              && machine.skipped().wanted().isEmpty();
      Judge judge =
          !judged
              ? null
              : new Judge(
                  new Evidence(
                      view.codebase(),
                      callee.code(),
                      binding.arguments(),
                      effects,
                      run.exits().stream().map(exit -> exit.state().heap()).toList(),
                      context.mode() == Context.Mode.PROVIDER));
      if (judge != null) {
        judge.faults().forEach(fault -> Needs.toConfirm(machine, fault));
      }
      if (machine.skipped().wanted().isEmpty()) {
        List<Send> sends =
            (judge != null ? judge.sendsWithNotes() : effects.sends())
                .stream().filter(run::makes).toList();
        Summary summary =
            summarised
                ? new Exporter(machine, run.exits()).export(sends, run.keys(), run.consumed()) : null;
        account(machine);
        if (!effects.sends().isEmpty() || !effects.keys().isEmpty() || frame.reads.reach().isRelevant(callee.code().method()) || callee.targets() != null) {
          sending.add(callee.code().method());
        }
        granted.forEach((site, grant) -> { if (!grant.depth().covers(Depth.NEAR)) { usual.merge(site, grant, Grant::and); } });
 Set<MethodDef> reentered = new LinkedHashSet<>(frame.reentered);
        reentered.remove(callee.code().method());
        return new Version(
            callee.code().method(),
            summary, binding.examined(), judge == null ? Judgement.NOTHING : judge.judgement(),
            List.of(),
            List.copyOf(frame.callees),
            reentered,
            frame.cyclic,
            frame.reads);
      }
      account(machine);
      machine
          .skipped()
          .wanted()
          .forEach((site, grant) -> granted.merge(site, grant, Grant::and));
      if (round == MAX_ROUNDS) {
        throw new LimitException("its payments depend on more than " + MAX_ROUNDS + " calls, of which each leads to the next");
      }
    }
  }

  private void account(Machine machine) {
    session.addWork(machine.work());
    spent.merge(machine.code().method(), Math.max(0, machine.work() - CHEAP), Long::sum);
  }

  private static Problem problem(MethodDef method, Throwable failure) {
    StackTraceElement[] stack = failure.getStackTrace();
    String cause =
        failure instanceof LimitException
            ? failure.getMessage() + "; split the method, or exclude the file"
            : "idemlint failed with "
                + failure
                + (stack.length > 0 ? " at " + stack[0] : "")
                + "; please report this, and exclude the file until it is mended";

    return new Problem(
        method.place().path(),
        "`" + method.name() + "` on line " + method.place().line() + " was not analysed: " + cause,
        true);
  }
}
