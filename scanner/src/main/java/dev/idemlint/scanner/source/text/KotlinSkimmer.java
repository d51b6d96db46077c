package dev.idemlint.scanner.source.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gathers the words, literals and top-level names of Kotlin without parsing it. Every byte of a
 * project's Kotlin passes through here. It never fails.
 */
public final class KotlinSkimmer {
  private static final String RAW = "\"\"\"";
  private static final int IMPORT = "import".hashCode();
  private static final int WORD = -2;
  private static final int LITERAL = -3;
  private static final Pattern FACADE =
      Pattern.compile("JvmName\\s*\\(\\s*(?:name\\s*=\\s*)?\"(\\w+)\"");

  /** What the next top-level word would be. */
  private enum Awaited {
    NOTHING,
    PACKAGE,
    CLASS,
    ALIAS,
    MEMBER
  }

  private final String text;
  private final int limit;
  private final Words.Collector words;
  private final List<String> names = new ArrayList<>();
  private final StringBuilder packageName = new StringBuilder();

  /** The depths at which a class's header is open. */
  private final BitSet headers = new BitSet();

  /** For each open string template, the depth around it and whether its string is raw. */
  private final Deque<int[]> templates = new ArrayDeque<>();

  private int at;
  private int depth;
  private int deepest;
  private int angles;
  private int last;
  private int beforeLast;
  private int lastHash;
  private int dottedHash;
  private boolean inPackageName;
  private boolean inImport;
  private int fileHeaderEnd;
  private String candidate = "";
  private Awaited awaited = Awaited.NOTHING;

  private KotlinSkimmer(String text, int from, int to) {
    this.text = text;
    this.at = from;
    this.limit = to;
    this.words = new Words.Collector(to - from);
    while (at < limit) {
      step();
    }
    settle();
  }

  /** The names are of all that the file declares at its top level, and last that of its facade. */
  public static FileDigest digest(String text, String fileName) {
    KotlinSkimmer skimmer = new KotlinSkimmer(text, 0, text.length());
    Words words = skimmer.words.finish();
    skimmer.names.add(facade(text.substring(0, skimmer.fileHeaderEnd), fileName));
    return new FileDigest(skimmer.packageName.toString(), skimmer.names, false, words);
  }

  public static Words words(String text, int from, int to) {
    return new KotlinSkimmer(text, from, to).words.finish();
  }

  public static int deepestNesting(String text) {
    return new KotlinSkimmer(text, 0, text.length()).deepest;
  }

  private static String facade(String fileHeader, String fileName) {
    String stem = fileName.substring(0, fileName.lastIndexOf('.'));
    StringBuilder name = new StringBuilder();
    for (int i = 0; i < stem.length(); i++) {
      char letter = i == 0 ? Character.toUpperCase(stem.charAt(0)) : stem.charAt(i);
      name.append(Character.isLetterOrDigit(letter) ? letter : '_');
    }
    Matcher given = fileHeader.contains("JvmName") ? FACADE.matcher(fileHeader) : null;
    if (given == null || !given.find()) {
      return name + "Kt";
    }
    return fileHeader.contains("JvmMultifileClass")
        ? given.group(1) + "__" + name + "Kt"
        : given.group(1);
  }

  private void step() {
    char next = text.charAt(at);
    if (next <= ' ') {
      at++;
    } else if (isLetter(next)) {
      int start = at;
      word(start, skipLetters());
    } else if (next == '`' && closing('`') > 0) {
      int start = at + 1;
      at = closing('`') + 1;
      word(start, at - 1);
    } else if (next == '"') {
      boolean raw = text.startsWith(RAW, at);
      at += raw ? RAW.length() : 1;
      string(raw, last == '+' && beforeLast == WORD);
    } else if (next == '\'' && closing('\'') > 0) {
      at = closing('\'') + 1;
      passed(LITERAL);
    } else if (next == '/' && text.startsWith("//", at)) {
      while (at < limit && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
        at++;
      }
    } else if (next == '/' && text.startsWith("/*", at)) {
      skipComment();
    } else {
      at++;
      mark(next);
    }
  }

  private static boolean isLetter(char character) {
    int lower = character | 0x20;
    return (lower >= 'a' && lower <= 'z')
        || (character >= '0' && character <= '9')
        || character == '_'
        || character > 0x7F;
  }

