package dev.idemlint.checker;

import com.sun.source.util.TreePath;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.fix.TextEdit;
import dev.idemlint.core.ir.Place;
import java.io.File;
import java.util.List;

/**
 * A finding as a compiler shows it.
 *
 * @param node where the compiler points
 * @param text the message, the remedy and the trace
 */
public record Report(Rule rule, Severity severity, TreePath node, String text, List<TextEdit> fix) {

  static String textOf(Finding finding) {
    StringBuilder text =
        new StringBuilder(finding.message()).append("\n  ").append(finding.remedy());
    for (Step step : finding.trace()) {
      text.append("\n    ").append(shortly(step.place())).append(": ").append(step.message());
    }
    return text.toString();
  }

  /** Without the folder: build tools take a line that starts with a path for another message. */
  static String shortly(Place place) {
    String path = place.path();
    int folder = Math.max(path.lastIndexOf('/'), path.lastIndexOf(File.separatorChar));
    return "at " + path.substring(folder + 1) + " line " + place.line();
  }
}
