package dev.idemlint.classfile.kotlin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Decodes the line numbers of inlined code, which Kotlin counts on past the end of the file. The
 * class's SMAP says where each was written (stratum Kotlin) and where it was called (KotlinDebug).
 */
final class SourceMap {
  private static final Pattern FILE = Pattern.compile("(?:\\+ )?(\\d{1,9}) (.*)");
  private static final Pattern LINES =
      Pattern.compile("(\\d{1,9})#(\\d{1,9})(?:,(\\d{1,9}))?:(\\d{1,9})(?:,(\\d{1,9}))?");

  /** Each of {@code count} source lines became {@code step} lines of code. */
  private record Range(boolean home, int source, int count, int code, int step) {}

  private final List<Range> written = new ArrayList<>();
  private final List<Range> called = new ArrayList<>();
  private final boolean isHome;

  /** Lines are mapped into {@code homeFile}, the source in which findings will point. */
  SourceMap(ClassNode type, @Nullable String homeFile) {
    isHome = Objects.equals(type.sourceFile, homeFile);
    List<Range> stratum = written;
    Map<String, String> files = new HashMap<>();
    for (String line : Objects.requireNonNullElse(type.sourceDebug, "").lines().toList()) {
      Matcher file = FILE.matcher(line);
      Matcher lines = LINES.matcher(line);
      if (line.equals("*S KotlinDebug")) {
        stratum = called;
      } else if (file.matches()) {
        files.put(file.group(1), file.group(2));
      } else if (lines.matches()) {
        boolean home = Objects.equals(files.get(lines.group(2)), homeFile);
        stratum.add(
            new Range(
                home, number(lines, 1), number(lines, 3), number(lines, 4), number(lines, 5)));
      }
    }
  }

  private static int number(Matcher matcher, int group) {
    return Integer.parseInt(Objects.requireNonNullElse(matcher.group(group), "1"));
  }

  /** Code with no line in the home file goes on with the line before it. */
  void apply(MethodNode method) {
    for (AbstractInsnNode node : method.instructions.toArray()) {
      if (node instanceof LineNumberNode number) {
        number.line = lineOf(number.line);
        if (number.line == 0) {
          method.instructions.remove(number);
        }
      }
    }
  }

  private int lineOf(int line) {
    if (written.isEmpty()) {
      return isHome ? line : 0;
    }
    int callSite = find(called, line);
    return callSite != 0 ? callSite : find(written, line);
  }

  private static int find(List<Range> ranges, int line) {
    for (Range range : ranges) {
      int offset = line - range.code;
      if (range.home && offset >= 0 && offset < (long) range.count * range.step) {
        return range.source + offset / range.step;
      }
    }
    return 0;
  }
}
