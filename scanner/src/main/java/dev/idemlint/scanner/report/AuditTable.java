package dev.idemlint.scanner.report;

import dev.idemlint.core.catalogue.Spelling;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.ScanResult;

/** Every payment write, with where its key comes from and what can repeat it. */
public final class AuditTable {
  private static final int KEY_WIDTH = 9;
  private static final int REPEATS_WIDTH = 9;
  private static final String INDENT = " ".repeat(KEY_WIDTH + REPEATS_WIDTH + 2);

  private AuditTable() {}

  /** The table and an empty line, or nothing if there is no payment write. */
  public static String of(ScanResult result, ReportOptions options) {
    if (result.paymentWrites().isEmpty()) {
      return "";
    }
    StringBuilder out = new StringBuilder();
    String head = padded("KEY", KEY_WIDTH) + padded("REPEATS", REPEATS_WIDTH) + "PAYMENT WRITE";
    out.append(Ink.BOLD.paint(head, options)).append('\n');
    for (PaymentWrite write : result.paymentWrites()) {
      out.append(AuditRow.ink(write).paint(padded(Spelling.of(write.key()), KEY_WIDTH), options));
      out.append(padded(write.repeatedBy().isEmpty() ? "no" : "yes", REPEATS_WIDTH));
      String member = write.member().substring(write.member().lastIndexOf('.') + 1);
      out.append(
              Ink.BOLD.paint(
                  write.operation() + AuditRow.provider(write) + " in " + member, options))
          .append('\n');
      detail("change", AuditRow.change(write, result), out);
      detail("at", options.line(write.place()), out);
      if (!write.trace().isEmpty()) {
        Place send = write.trace().get(write.trace().size() - 1).place();
        detail("sent", send.equals(write.place()) ? "" : options.line(send, write.place()), out);
      }
      detail("key", write.reason(), out);
      detail("claim", write.claim(), out);
      for (Step repeat : AuditRow.firstRepeats(write)) {
        detail(
            "repeat", options.line(repeat.place(), write.place()) + ": " + repeat.message(), out);
      }
      detail("repeat", AuditRow.otherRepeats(write).orElse(""), out);
    }
    return out.append('\n').toString();
  }

  private static void detail(String name, String text, StringBuilder out) {
    if (!text.isEmpty()) {
      out.append(INDENT).append(name).append(": ").append(Printable.line(text)).append('\n');
    }
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - text.length());
  }
}
