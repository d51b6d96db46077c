package dev.idemlint.scanner.baseline;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.scanner.Sources;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stays the same of a finding when lines move or the file is formatted again. Baselines store
 * it, so the way it is made is part of their format.
 *
 * @param path absolute, as in a place
 * @param code the marked code without white space and comments; empty for compiled code
 */
public record Fault(String path, String member, String rule, String code)
    implements Comparable<Fault> {
  private static final int LONGEST_CODE = 120;
  // Strings come first, so that the slashes of a URL do not start a comment.
  private static final Pattern STRING_OR_COMMENT =
      Pattern.compile("(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'\\\\?.')|//[^\\n]*|/\\*(?s:.*?)\\*/");
  private static final Pattern WHITE_SPACE = Pattern.compile("\\s+");

  public static Fault of(Finding finding, Sources sources) {
    Matcher tokens = STRING_OR_COMMENT.matcher(sources.code(finding.place()));
    String code = WHITE_SPACE.matcher(tokens.replaceAll("$1")).replaceAll("");
    int kept = Math.min(LONGEST_CODE, code.codePointCount(0, code.length()));
    return new Fault(
        finding.place().path(),
        finding.member(),
        finding.rule().id(),
        code.substring(0, code.offsetByCodePoints(0, kept)));
  }

  @Override
  public int compareTo(Fault other) {
    int order = path.replace('\\', '/').compareTo(other.path.replace('\\', '/'));
    order = order != 0 ? order : member.compareTo(other.member);
    order = order != 0 ? order : rule.compareTo(other.rule);
    return order != 0 ? order : code.compareTo(other.code);
  }
}
