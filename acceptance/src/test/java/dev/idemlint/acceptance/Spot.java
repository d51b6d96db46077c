package dev.idemlint.acceptance;

import java.nio.file.Path;
import java.util.Comparator;

/**
 * A finding, in the terms in which all front ends must agree.
 *
 * @param file the source file's name, which is unique in a project
 */
public record Spot(String file, int line, String rule) implements Comparable<Spot> {
  private static final Comparator<Spot> ORDER =
      Comparator.comparing(Spot::file).thenComparingInt(Spot::line).thenComparing(Spot::rule);

  static Spot at(String path, int line, String rule) {
    return new Spot(Path.of(path).getFileName().toString(), line, rule);
  }

  @Override
  public int compareTo(Spot other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return file + ":" + line + " " + rule;
  }
}
