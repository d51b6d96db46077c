package dev.idemlint.scanner.report;

import dev.idemlint.core.catalogue.Spelling;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Step;
import dev.idemlint.scanner.ScanResult;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What every form of the audit says alike of one payment write. */
final class AuditRow {
  /** A shared gateway is reached from hundreds of places, which only JSON and HTML list. */
  private static final int MOST_REPEATS = 3;

  private AuditRow() {}

  /** Green is safe, red is not, and yellow needs a look or is safe only while nothing repeats. */
  static Ink ink(PaymentWrite write) {
    boolean repeats = !write.repeatedBy().isEmpty() && write.claim().isEmpty();
    return switch (write.key()) {
      case STABLE -> Ink.GREEN;
      case UNKNOWN -> Ink.YELLOW;
      case FRESH, MISSING -> repeats && !write.inferred() ? Ink.RED : Ink.YELLOW;
      case SHARED -> Ink.RED;
    };
  }

  /** What follows the operation's name, such as " (Stripe)"; empty if there is nothing to say. */
  static String provider(PaymentWrite write) {
    String inferred = write.provider().isEmpty() ? "inferred" : ", inferred";
    String text = write.provider() + (write.inferred() ? inferred : "");
    return text.isEmpty() ? "" : " (" + text + ")";
  }

  static List<Step> firstRepeats(PaymentWrite write) {
    return write.repeatedBy().subList(0, Math.min(MOST_REPEATS, write.repeatedBy().size()));
  }

  static List<Step> laterRepeats(PaymentWrite write) {
    return write.repeatedBy().subList(firstRepeats(write).size(), write.repeatedBy().size());
  }

  static Optional<String> otherRepeats(PaymentWrite write) {
    int count = laterRepeats(write).size();
    return count == 0 ? Optional.empty() : Optional.of("and " + count + " more");
  }

  /** What a change has done to the payment; empty in an audit of all of them. */
  static String change(PaymentWrite write, ScanResult result) {
    Map<PaymentWrite, PaymentWrite> altered = result.alteredPayments();
    PaymentWrite was = altered == null ? null : altered.get(write);
    if (was == null) {
      return altered == null ? "" : "added";
    }
    if (was.key() != write.key()) {
      return "altered: its key was " + Spelling.of(was.key());
    }
    if (was.claim().isEmpty() != write.claim().isEmpty()) {
      return was.claim().isEmpty() ? "altered: it has a claim now" : "altered: its claim is gone";
    }
    int more = write.repeatedBy().size() - was.repeatedBy().size();
    return "altered: "
        + (more == 0
            ? "its method was edited"
            : more > 0 ? "more can repeat it" : "less can repeat it");
  }
}
