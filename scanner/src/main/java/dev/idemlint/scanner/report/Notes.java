package dev.idemlint.scanner.report;

import dev.idemlint.core.catalogue.Spelling;
import dev.idemlint.scanner.ScanResult;
import java.util.ArrayList;
import java.util.List;

/** The lines on unused suppressions, stale baseline entries and code that was not analysed. */
public final class Notes {
  /** Files that cannot hold a finding must not push those that can off the screen. */
  private static final int MOST_HARMLESS = 5;

  private Notes() {}

  /** Each line starts with {@code error:}, {@code warning:} or {@code note:}. */
  public static List<String> of(ScanResult result, ReportOptions options) {
    List<String> lines = new ArrayList<>();
    int harmless = 0;
    for (Remark remark : Remark.besideFindings(result)) {
      if (remark.level() != Remark.Level.NOTE || ++harmless <= MOST_HARMLESS) {
        String text = options.position(remark.place()) + ": " + remark.message();
        lines.add(line(remark.level(), text, options));
      }
    }
    if (harmless > MOST_HARMLESS) {
      String text = (harmless - MOST_HARMLESS) + " more such notes are in the JSON report";
      lines.add(line(Remark.Level.NOTE, text, options));
    }
    return lines;
  }

  private static String line(Remark.Level level, String text, ReportOptions options) {
    Ink ink =
        switch (level) {
          case ERROR -> Ink.RED;
          case WARNING -> Ink.YELLOW;
          case NOTE -> Ink.BOLD;
        };
    return ink.paint(Spelling.of(level) + ":", options) + " " + Printable.line(text);
  }
}
