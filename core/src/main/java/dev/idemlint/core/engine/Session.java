package dev.idemlint.core.engine;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.machine.Globals;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.reach.Reach;
import dev.idemlint.core.reach.Trial;
import dev.idemlint.core.rules.FindingMerger;
import dev.idemlint.core.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The analysis of one program, and in an editor of each of its later states. */
public final class Session {
  /** A search caches the classes that it is asked about, and so holds on to their old versions. */
  private static final int MAX_USES_OF_A_REACH = 100;

  private final Catalogue catalogue;
  private final boolean reusing;
  private final Answers answers = new Answers();
  private final Globals globals = new Globals();
  private final Map<Object, InitialValues> initialValues = new HashMap<>();
  private long work;
  private VersionTable table = new VersionTable();
  private Settings settings;
  private @Nullable Codebase codebase;
  private @Nullable Reach reach;
  private @Nullable RecordedReads readsOfReach;
  private int usesOfReach;
  private int number;
  private final boolean tries;

  /** One for each wave of trials, whose summaries an editor keeps like any others. */
  private final List<Session> trialSessions = new ArrayList<>();

  private int waves;

  /** Takes whether the program will change, so that what each summary depends on must be noted. */
  public Session(Catalogue catalogue, boolean reusing) {
    this(catalogue, reusing, false);
  }

  private Session(Catalogue catalogue, boolean reusing, boolean tries) {
    this.tries = tries;
    this.catalogue = catalogue;
    this.reusing = reusing;
    this.settings = new Settings(catalogue);
  }

  public Analysis analyse(Program program) {
    start(program);
    Summariser summariser = new Summariser(this);
    List<Version> versions = new ArrayList<>();
    reach().roots().forEach(root -> versions.addAll(summariser.root(root)));
    Analysis analysis = merged(versions);
    dropUnused();
    return analysis;
  }

  private void start(Program program) {
    if (number++ > 0 && settings.isStale()) {
      settings = new Settings(catalogue);
      table = new VersionTable();
      initialValues.clear();
      trialSessions.clear();
      reach = null;
    }
    work = 0;
    codebase = new Codebase(program, catalogue, settings);
    answers.startAnalysis();
    if (reach == null
        || readsOfReach == null
        || ++usesOfReach > MAX_USES_OF_A_REACH
        || !readsOfReach.stillHolds()) {
      waves = 0;
      readsOfReach = reusing ? new RecordedReads(this) : null;
      reach = new Reach(readsOfReach == null ? codebase : readsOfReach.codebase(), this::trial);
      usesOfReach = 1;
    }
  }

  /** What a trial reads, the search has read, so that an edit of it starts the search again. */
  private Trial trial(Reach unfinished) {
    if (waves == trialSessions.size()) {
      trialSessions.add(new Session(catalogue, reusing, true));
    }
    Session apart = trialSessions.get(waves++);
    apart.dropUnused();
    apart.number++;
    apart.answers.startAnalysis();
    apart.codebase = unfinished.codebase();
    apart.reach = unfinished;
    Trial trial = new TrialRun(apart);
    if (!reusing) {
      trialSessions.clear();
      waves = 0;
    }
    return trial;
  }

  private void dropUnused() {
    if (reusing) {
      table.retain(version -> ((RecordedReads) version.reads()).isInUse());
      initialValues.values().removeIf(values -> !((RecordedReads) values.reads()).isInUse());
    }
  }

  /** Whether a summary of a method that is run as a root is of any use. */
  boolean needsSummary(MethodDef root) {
    return tries || reach().hasCaller(root);
  }

  /**
   * Only the versions that the roots' final analyses lead to count. An earlier round's may rest on
   * skipped code.
   */
  private Analysis merged(List<Version> roots) {
    FindingMerger merger = new FindingMerger();
    Set<Problem> problems = new LinkedHashSet<>();
    List<Version> all = new ArrayList<>(new LinkedHashSet<>(roots));
    Set<Version> seen = new HashSet<>(all);
    for (int i = 0; i < all.size(); i++) {
      Version version = all.get(i);
      merger.add(
          version.judgement(),
          version.method().is(Modifier.LAMBDA) || reach().hasCaller(version.method()));
      problems.addAll(version.problems());
      version.callees().stream().filter(seen::add).forEach(all::add);
    }
    problems.addAll(settings.problems());
    return new Analysis(merger.findings(), merger.paymentWrites(), List.copyOf(problems), work);
  }

  Reads newReads() {
    return reusing ? new RecordedReads(this) : new Reads.Unrecorded(codebase(), reach());
  }

  boolean isCurrent(Reads reads) {
    return !(reads instanceof RecordedReads recorded) || recorded.stillHolds();
  }

  @Nullable InitialValues initialValues(Object subject) {
    InitialValues known = initialValues.get(subject);
    if (known != null && !isCurrent(known.reads())) {
      initialValues.remove(subject);
      return null;
    }
    return known;
  }

  void keep(Object subject, InitialValues values) {
    initialValues.put(subject, values);
  }

  void addWork(long units) {
    work += units;
  }

  int number() {
    return number;
  }

  Answers answers() {
    return answers;
  }

  Globals globals() {
    return globals;
  }

  VersionTable table() {
    return table;
  }

  Codebase codebase() {
    return Objects.requireNonNull(codebase);
  }

  Reach reach() {
    return Objects.requireNonNull(reach);
  }
}
