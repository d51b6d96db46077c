package dev.idemlint.core.engine;

import dev.idemlint.core.domain.CallSite;
import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Depth;
import dev.idemlint.core.domain.Grant;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.interpret.Callee;
import dev.idemlint.core.interpret.MethodRun;
import dev.idemlint.core.interpret.Summaries;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.machine.Caller;
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.LimitException;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.summary.Application;
import dev.idemlint.core.summary.Binding;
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

  /**
   * In this many analyses of one method, no callee is specialised once the analysis is known to be
   * void.
   */
  private static final int THRIFTY_ROUNDS = 6;

  /**
   * One helper or constructor can lead through a whole application. Past this much work on a detour
   * from the way to a send, its further helpers are left out.
   */
  private static final int MAX_STEPS_OF_A_DETOUR = 30_000;

  private record Running(Callee callee, int level) {}

  private final Workbench workbench;
  private final Map<Running, List<Object>> running = new HashMap<>();
  private final Deque<Frame> frames = new ArrayDeque<>();
  private final Set<Object> initialising = new HashSet<>();
  private final Experience experience = new Experience();
  private final Allowances allowances;

  /** Takes how many roots it will be given. */
  Summariser(Workbench workbench, int roots) {
    this.workbench = workbench;
    this.allowances = new Allowances(roots);
  }

  /** Analyses a method as a framework calls it, with arguments of which nothing is known. */
  List<Version> root(MethodDef method) {
    experience.startRoot();
    allowances.startRoot();
    Frame frame = new Frame(workbench.newReads(), null);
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
    return frame.called;
  }

  private void outside(
      Frame frame, MethodDef method, Context context, BiConsumer<Machine, Invoker> caller) {
    frames.push(frame);
    try {
      Machine machine =
          new Machine(
              new ProgramView(workbench, frame.reads, this),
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
    InitialValues known = workbench.initialValues(subject);
    if (known == null) {

      // An initialiser may read the fields that it is filling, or another class's that reads these.
      if (!initialising.add(subject)) {
        user.cyclic = true;
        return Map.of();
      }
      Frame frame = new Frame(workbench.newReads(), null);
      frame.lastStep = lastStepOfDetour();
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
      workbench.keep(subject, known);
    }
    if (known.cyclic()) {
      user.cyclic = true;
    }
    user.reads.add(known.reads());
    return known.values();
  }

  /** Starts from vague arguments, and gives in full only those that a version has examined. */
  @Override
  public @Nullable Found find(Callee callee, Context context, Binding vaguest) {
    Frame caller = frames.element();
    MethodDef method = callee.code().method();
    boolean aside =
        callee.targets() == null
            && !caller.reads.reach().isRelevant(method)
            && !vaguest.leadsToSend();
    Binding binding = aside ? vaguest : likeliest(callee, context, vaguest);
    while (true) {
      Version version = versionFor(callee, context, binding, aside);
      if (version == null && !binding.isGeneral() && payersFor(callee, binding).isSpent()) {
        binding = vaguest.general();
        continue;
      }
      if (version == null) {
        return null;
      }
      caller.reads.add(version.reads());
      caller.cyclic |= version.cyclic();
      if (binding == vaguest) {
        experience.noteExamined(callee, version.examined());
      }
      Summary summary = version.summary();
      Binding sharper = binding.sharpened(version.examined()::has);
      if (summary == null
          || sharper == null
          || (caller.round <= THRIFTY_ROUNDS && Application.voidsCaller(binding, summary))) {
        return use(version, callee, binding, aside);
      }
      binding = sharper;
    }
  }

  /**
   * A version for vague arguments is not made if it would only show them to matter. That is so if
   * the last one did, and where every call is entered to confirm a finding.
   */
  private Binding likeliest(Callee callee, Context context, Binding vaguest) {
    Binding sharper =
        vaguest.sharpened(
            context.depth().covers(Depth.NEAR)
                ? input -> true
                : experience.likelyExamined(callee)::has);
    if (sharper == null) {
      return vaguest;
    }
    Version vague = workbench.table().find(keyOf(callee, context.atLevel(0), vaguest), vaguest);
    vaguest.forgetQuestions();
    return vague != null && vague.serves(context) ? vaguest : sharper;
  }

  private VersionTable.Key keyOf(Callee callee, Context context, Binding binding) {
    return new VersionTable.Key(
        callee, context.family(), binding.argumentShapes(), isSummarised(callee));
  }

  private boolean isSummarised(Callee callee) {
    return frames.size() > 1 || workbench.needsSummary(callee.code().method());
  }

  /** Null if a bound cuts the call off. */
  private @Nullable Version versionFor(
      Callee callee, Context given, Binding binding, boolean aside) {
    Frame caller = frames.element();
    MethodDef method = callee.code().method();
    Context context = given;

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
    VersionTable.Key anyLevel = keyOf(callee, context.atLevel(0), binding);
    VersionTable.Key key = context.level() == 0 ? anyLevel : keyOf(callee, context, binding);
    Version version = workbench.table().find(anyLevel, binding);
    if (context.level() > 0 && (version == null || version.cyclic())) {
      binding.forgetQuestions();
      version = workbench.table().find(key, binding);
    }
    if (version == null || !version.serves(context) || !workbench.isCurrent(version.reads())) {
      if (workbench.isPastLimit()) {
        return null;
      }
      if (aside && (experience.isCostlyAside(method) || workbench.work() > caller.lastStep)) {
        return null;
      }
      if (!aside && isRunning(callee) && experience.isCostlyCycle(callee)) {
        caller.cyclic = true;
        return null;
      }
      Allowances.Chain payers = payersFor(callee, binding);
      if (!binding.isGeneral() && payers.isSpent()) {
        return null;
      }
      if (version != null) {
        // It takes the old one's place, and so must serve that one's callers too.
        context = context.and(version.context());
        binding.forgetQuestions();
      }
      Map<CallSite, Grant> granted = experience.firstGrants(callee, context);
      if (version != null) {
        // Finding out again which calls matter would take rounds.
        version.granted().forEach((site, grant) -> granted.merge(site, grant, Grant::and));
      }
      version =
          analyse(
              callee, context, binding, Grant.within(granted, workbench::isCurrent), payers, aside);
      workbench.table().add(version.cyclic() ? key : anyLevel, binding, version);
    }
    return version;
  }

  /** A detour within another ends with that one. */
  private long lastStepOfDetour() {
    return Math.min(frames.element().lastStep, workbench.work() + MAX_STEPS_OF_A_DETOUR);
  }

  private Allowances.Chain payersFor(Callee callee, Binding binding) {
    return allowances.through(binding.place(), callee, frames.element().allowances);
  }

  private @Nullable Found use(Version version, Callee callee, Binding binding, boolean aside) {
    Frame caller = frames.element();
    MethodDef method = callee.code().method();
    if (caller.callees.add(version.judged()) && frames.size() == 1) {
      caller.called.add(version);
    }
    binding.passOn(version.examined());
    // A method that calls itself with other arguments is entered again too, though it is no cycle
    // yet.
    Set<MethodDef> reentered = new LinkedHashSet<>(version.reentered());
    if (!aside && callee.targets() == null && isRunning(callee)) {
      caller.cyclic = true;
      reentered.add(callee.code().member());
    }
    reentered.stream().limit(MAX_REENTERED).forEach(caller.reentered::add);
    Summary summary = version.summary();
    return summary == null
        ? null
        : new Found(
            summary,
            binding,
            reentered.isEmpty()
                ? null
                : reentered.contains(method) ? method : reentered.iterator().next());
  }

  private boolean isRunning(Callee callee) {
    return IntStream.rangeClosed(0, MAX_LEVEL)
        .anyMatch(level -> running.containsKey(new Running(callee, level)));
  }

  private Version analyse(
      Callee callee,
      Context context,
      Binding binding,
      Map<CallSite, Grant> granted,
      Allowances.Chain payers,
      boolean aside) {
    boolean summarised = isSummarised(callee);
    Frame frame = new Frame(workbench.newReads(), payers);
    frame.again = isRunning(callee);
    frame.lastStep = aside ? lastStepOfDetour() : frames.element().lastStep;
    Running entry = new Running(callee, context.level());
    List<Object> shapes = running.computeIfAbsent(entry, unused -> new ArrayList<>());
    MethodDef method = callee.code().method();
    shapes.add(binding.argumentShapes());
    frames.push(frame);
    try {
      if (frames.size() > MAX_NESTING) {
        throw new LimitException("calls are nested more than " + MAX_NESTING + " deep above it");
      }

      return new Rounds(workbench, this, frame, callee, context, binding)
          .run(experience, granted, summarised);
    } catch (RuntimeException | StackOverflowError e) {
      return Version.failed(method, context, e, frame);
    } finally {
      frames.pop();
      shapes.remove(shapes.size() - 1);
      if (shapes.isEmpty()) {
        running.remove(entry);
      }
    }
  }
}
