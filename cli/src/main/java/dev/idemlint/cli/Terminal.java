package dev.idemlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.config.FileFailure;
import dev.idemlint.scanner.report.Ink;
import dev.idemlint.scanner.report.Printable;
import dev.idemlint.scanner.report.ReportOptions;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The command's surroundings: its folder, its streams and whether a person is watching them. */
final class Terminal {
  static final List<String> COLOUR_MODES = List.of("auto", "always", "never");

  private final Path folder;
  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final boolean errIsWatched;
  private boolean colourOut;
  private boolean colourErr;

  /**
   * @param terminals the numbers of the streams that are terminals, such as "12"
   */
  Terminal(
      Path folder,
      InputStream in,
      OutputStream out,
      OutputStream err,
      String terminals,
      Map<String, String> environment) {
    this.folder = folder.toAbsolutePath().normalize();
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err, true, UTF_8);
    boolean capable = !"dumb".equals(environment.get("TERM"));
    boolean colour = capable && environment.getOrDefault("NO_COLOR", "").isEmpty();
    this.errIsWatched = capable && terminals.contains("2");
    this.colourOut = colour && terminals.contains("1");
    this.colourErr = colour && terminals.contains("2");
  }

  /** Java cannot ask about each stream apart, so the launcher says which are terminals. */
  static Terminal ofProcess() {
    return new Terminal(
        Path.of(""),
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        System.getProperty("idemlint.terminals", ""),
        System.getenv());
  }

  static Terminal redirected(OutputStream out, OutputStream err) {
    return new Terminal(Path.of(""), InputStream.nullInputStream(), out, err, "", Map.of());
  }

  void chooseColour(String mode) throws Refusal {
    String chosen = COLOUR_MODES.get(OptionKinds.choose("colour mode", mode, COLOUR_MODES));
    if (!chosen.equals("auto")) {
      colourOut = chosen.equals("always");
      colourErr = colourOut;
    }
  }

  Path resolve(String path) throws Refusal {
    try {
      return folder.resolve(path).normalize();
    } catch (InvalidPathException e) {
      throw new Refusal("`" + path + "` is not a valid path: " + e.getReason());
    }
  }

  String shown(Path path) {
    return forFile().path(path.toString());
  }

  ReportOptions forOut() {
    return new ReportOptions(folder, colourOut);
  }

  ReportOptions forErr() {
    return new ReportOptions(folder, colourErr);
  }

  ReportOptions forFile() {
    return ReportOptions.plain(folder);
  }

  InputStream in() {
    return in;
  }

  OutputStream out() {
    return out;
  }

  boolean isWatched() {
    return errIsWatched;
  }

  Progress progress() {
    return new Progress(err, errIsWatched);
  }

  void print(String text) throws Refusal {
    print(text.getBytes(UTF_8));
  }

  void print(byte[] bytes) throws Refusal {
    try {
      out.write(bytes);
      out.flush();
    } catch (IOException e) {
      // A reader such as `head` may leave early; a full disk must not pass unnoticed.
      if (!FileFailure.cause(e).contains("pipe")) {
        throw new Refusal("cannot write to standard output: " + FileFailure.cause(e));
      }
    }
  }

  /** Writes a finished line, which may hold colour codes, to standard error. */
  void tellStyled(String line) {
    err.print(line + "\n");
  }

  void tell(String line) {
    tellStyled(Printable.line(line));
  }

  void error(String message) {
    tellStyled(Ink.RED.paint("error:", forErr()) + " " + Printable.line(message));
  }
}
