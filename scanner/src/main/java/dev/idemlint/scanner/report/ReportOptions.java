package dev.idemlint.scanner.report;

import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.ScanResult;
import java.io.File;
import java.nio.file.Path;

/**
 * How a report is shown.
 *
 * @param base the folder that paths below it are relative to
 * @param colour whether text may hold a terminal's colour codes
 */
public record ReportOptions(Path base, boolean colour) {
  public ReportOptions {
    base = base.toAbsolutePath().normalize();
  }

  public static ReportOptions plain(Path base) {
    return new ReportOptions(base, false);
  }

  /** Code hosts resolve a report's paths from the top of the checkout, wherever the run began. */
  ReportOptions inRepository(ScanResult result) {
    Path repository = result.repository();
    return repository == null ? this : new ReportOptions(repository, colour);
  }

  /** A place's path as reports show it, with forward slashes on every system. */
  public String path(String absolute) {
    String folder = base.toString();
    String prefix = folder.endsWith(File.separator) ? folder : folder + File.separator;
    String shown = absolute.startsWith(prefix) ? absolute.substring(prefix.length()) : absolute;
    return absolute.equals(folder) ? "." : shown.replace(File.separatorChar, '/');
  }

  /** {@code path:line}. */
  public String line(Place place) {
    return path(place.path()) + (place.line() > 0 ? ":" + place.line() : "");
  }

  /** The same, but only the file's name where the reader has just seen its path. */
  String line(Place place, Place shown) {
    String line = line(place);
    return place.path().equals(shown.path()) ? line.substring(line.lastIndexOf('/') + 1) : line;
  }

  /** {@code path:line:column}, or as much of it as is known. */
  public String position(Place place) {
    return line(place) + (place.column() > 0 ? ":" + place.column() : "");
  }
}
