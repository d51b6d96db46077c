package dev.idemlint.core.engine;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.machine.Globals;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.reach.Reached;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The summaries that one thread makes for a group of roots. An editor keeps them between edits. */
final class Workbench {
  /** About 60 MB of summaries. */
  private static final long MOST_VALUES_KEPT = 300_000;

  /**
   * Allowances grow with the code, so a huge program that all leads to one payment needs an end.
   */
  static final long MOST_STEPS = 20_000_000;

  private static final long MOST_STEPS_ON_TRIAL = 1_000_000;

  private final boolean reusing;
  private final boolean tries;
  private final Answers answers = new Answers();
  private final Globals globals = new Globals();
  private final Map<Object, InitialValues> initialValues = new HashMap<>();
  private final KnownChanges changes = new KnownChanges(this);
  private final VersionTable table;
  private @Nullable Codebase codebase;
  private @Nullable Reached reach;
  private int number;
  private long work;

  /**
   * Makes an empty one.
   *
   * @param reusing whether the program will change, so that what each summary depends on is noted
   * @param tries whether its roots are on trial
   */
  Workbench(boolean reusing, boolean tries) {
    this.reusing = reusing;
    this.tries = tries;
    // What an editor dropped, it would have to make again after every edit.
    this.table = new VersionTable(reusing ? Long.MAX_VALUE : MOST_VALUES_KEPT);
  }

  /** Turns to the next state of the program. */
  void start(Codebase now) {
    number++;
    work = 0;
    codebase = now;
    answers.startAnalysis();
  }

  /**
   * Gives what finds or makes the summaries for so many roots, once the search has got this far.
   */
  Summariser summariser(Reached reached, int roots) {
    reach = reached;
    return new Summariser(this, roots);
  }

  /** Only for an editor, whose reads are noted. */
  void dropUnused() {
    table.retain(version -> isInUse(version.reads()));
    initialValues.values().removeIf(values -> !isInUse(values.reads()));
    changes.dropUnused();
  }

  static boolean isInUse(Reads reads) {
    return ((RecordedReads) reads).isInUse();
  }

  KnownChanges changes() {
    return changes;
  }

  /** Whether a summary of a method that is run as a root is of any use. */
  boolean needsSummary(MethodDef root) {
    return tries || reach().hasCaller(root);
  }

  Reads newReads() {
    return reusing ? new RecordedReads(this) : new Reads.Unrecorded(codebase(), reach());
  }

  boolean isCurrent(Reads reads) {
    return !(reads instanceof RecordedReads recorded) || recorded.stillHolds();
  }

  /** Whether the method is still the program's, and not that of a text that has been edited. */
  boolean isCurrent(MethodDef method) {
    return codebase().hierarchy().find(method.owner().name(), method.owner()) == method.owner();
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

  long work() {
    return work;
  }

  /** An editor has no limit, since it would keep what is cut short. */
  boolean isPastLimit() {
    return !reusing && work > (tries ? MOST_STEPS_ON_TRIAL : MOST_STEPS);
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

  Reached reach() {
    return Objects.requireNonNull(reach);
  }
}
