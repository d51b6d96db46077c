package dev.idemlint.checker.errorprone;

import static com.google.errorprone.BugPattern.SeverityLevel.ERROR;
import static com.google.errorprone.BugPattern.SeverityLevel.WARNING;
import static dev.idemlint.core.finding.Suppression.ALL;

import com.google.auto.service.AutoService;
import com.google.errorprone.BugPattern;
import com.google.errorprone.bugpatterns.BugChecker;

/** One Error Prone check for each {@link dev.idemlint.core.finding.Rule}, which has its texts. */
@SuppressWarnings({"serial", "missing-explicit-ctor"})
public final class Checks {
  private static final String SUMMARY = "A payment can be made twice, or be lost.";

  private Checks() {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = ERROR)
  public static final class UnstableKeyInRetry extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = ERROR)
  public static final class UnstableKeyInRetryLoop extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = ERROR)
  public static final class UnstableKeyInFork extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = ERROR)
  public static final class UnstableKeyInSchedule extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = ERROR)
  public static final class UnstableKeyInListener extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = ERROR)
  public static final class UnstableKeyInHeaderProvider extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = WARNING)
  public static final class UnstableKeyInBatch extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = ERROR)
  public static final class MissingIdempotencyKey extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = ERROR)
  public static final class SharedIdempotencyKey extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = ERROR)
  public static final class RetryOnTimeout extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = ERROR)
  public static final class ChargeBeforeVersionedWrite extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = WARNING)
  public static final class FragileRetry extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = ERROR)
  public static final class ResendAfterUnknownOutcome extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = ERROR)
  public static final class IgnoredIdempotencyKey extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = WARNING)
  public static final class UnguardedPayment extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = WARNING)
  public static final class SuspectedDoublePayment extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = WARNING)
  public static final class DuplicateRequest extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = WARNING)
  public static final class RequestChangesUnderKey extends RuleChecker {}

  @AutoService(BugChecker.class)
  @BugPattern(altNames = ALL, summary = SUMMARY, severity = WARNING)
  public static final class RepeatedCredit extends RuleChecker {}
}
