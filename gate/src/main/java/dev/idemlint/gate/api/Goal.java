package dev.idemlint.gate.api;

import java.io.File;
import java.io.Serializable;
import java.util.List;

/** What the gate is to do, with the options of that job as the user wrote them. */
public sealed interface Goal extends Serializable {
  /**
   * The reports to write.
   *
   * @param formats their names; an element may hold several, separated by commas
   */
  record Reports(List<String> formats, File folder) implements Serializable {}

  /**
   * Fails on findings.
   *
   * @param failOn the lowest severity that fails the build
   * @param failOnViolation if false, findings are only logged
   * @param early whether some modules have yet to be built, so that another check may follow
   */
  record Check(String failOn, boolean failOnViolation, Reports reports, boolean early)
      implements Goal {}

  /** Lists every payment write. */
  record Audit(Reports reports) implements Goal {}

  /** Accepts today's findings or, with {@code prune}, only drops the entries of mended faults. */
  record Accept(boolean prune) implements Goal {}

  /** Applies the safe fixes or, with {@code diff}, only shows them. */
  record Fix(boolean diff) implements Goal {}
}
