package dev.idemlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.config.FileFailure;
import dev.idemlint.scanner.AtomicFile;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.report.AuditTable;
import dev.idemlint.scanner.report.ClosingLine;
import dev.idemlint.scanner.report.Format;
import dev.idemlint.scanner.report.Notes;
import dev.idemlint.scanner.report.ReportOptions;
import dev.idemlint.scanner.report.TextReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;

/** Where a run's reports go: one to standard output, and any number to files. */
final class Output {
  /** What the reports are about. */
  enum Subject {
    FINDINGS,
    AUDIT;

    List<Format> formats() {
      return this == AUDIT ? Format.OF_AUDIT : List.of(Format.values());
    }
  }

  private static final List<String> INPUT_ENDINGS =
      List.of(".java", ".kt", ".class", ".jar", ".toml");

  private final Subject subject;
  private final Terminal terminal;
  private final Map<Path, Format> files = new LinkedHashMap<>();
  private final Format printed;

  Output(Subject subject, WrittenArguments arguments, Terminal terminal) throws Refusal {
    this.subject = subject;
    this.terminal = terminal;
    terminal.chooseColour(arguments.value("--color", "auto"));
    Format chosen = format(arguments.value("--format", "text"));
    if (arguments.has("--output")) {
      addFile(arguments.value("--output", ""), chosen);
      chosen = Format.TEXT;
    }
    this.printed = chosen;
    for (String report : arguments.values("--report")) {
      List<String> sides = OptionKinds.pair("--report", report, "html=idemlint.html");
      addFile(sides.get(1), format(sides.get(0)));
    }
  }

  static void declare(CommandSpec spec, Subject subject) {
    List<String> names = Format.labels(subject.formats());
    spec.addOption(
        OptionKinds.choice(
            "--format",
            "FORMAT",
            names,
            "One of " + String.join(", ", names) + ". Default: text."));
    spec.addOption(
        OptionKinds.file("--output", "Write that report to a file, and print the text."));
    spec.addOption(
        OptionKinds.repeated("--report", "FORMAT=FILE", "Also write this report. Repeatable."));
    spec.addOption(
        OptionKinds.choice(
            "--color", "WHEN", Terminal.COLOUR_MODES, "auto (on a terminal), always or never."));
  }

  /** A file to write, unless it looks like a path to check that an option took by mistake. */
  static Path destination(String name, Terminal terminal) throws Refusal {
    Path file = terminal.resolve(name);
    if (Files.isDirectory(file)) {
      throw new Refusal(terminal.shown(file) + " is a folder; name the file to write");
    }
    for (String ending : INPUT_ENDINGS) {
      if (file.toString().endsWith(ending)) {
        throw new Refusal("will not write to " + terminal.shown(file) + ", a " + ending + " file");
      }
    }
    return file;
  }

  /** Prints the chosen report, and says all else on standard error. */
  void print(ScanResult result) throws Refusal {
    if (printed != Format.TEXT) {
      terminal.print(render(printed, result, terminal.forFile()));
      tell(result);
      return;
    }
    terminal.print(
        subject == Subject.AUDIT
            ? AuditTable.of(result, terminal.forOut())
            : TextReport.findings(result, terminal.forOut()));
    tellNotes(result);
    terminal.print(summary(result) + "\n");
  }

  /** The notes and the closing line, where standard output is taken by something else. */
  void tell(ScanResult result) {
    tellNotes(result);
    terminal.tell(summary(result));
  }

  /** Writes the files, and tells whether all of them could be written. */
  boolean save(ScanResult result) {
    boolean all = true;
    for (Map.Entry<Path, Format> file : files.entrySet()) {
      try {
        String report = render(file.getValue(), result, terminal.forFile());
        AtomicFile.write(file.getKey(), report.getBytes(UTF_8));
      } catch (IOException e) {
        terminal.error(
            "cannot write " + terminal.shown(file.getKey()) + ": " + FileFailure.cause(e));
        all = false;
      }
    }
    return all;
  }

  private void tellNotes(ScanResult result) {
    for (String note : Notes.of(result, terminal.forErr())) {
      terminal.tellStyled(note);
    }
  }

  private String summary(ScanResult result) {
    return subject == Subject.AUDIT ? ClosingLine.ofAudit(result) : ClosingLine.of(result);
  }

  private String render(Format format, ScanResult result, ReportOptions options) {
    return subject == Subject.AUDIT
        ? format.renderAudit(result, options)
        : format.render(result, options);
  }

  private void addFile(String name, Format format) throws Refusal {
    Format earlier = files.put(destination(name, terminal), format);
    if (earlier != null && earlier != format) {
      throw new Refusal("two reports would both be written to " + name);
    }
  }

  private Format format(String name) throws Refusal {
    List<Format> formats = subject.formats();
    return formats.get(OptionKinds.choose("format", name, Format.labels(formats)));
  }
}
