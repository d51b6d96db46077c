package dev.idemlint.acceptance.catalogue;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Generates {@code docs/supported.md} from the catalogue; {@code -Dupdate} writes it. */
class SupportedPageTest {
  private static final Path PAGE = Path.of("../docs/supported.md");

  private static final String INTRODUCTION =
      """
      <!-- Generated from core/src/main/catalogue: mvn test -pl acceptance -am -Dupdate -->
      # Supported libraries

      What idemlint knows without configuration. Add your own calls and annotations in
      [`idemlint.toml`](configuration.md), and see [limits](limits.md) for what it cannot see.

      `Type#method` is a call, `#new` a constructor and `@Type` an annotation. `{a,b}` stands for
      either, and `*` for any text. A test checks these names against the libraries' jars, except
      [those that it has no jar for](../acceptance/src/test/resources/unconfirmed-names.txt).
      """;

  private record Section(String title, List<Kind> kinds) {}

  private static final List<Section> SECTIONS =
      List.of(
          new Section("Payment writes", List.of(Kind.PAYMENT, Kind.ENDPOINT)),
          new Section("Providers' webhooks", List.of(Kind.WEBHOOK)),
          new Section("Calls that set a key", List.of(Kind.KEY)),
          new Section(
              "Names of key headers and body fields", List.of(Kind.HEADER_NAME, Kind.BODY_KEY)),
          new Section("Ways to set a header", List.of(Kind.HEADER, Kind.HEADER_PARAMETER)),
          new Section("Header providers and interceptors", List.of(Kind.PROVIDER)),
          new Section("Retries", List.of(Kind.RETRY)),
          new Section("HTTP clients' own retries", List.of(Kind.RESEND)),
          new Section("Fallbacks", List.of(Kind.FALLBACK)),
          new Section("Scheduled jobs and start-up", List.of(Kind.SCHEDULE)),
          new Section("Listeners and activities", List.of(Kind.LISTENER)),
          new Section("Endpoints and agents' tools", List.of(Kind.HANDLER)),
          new Section("Transactions", List.of(Kind.TRANSACTION)),
          new Section("Configuration files and keys", List.of(Kind.SETTING)),
          new Section("Forks", List.of(Kind.FORK)),
          new Section("Fresh values", List.of(Kind.FRESH)));

  @Test
  void thePageIsUpToDate() throws IOException {
    String page =
        INTRODUCTION
            + providers()
            + SECTIONS.stream().map(SupportedPageTest::table).collect(joining());
    if (System.getProperty("update") != null) {
      Files.writeString(PAGE, page);
    }
    assertThat(Files.readString(PAGE))
        .as("run this test with -Dupdate")
        .isEqualToNormalizingNewlines(page);
  }

  private static String providers() {
    StringBuilder table = new StringBuilder("\n## Providers\n\n");
    table.append(
        "A provider's endpoints count where the URL has one of its hosts or, if the code\n");
    table.append(
        "shows no host, where the class or client has its name. An empty cell is not known.\n\n");
    table.append(
        "| Provider | Hosts | Key headers | Longest key | Kept for |\n|---|---|---|---|---|\n");
    for (Entry entry : Catalogue.builtIn().entries(Kind.VENDOR)) {
      List<String> cells =
          List.of(
              entry.text(Attribute.NAME),
              written(entry, Attribute.HOST, "`").collect(joining("<br>")),
              entry.flag(Attribute.KEYLESS)
                  ? "offers no key"
                  : written(entry, Attribute.HEADERS, "`").collect(joining("<br>")),
              entry.text(Attribute.KEY_LENGTH),
              entry.text(Attribute.KEY_LIFETIME));
      table.append("| " + String.join(" | ", cells) + " |\n");
    }
    return table.toString();
  }

  private static String table(Section section) {
    Map<String, List<String>> byLibrary = new LinkedHashMap<>();
    for (Kind kind : section.kinds()) {
      for (Entry entry : Catalogue.builtIn().entries(kind)) {
        names(entry)
            .map(name -> name + remark(entry))
            .forEach(
                name ->
                    byLibrary
                        .computeIfAbsent(entry.text(Attribute.LIBRARY), unused -> new ArrayList<>())
                        .add(name));
      }
    }
    StringBuilder table = new StringBuilder("\n## " + section.title() + "\n\n");
    table.append("| Library | Names |\n|---|---|\n");
    byLibrary.forEach(
        (library, names) ->
            table.append(
                "| "
                    + library
                    + " | "
                    + names.stream().distinct().collect(joining("<br>"))
                    + " |\n"));
    return table.toString();
  }

  private static Stream<String> names(Entry entry) {
    if (entry.has(Attribute.PREFIX)) {
      return written(entry, Attribute.PREFIX, "keys under `");
    }
    return Stream.of(
            written(entry, Attribute.ANNOTATIONS, "`@"),
            written(entry, Attribute.CALLS, "`"),
            written(entry, Attribute.OVERRIDES, "implementations of `"),
            written(entry, Attribute.TYPES, "`"),
            written(entry, Attribute.NAMES, "`"),
            written(entry, Attribute.PATHS, "POST to `"))
        .flatMap(names -> names);
  }

  /** Leaves out the patterns for types that cannot be resolved, which belong to no library. */
  private static Stream<String> written(Entry entry, Attribute attribute, String opening) {
    return entry.texts(attribute).stream()
        .filter(name -> !name.startsWith("?"))
        .map(name -> opening + name.replace(",", ", ") + "`");
  }

  private static String remark(Entry entry) {
    List<String> remarks = new ArrayList<>();
    if (entry.flag(Attribute.KEY_OPTIONAL)) {
      remarks.add("only with a key");
    }
    if (entry.has(Attribute.REQUEST)) {
      remarks.add("of " + either(entry.texts(Attribute.REQUEST)));
    }
    if (entry.has(Attribute.ONLY_WITH)) {
      remarks.add("only with " + either(entry.texts(Attribute.ONLY_WITH)));
    }
    if (entry.has(Attribute.REFERENCE)) {
      remarks.add("keyed by " + either(entry.texts(Attribute.REFERENCE)));
    }
    if (entry.has(Attribute.LESSER_WITHOUT)) {
      remarks.add("moves no money twice without " + either(entry.texts(Attribute.LESSER_WITHOUT)));
    }
    if (entry.flag(Attribute.ONCE)) {
      remarks.add("safe to repeat");
    }
    if (entry.flag(Attribute.SUSPECTED)) {
      remarks.add("a fault is only suspected");
    }
    if (entry.has(Attribute.ON)) {
      remarks.add("on at " + either(entry.texts(Attribute.ON)));
    }
    if (entry.has(Attribute.FROM)) {
      remarks.add("from " + either(entry.texts(Attribute.FROM)));
    }
    if (entry.flag(Attribute.TOKEN)) {
      remarks.add("only under a retry");
    }
    List<String> with =
        entry.texts(Attribute.WITH).stream().filter(name -> name.contains(".")).toList();
    if (!with.isEmpty()) {
      remarks.add("with " + either(with));
    }
    if (entry.has(Attribute.NEEDS)) {
      remarks.add("built with " + either(entry.texts(Attribute.NEEDS)));
    }
    if (entry.has(Attribute.OFF)) {
      remarks.add("off at " + either(entry.texts(Attribute.OFF)));
    }
    return remarks.isEmpty() ? "" : " (" + String.join("; ", remarks) + ")";
  }

  private static String either(List<String> texts) {
    return texts.stream().collect(joining("` or `", "`", "`"));
  }
}
