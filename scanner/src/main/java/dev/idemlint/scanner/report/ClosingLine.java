package dev.idemlint.scanner.report;

import dev.idemlint.core.catalogue.Spelling;
import dev.idemlint.core.finding.KeyStatus;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.scanner.Baselines;
import dev.idemlint.scanner.Comparison;
import dev.idemlint.scanner.ScanResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The closing line, which tells "nothing found" from "nothing seen". */
public final class ClosingLine {
  private ClosingLine() {}

  public static String of(ScanResult result) {
    List<String> found = new ArrayList<>();
    for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
      if (result.count(severity) > 0) {
        found.add(count(result.count(severity), severity.label()));
      }
    }
    List<String> hidden = new ArrayList<>();
    if (result.suppressed() > 0) {
      hidden.add(result.suppressed() + " suppressed");
    }
    if (!result.baselined().isEmpty()) {
      hidden.add(result.baselined().size() + " in the baseline");
    }
    Comparison comparison = result.comparison();
    if (comparison != null && comparison.olderFindings() > 0) {
      hidden.add(comparison.olderFindings() + " from before");
    }
    return "Checked "
        + seen(result)
        + ": "
        + (found.isEmpty() ? nothing(result) : String.join(", ", found))
        + (comparison == null ? "" : " since " + Printable.line(comparison.ref()))
        + (hidden.isEmpty() ? "." : " (" + String.join(", ", hidden) + ").")
        + gap(result);
  }

  public static String ofAudit(ScanResult result) {
    List<String> keys = new ArrayList<>();
    for (KeyStatus status : KeyStatus.values()) {
      int count = 0;
      for (PaymentWrite write : result.paymentWrites()) {
        count += write.key() == status ? 1 : 0;
      }
      if (count > 0) {
        keys.add(count + " " + Spelling.of(status));
      }
    }
    Comparison comparison = result.comparison();
    return "Audited "
        + seen(result)
        + (comparison == null ? "" : changes(result, comparison))
        + (keys.isEmpty() ? "." : ". Keys: " + String.join(", ", keys) + ".")
        + gap(result);
  }

  /** What was done to the baselines of these names. */
  public static String ofUpdate(Baselines.Update update, boolean pruned, String names) {
    String done =
        pruned
            ? "Dropped " + count(update.changed(), "stale finding") + " from " + names + "."
            : "Accepted " + count(update.changed(), "finding") + " in " + names + ".";
    return update.unjudged() == 0
        ? done
        : done + " Kept " + update.unjudged() + " that this run could not judge.";
  }

  /** A number with its noun, such as "1 file" or "2 files". */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  private static String seen(ScanResult result) {
    Comparison comparison = result.comparison();
    int writes =
        result.paymentWrites().size() + (comparison == null ? 0 : comparison.unchangedPayments());
    return count(result.files(), "file") + " with " + count(writes, "payment write");
  }

  private static String changes(ScanResult result, Comparison comparison) {
    Map<PaymentWrite, PaymentWrite> earlier = comparison.altered();
    if (earlier == null) {
      return "";
    }
    int altered = earlier.size();
    return ": %s added and %s altered since %s"
        .formatted(
            result.paymentWrites().size() - altered, altered, Printable.line(comparison.ref()));
  }

  private static String nothing(ScanResult result) {
    return result.isComplete() ? "no findings" : "no verdict";
  }

  private static String gap(ScanResult result) {
    return result.isComplete() ? "" : " Incomplete: some code could not be analysed.";
  }
}
