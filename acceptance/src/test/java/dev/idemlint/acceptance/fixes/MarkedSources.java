package dev.idemlint.acceptance.fixes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.acceptance.Libraries;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.fix.EditableText;
import dev.idemlint.core.fix.Fix;
import dev.idemlint.core.fix.TextEdit;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.Sources;
import dev.idemlint.scanner.fix.SourceFixes;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.ToolProvider;

/**
 * Sources in which «marks» show the places of a repair, so that edits are tested without a scan.
 */
final class MarkedSources {
  private final Map<String, String> texts = new LinkedHashMap<>();
  private final List<Place> marks = new ArrayList<>();

  MarkedSources add(String path, String marked) {
    EditableText source = new EditableText(path, marked.replaceAll("[«»]", ""));
    texts.put(path, source.text());
    int removed = 0;
    for (int open = marked.indexOf('«'); open >= 0; open = marked.indexOf('«', open + 1)) {
      marks.add(source.place(open - removed, marked.indexOf('»', open) - removed - 1));
      removed += 2;
    }
    return this;
  }

  /** In the order in which they were written. */
  List<Place> marks() {
    return marks;
  }

  String text(String path) {
    return texts.get(path);
  }

  /** Makes the edits that {@code --fix} would make, and tells whether there were any. */
  boolean fix(Place place, Repair repair) {
    return apply(fixes().fix(finding(place, repair)).stream().toList());
  }

  /** Makes the edits that only an editor offers, and tells whether there were any. */
  boolean refactor(Place place, Repair repair) {
    return apply(fixes().refactoring(finding(place, repair)));
  }

  void assertCompileIn(Path folder) throws IOException {
    String libraries =
        Libraries.jars().stream().map(Path::toString).collect(joining(File.pathSeparator));
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-cp", libraries, "-d", folder.toString()));
    for (String path : texts.keySet()) {
      arguments.add(Files.writeString(folder.resolve(path), text(path)).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertThat(status).as(errors.toString(UTF_8)).isZero();
  }

  private SourceFixes fixes() {
    return new SourceFixes(new Sources(path -> Optional.ofNullable(texts.get(path))));
  }

  private static Finding finding(Place place, Repair repair) {
    return new Finding(Rule.MISSING_IDEMPOTENCY_KEY, place, "", "", "", List.of(), repair);
  }

  private boolean apply(List<Fix> fixes) {
    fixes.forEach(fix -> texts.put(fix.path(), TextEdit.apply(fix.edits(), text(fix.path()))));
    return !fixes.isEmpty();
  }
}
