package dev.idemlint.samples.demonstration;

import dev.idemlint.samples.stub.Ledger;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A ledger as one half of a table. */
record LedgerColumn(String title, Ledger ledger) {
  private static final int WIDTH = 45;

  static String dollars(long cents) {
    return "$" + BigDecimal.valueOf(cents, 2);
  }

  String beside(LedgerColumn right) {
    int requests = Math.max(ledger.entries().size(), right.ledger.entries().size());
    List<String> leftLines = lines(requests);
    List<String> rightLines = right.lines(requests);
    var table = new StringBuilder();
    for (int i = 0; i < leftLines.size(); i++) {
      table.append(String.format("%-" + WIDTH + "s | %s%n", leftLines.get(i), rightLines.get(i)));
    }
    return table.toString();
  }

  private List<String> lines(int requests) {
    String rule = "-".repeat(WIDTH);
    List<String> lines = new ArrayList<>(List.of(title, rule));
    for (int i = 0; i < requests; i++) {
      lines.add(i < ledger.entries().size() ? line(ledger.entries().get(i)) : "");
    }
    lines.add(rule);
    lines.add("The customer paid " + dollars(ledger.centsCharged()));
    return lines;
  }

  private static String line(Ledger.Entry entry) {
    return String.format(
        "key %.8s  %-8s %s%s",
        entry.key(),
        entry.outcome().name().toLowerCase(Locale.ROOT),
        entry.chargeId(),
        entry.responseLost() ? "  (response lost)" : "");
  }
}
