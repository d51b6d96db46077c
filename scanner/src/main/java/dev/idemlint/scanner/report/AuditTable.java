package dev.idemlint.scanner.report;

import dev.idemlint.core.catalogue.Spelling;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Step;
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
      out.append(ink(write).paint(padded(Spelling.of(write.key()), KEY_WIDTH), options));
      out.append(padded(write.repeatedBy().isEmpty() ? "no" : "yes", REPEATS_WIDTH));
      String member = write.member().substring(write.member().lastIndexOf('.') + 1);
      out.append(Ink.BOLD.paint(write.operation() + " in " + member, options)).append('\n');
      out.append(INDENT)
          .append("at: ")
          .append(Printable.line(options.line(write.place())))
          .append('\n');
      out.append(INDENT).append("key: ").append(Printable.line(write.reason())).append('\n');
      for (Step repeat : write.repeatedBy()) {
        String text = options.line(repeat.place(), write.place()) + ": " + repeat.message();
        out.append(INDENT).append("repeat: ").append(Printable.line(text)).append('\n');
      }
    }
    return out.append('\n').toString();
  }

  /** Green is safe, red is not, and yellow needs a look or is safe only while nothing repeats. */
  static Ink ink(PaymentWrite write) {
    return switch (write.key()) {
      case STABLE -> Ink.GREEN;
      case UNKNOWN -> Ink.YELLOW;
      case FRESH, MISSING -> write.repeatedBy().isEmpty() ? Ink.YELLOW : Ink.RED;
      case SHARED -> Ink.RED;
    };
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - text.length());
  }
}