  private int skipLetters() {
    while (at < limit && isLetter(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** Where the quote that opens here closes on its line, or -1. */
  private int closing(char quote) {
    for (int i = at + 1; i < limit && text.charAt(i) != '\n'; i++) {
      if (text.charAt(i) == quote) {
        return i;
      }
      i += text.charAt(i) == '\\' ? 1 : 0;
    }
    return -1;
  }

  private void skipComment() {
    int open = 0;
    do {
      char next = text.charAt(at);
      int change =
          next == '/' && text.startsWith("/*", at)
              ? 1
              : next == '*' && text.startsWith("*/", at) ? -1 : 0;
      open += change;
      at += change == 0 ? 1 : 2;
    } while (open > 0 && at < limit);
  }

  /** Reads on to the string's end, or into the code of a template. */
  private void string(boolean raw, boolean afterValue) {
    int start = at;
    boolean appended = afterValue;
    while (at < limit) {
      char next = text.charAt(at);
      boolean ends =
          raw
              ? next == '"' && text.startsWith(RAW, at) && !text.startsWith(RAW, at + 1)
              : next == '"' || next == '\n';
      boolean template =
          next == '$'
              && at + 1 < limit
              && (text.charAt(at + 1) == '{' || isLetter(text.charAt(at + 1)));
      if (!ends && !template) {
        at += next == '\\' && !raw ? 2 : 1;
        continue;
      }
      words.addLiteral(text.substring(start, at).getBytes(UTF_8), appended);
      at += ends && raw ? RAW.length() : 1;
      if (ends) {
        break;
      } else if (text.charAt(at) == '{') {
        at++;
        templates.push(new int[] {depth, raw ? 1 : 0});
        deepest = Math.max(deepest, ++depth);
        break;
      }
      int name = at;
      words.addWord(text.substring(name, skipLetters()).hashCode(), Words.Use.ANY);
      start = at;
      appended = true;
    }
    passed(LITERAL);
  }

  private void mark(char mark) {
    if (depth == 0 && awaited == Awaited.MEMBER) {
      angles += mark == '<' ? 1 : mark == '>' && last != '-' ? -1 : 0;
      if (mark == '.' || mark == '<') {
        candidate = "";
      } else if (angles == 0 && !candidate.isEmpty() && mark != '?') {
        settle();
      }
    }
    if (mark == '(' || mark == '{' || mark == '[') {
      headers.set(depth, mark != '{' && headers.get(depth));
      deepest = Math.max(deepest, ++depth);
      headers.clear(depth);
    } else if (mark == ')' || mark == '}' || mark == ']') {
      depth = Math.max(0, depth - 1);
      if (!templates.isEmpty() && templates.getFirst()[0] == depth) {
        string(templates.pop()[1] == 1, true);
        return;
      }
    }
    passed(mark);
  }

  private void word(int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + text.charAt(i);
    }
    words.addWord(hash, Words.Use.ANY);
    if (headers.get(depth)) {
      words.addWord(hash, Words.Use.BUILT_ON);
    }
    if (last != '.' && text.charAt(start) <= 'Z') {
      words.addWord(hash, Words.Use.BARE);
    }
    boolean quoted = end < at;
    boolean selected = last == '.' || (last == ':' && beforeLast == ':');
    String keyword =
        quoted || selected || !mayBeKeyword(start, end) ? "" : text.substring(start, end);
    qualify(hash, start, end, keyword);
    if ((last == ':' && beforeLast == ':') || mayBeCalled()) {
      words.addWord(hash, Words.Use.CALLED);
    }
    if (depth == 0) {
      topLevel(start, end, keyword);
    }
    switch (keyword) {
      case "class", "interface", "object" -> headers.set(depth);
      case "fun", "val", "var" -> headers.clear(depth);
      // An alias may stand among supertypes.
      case "as" -> words.addWord(lastHash, Words.Use.BUILT_ON);
      default -> {}
    }
    lastHash = hash;
    passed(WORD);
  }

  /** Notes a dotted name as far as its first capital, so that a package is known as a whole. */
  private void qualify(int hash, int start, int end, String keyword) {
    boolean capital = text.charAt(start) <= 'Z';
    if (last != '.') {
      inImport = keyword.equals("import") || (inImport && last == WORD && lastHash == IMPORT);
      inPackageName = true;
      dottedHash = hash;
    } else if (inPackageName) {
      int scaled = 31 * dottedHash + '.';
      for (int i = start; i < end; i++) {
        scaled *= 31;
      }
      dottedHash = scaled + hash;
      words.addWord(dottedHash, Words.Use.QUALIFIED);
    }
    inPackageName &= !capital && (last != '.' || beforeLast == WORD);
    if (inImport && capital) {
      words.addWord(hash, Words.Use.IMPORTED);
    }
  }

  /** Arguments, a lambda or a second operand follow, and nothing that would make it a variable. */
  private boolean mayBeCalled() {
    int next = at;
    while (next < limit && text.charAt(next) <= ' ') {
      next++;
    }
    return next < limit && ".,)]}=:?;[".indexOf(text.charAt(next)) < 0;
  }

  private boolean mayBeKeyword(int start, int end) {
    return end - start <= "interface".length() && "acfioptv".indexOf(text.charAt(start)) >= 0;
  }

  private void topLevel(int start, int end, String keyword) {
    if (awaited == Awaited.PACKAGE && (packageName.isEmpty() || last == '.')) {
      packageName.append(packageName.isEmpty() ? "" : ".").append(text, start, end);
      return;
    }
    Awaited next =
        switch (keyword) {
          case "package" -> Awaited.PACKAGE;
          case "class", "interface", "object" -> Awaited.CLASS;
          case "typealias" -> Awaited.ALIAS;
          case "fun", "val", "var" -> Awaited.MEMBER;
          default -> Awaited.NOTHING;
        };
    if (fileHeaderEnd == 0 && (next != Awaited.NOTHING || keyword.equals("import"))) {
      fileHeaderEnd = start;
    }
    if (next != Awaited.NOTHING || !candidate.isEmpty() || awaited == Awaited.PACKAGE) {
      settle();
      awaited = next;
    } else if (awaited != Awaited.NOTHING && angles == 0) {
      candidate = text.substring(start, end);
      if (awaited != Awaited.MEMBER) {
        settle();
      }
    }
  }

  /** Takes the last word for a declaration's name, since no dot made it a receiver. */
  private void settle() {
    if (!candidate.isEmpty()) {
      names.add(candidate);
      Words.Use use =
          awaited == Awaited.CLASS
              ? Words.Use.CLASS
              : awaited == Awaited.ALIAS ? Words.Use.ALIAS : Words.Use.MEMBER;
      words.addWord(candidate.hashCode(), use);
    }
    candidate = "";
    angles = 0;
    awaited = Awaited.NOTHING;
  }

  private void passed(int kind) {
    beforeLast = last;
    last = kind;
  }
}
