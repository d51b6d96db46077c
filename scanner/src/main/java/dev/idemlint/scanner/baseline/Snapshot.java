package dev.idemlint.scanner.baseline;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.fix.EditableText;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.outline.Lexeme;
import dev.idemlint.core.outline.Section;
import dev.idemlint.core.outline.Sections;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** One version of the code, from which faults are read. */
public final class Snapshot {
  private static final int LONGEST_PLAIN_CODE = 120;
  // Strings come first, so that the slashes of a URL do not start a comment.
  private static final Pattern STRING_OR_COMMENT =
      Pattern.compile("(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'\\\\?.')|//[^\\r\\n]*|/\\*(?s:.*?)\\*/");

  /**
   * A fault as it stands in this version.
   *
   * @param places where it points, and its trace
   */
  public record Occurrence(
      FaultIdentity fault, Place marked, Place send, Place source, List<Place> places) {}

  private final Function<String, Optional<String>> texts;
  private final UnaryOperator<String> storedPath;
  private final Map<String, Sections> sections = new HashMap<>();
  private final Map<String, List<String>> fields = new HashMap<>();

  /** The function gives a file's text, or nothing if there is no such source. */
  public Snapshot(Function<String, Optional<String>> texts) {
    this(texts, UnaryOperator.identity());
  }

  /** For a copy of the code, whose faults are given the paths of the original. */
  public Snapshot(Function<String, Optional<String>> texts, UnaryOperator<String> storedPath) {
    this.texts = texts;
    this.storedPath = storedPath;
  }

  public Occurrence of(Finding finding) {
    return of(finding.rule().id(), finding.member(), finding.place(), finding.trace());
  }

  /** A payment is followed from one version to another as a fault of no rule. */
  public Occurrence of(PaymentWrite write) {
    return of("", write.member(), write.place(), write.trace());
  }

  /** The marked code as version 1 baselines and the reports' fingerprints have it. */
  public String plainCode(Place place) {
    if (place.column() == 0) {
      return "";
    }
    EditableText text = new EditableText(place.path(), texts.apply(place.path()).orElse(""));
    int start = text.start(place);
    String code = plain(text.text().substring(start, Math.max(start, text.end(place))));
    int kept = Math.min(LONGEST_PLAIN_CODE, code.codePointCount(0, code.length()));
    return code.substring(0, code.offsetByCodePoints(0, kept));
  }

  /** Whether the marked code of a version 1 entry is still in its file. */
  public boolean hasPlainCode(CodeSite site) {
    return plain(texts.apply(site.path()).orElse("")).contains(site.code());
  }

  /** Whether the member in which a site stood is still there. */
  boolean hasHome(CodeSite site) {
    return sectionsOf(site.path()).all().stream()
        .anyMatch(it -> it.type().equals(site.type()) && it.method().equals(site.method()));
  }

  Section sectionAt(Place place) {
    return sectionsOf(place.path()).at(place);
  }

  private Occurrence of(String rule, String member, Place marked, List<Step> trace) {
    List<Place> places = new ArrayList<>(List.of(marked));
    Place source = null;
    for (Step step : trace) {
      places.add(step.place());
      source = source == null && step.topic() == Step.Topic.SOURCE ? step.place() : source;
    }
    Place send = places.get(places.size() - 1);
    Set<String> through = new TreeSet<>();
    for (Place place : places) {
      if (texts.apply(place.path()).isPresent()) {
        through.add(storedPath.apply(place.path()));
      }
    }
    through.remove(storedPath.apply(marked.path()));
    through.remove(storedPath.apply(send.path()));
    FaultIdentity fault =
        new FaultIdentity(
            rule,
            member,
            site(marked, member),
            site(send, ""),
            source == null ? null : site(source, ""),
            List.copyOf(through));
    return new Occurrence(fault, marked, send, source == null ? marked : source, places);
  }

  private CodeSite site(Place place, String member) {
    String path = storedPath.apply(place.path());
    Sections file = sectionsOf(place.path());
    Section section = file.at(place);
    List<Lexeme> all = section.lexemes();
    if (all.isEmpty()) {
      // Where a jar lies differs from one machine to the next, and its name with each release.
      String name = new File(path).getName();
      return new CodeSite(path, name, member, "", "", "");
    }
    int start = file.start(place);
    int end = file.end(place);
    int from = (int) all.stream().filter(lexeme -> lexeme.start() < start).count();
    int to = (int) all.stream().filter(lexeme -> lexeme.start() < Math.max(start, end)).count();
    List<Lexeme> code = all.subList(Spellings.startOfChain(all, from), to);
    return new CodeSite(
        path,
        section.type(),
        section.method(),
        Spellings.join(Spellings.of(code, path)),
        code.size() > 1 && code.get(1).text().equals(".") ? typeOf(code.get(0).text(), place) : "",
        Spellings.shape(Spellings.of(all, path)));
  }

  /** From {@code Type name} or {@code name: Type}, in the member or among the fields. */
  private String typeOf(String variable, Place place) {
    List<String> words = new ArrayList<>(Spellings.of(sectionAt(place).lexemes(), place.path()));
    words.addAll(outsideMethods(place));
    boolean kotlin = place.path().endsWith(".kt");
    for (int i = 1; i + 2 < words.size(); i++) {
      String type = words.get(kotlin ? i + 2 : i - 1);
      if (words.get(i).equals(variable)
          && Character.isUpperCase(type.charAt(0))
          && (!kotlin || words.get(i + 1).equals(":"))) {
        return type;
      }
    }
    return "";
  }

  /** The words of the fields and type headers in a place's file. */
  List<String> outsideMethods(Place place) {
    return fields.computeIfAbsent(
        place.path(),
        path ->
            sectionsOf(path).all().stream()
                .filter(section -> section.method().isEmpty())
                .flatMap(section -> Spellings.of(section.lexemes(), path).stream())
                .toList());
  }

  private Sections sectionsOf(String path) {
    return sections.computeIfAbsent(path, key -> new Sections(path, texts.apply(path).orElse("")));
  }

  private static String plain(String code) {
    return STRING_OR_COMMENT.matcher(code).replaceAll("$1").replaceAll("\\s+", "");
  }
}
