package dev.idemlint.classfile.lower;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The file that a class came from. A class file has lines only for code, so declarations and
 * annotations are looked up in the text, where that is at hand.
 */
public final class OriginalFile {
  private static final int MAX_HEADER_LINES = 60;

  private final String path;
  private final @Nullable Path file;
  private @Nullable List<String> lines;

  private OriginalFile(String path, @Nullable Path file) {
    this.path = path;
    this.file = file;
  }

  public static OriginalFile at(Path file) {
    return new OriginalFile(file.toString(), file);
  }

  public static OriginalFile named(String path) {
    return new OriginalFile(path, null);
  }

  String path() {
    return path;
  }

  Place type(String binaryName) {
    String name = Types.simpleName(binaryName);
    Pattern header = word("\\b(class|interface|object|enum|record)\\s+", name, "\\b");
    return Place.ofLine(path, find(header, name, 1, 1, lines().size(), 1));
  }

  /** The first line of code is 0 for a method that has none, which is looked for in its class. */
  Place method(String name, int firstLine, Place owner) {
    if (lines().isEmpty()) {
      return Place.ofLine(path, Math.max(firstLine, 1));
    }
    String before = path.endsWith(".kt") ? "\\bfun\\b[^(]*\\b" : "^[^=(]*[\\w>\\]]\\s+(?<!return )";
    Pattern header = word(before, name, "`?\\s*\\(");
    return Place.ofLine(
        path,
        firstLine == 0
            ? find(header, name, owner.line(), 1, lines().size(), owner.line())
            : find(header, name, firstLine, -1, MAX_HEADER_LINES, firstLine));
  }

  Place annotation(String type, Place declaration) {
    if (lines().isEmpty()) {
      return declaration;
    }
    String name = Types.simpleName(type);
    Pattern written = word("@[\\w.:]*\\b", name, "\\b");
    int line = declaration.line();
    return Place.ofLine(path, find(written, name, line, -1, MAX_HEADER_LINES, line));
  }

  private static Pattern word(String before, String name, String after) {
    return Pattern.compile(before + Pattern.quote(name) + after);
  }

  private int find(Pattern pattern, String name, int from, int step, int count, int otherwise) {
    List<String> all = lines();
    for (int line = from, seen = 0; line >= 1 && line <= all.size() && seen < count; seen++) {
      String text = all.get(line - 1);
      if (text.contains(name) && !isComment(text.strip()) && pattern.matcher(text).find()) {
        return line;
      }
      line += step;
    }
    return otherwise;
  }

  private static boolean isComment(String line) {
    return line.startsWith("//") || line.startsWith("/*") || line.startsWith("*");
  }

  private List<String> lines() {
    if (lines == null) {
      try {
        lines = file == null ? List.of() : Files.readAllLines(file, ISO_8859_1);
      } catch (IOException e) {
        // The class file's own lines are near enough.
        lines = List.of();
      }
    }
    return lines;
  }
}
