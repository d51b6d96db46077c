package dev.idemlint.core.outline;

import dev.idemlint.core.fix.EditableText;
import dev.idemlint.core.ir.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A file cut into its members by brackets and keywords. It never fails, whatever the text. */
public final class Sections {
  private static final Section NONE = new Section("", "", List.of(), false, null);
  private static final Set<String> TYPE_KEYWORDS =
      Set.of("class", "interface", "enum", "record", "object");
  private static final Set<String> KOTLIN_DECLARATIONS =
      Set.of("fun", "val", "var", "class", "interface", "object");
  private static final Pattern GENERATED =
      Pattern.compile("@((javax|jakarta)\\.annotation\\.(processing\\.)?)?Generated\\(");

  private final EditableText text;
  private final boolean kotlin;
  private final List<Lexeme> lexemes;
  private final TreeMap<Integer, Section> byStart = new TreeMap<>();
  private final Deque<Section> types = new ArrayDeque<>();
  private boolean generated;
  private int first;

  public Sections(String path, String source) {
    this.text = new EditableText(path, source);
    this.kotlin = path.endsWith(".kt");
    this.lexemes = Lexeme.all(source);
    cut();
  }

  /** Whether a place lies in a top-level type that declares itself generated. */
  public static boolean isGenerated(Place place, String source) {
    return source.contains("Generated") && new Sections(place.path(), source).at(place).generated();
  }

  public Collection<Section> all() {
    return byStart.values();
  }

  public Section at(Place place) {
    Map.Entry<Integer, Section> found = byStart.floorEntry(start(place));
    return found == null ? NONE : found.getValue();
  }

  /** The section at a place, and the headers of the types around it. */
  public List<Section> around(Place place) {
    List<Section> all = new ArrayList<>();
    for (Section section = at(place); section != null; section = section.header()) {
      all.add(section);
    }
    return all;
  }

  public int start(Place place) {
    return text.start(place);
  }

  public int end(Place place) {
    return text.end(place);
  }

  private void cut() {
    String type = null;
    String method = "";
    boolean declared = false;
    for (int i = 0; i < lexemes.size(); i++) {
      String word = word(i);
      boolean qualified = word(i - 1).equals(".") || word(i - 1).equals(":");
      // Kotlin ends no declaration with a mark, so the next one ends it.
      boolean declares = kotlin && !qualified && KOTLIN_DECLARATIONS.contains(word);
      if (declared && (declares || (word.equals("@") && type == null))) {
        finish(i, method);
        type = null;
        method = "";
        declared = false;
      }
      declared |= declares;
      if (word.equals("@") && !word(i + 1).equals("interface")) {
        i = endOfAnnotation(i);
      } else if (!qualified && method.isEmpty() && introducesType(i)) {
        type = word(i + 1).equals("{") ? "" : word(i + 1);
      } else if (word.equals("(")) {
        method = method.isEmpty() && type == null && !isInitialiser(i) ? word(i - 1) : method;
        i = closing(i);
      } else if (word.equals("{") && type != null) {
        generated = types.isEmpty() ? isMarked(i) : generated;
        types.push(finish(i + 1, type.isEmpty() ? enclosingType() : type, ""));
      } else if (word.equals("{")) {
        i = closing(i);
        if (!continues(word(i + 1))) {
          finish(i + 1, method);
        }
      } else if (word.equals(";") || word.equals("}")) {
        finish(i + 1, method);
        if (word.equals("}")) {
          types.poll();
          generated &= !types.isEmpty();
        }
      }
      if (first > i) {
        type = null;
        method = "";
        declared = false;
      }
    }
    finish(lexemes.size(), method);
  }

  private boolean isInitialiser(int bracket) {
    int depth = 0;
    for (int i = first; i < bracket; i++) {
      depth += word(i).equals("(") ? 1 : word(i).equals(")") ? -1 : 0;
      if (depth == 0 && word(i).equals("=")) {
        return true;
      }
    }
    return false;
  }

  private boolean introducesType(int at) {
    String next = word(at + 1);
    return TYPE_KEYWORDS.contains(word(at))
        && (next.equals("{") || (!next.isEmpty() && Lexeme.isName(next)))
        && !TYPE_KEYWORDS.contains(next);
  }

  /** A function whose body is an expression can go on after a block. */
  private static boolean continues(String next) {
    return Set.of(".", "?", ";", "catch", "finally", "else").contains(next);
  }

  private boolean isMarked(int brace) {
    StringBuilder header = new StringBuilder();
    for (Lexeme lexeme : lexemes.subList(first, brace)) {
      header.append(lexeme.text().startsWith("\"") ? "" : lexeme.text());
    }
    return GENERATED.matcher(header).find();
  }

  private int endOfAnnotation(int sign) {
    int last = sign + 1;
    while (word(last + 1).equals(".") || word(last + 1).equals(":")) {
      last += 2;
    }
    return word(last + 1).equals("(") ? closing(last + 1) : last;
  }

  private int closing(int opening) {
    int depth = 0;
    for (int i = opening; i < lexemes.size(); i++) {
      switch (word(i)) {
        case "(", "{" -> depth++;
        case ")", "}" -> depth--;
        default -> {}
      }
      if (depth == 0) {
        return i;
      }
    }
    return lexemes.size() - 1;
  }

  private void finish(int end, String method) {
    if (first < end) {
      finish(end, enclosingType(), method);
    }
  }

  private Section finish(int end, String type, String method) {
    Section section =
        new Section(type, method, lexemes.subList(first, end), generated, types.peek());
    byStart.put(lexemes.get(first).start(), section);
    first = end;
    return section;
  }

  private String enclosingType() {
    return types.isEmpty() ? "" : types.element().type();
  }

  private String word(int at) {
    return at >= 0 && at < lexemes.size() ? lexemes.get(at).text() : "";
  }
}
