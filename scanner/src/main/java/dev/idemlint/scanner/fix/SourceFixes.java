package dev.idemlint.scanner.fix;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.fix.EditableText;
import dev.idemlint.core.fix.Fix;
import dev.idemlint.core.fix.FixPlanner;
import dev.idemlint.core.fix.SourceTree;
import dev.idemlint.core.fix.SuppressionEdit;
import dev.idemlint.core.fix.TextEdit;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.Sources;
import dev.idemlint.scanner.kotlin.KotlinSyntaxView;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** The safe fixes for the findings of one run, planned on the text that the run read. */
public final class SourceFixes {
  private final Sources sources;
  private final Map<String, EditableText> texts = new HashMap<>();
  private final FixPlanner planner = new FixPlanner(path -> tree(path).orElse(null));

  public SourceFixes(Sources sources) {
    this.sources = sources;
  }

  /** The change that ends a finding, if one is safe. */
  public Optional<Fix> fix(Finding finding) {
    return planner.fix(finding);
  }

  /** The changes, one for each file, that end a finding by changing a signature; or none. */
  public List<Fix> refactoring(Finding finding) {
    return planner.refactoring(finding);
  }

  /** The change that suppresses a finding. */
  public Optional<Fix> suppression(Finding finding) {
    return tree(finding.place().path()).flatMap(file -> SuppressionEdit.of(file, finding));
  }

  /** The span that one of a fix's edits replaces. */
  public Place place(Fix fix, TextEdit edit) {
    return text(fix.path()).place(edit);
  }

  /** All the safe fixes for some findings, as changes to the files on disk. */
  public Patch patch(List<Finding> findings, Function<String, Charset> encodingOfPath) {
    Map<String, List<Finding>> byPath = new TreeMap<>();
    for (Finding finding : findings) {
      fix(finding)
          .ifPresent(
              fix -> byPath.computeIfAbsent(fix.path(), path -> new ArrayList<>()).add(finding));
    }
    Patch patch = new Patch();
    byPath.forEach(
        (path, fixed) -> {
          List<TextEdit> edits =
              fixed.stream().flatMap(each -> fix(each).orElseThrow().edits().stream()).toList();
          Charset encoding = encodingOfPath.apply(path);
          patch.add(
              path, fixed, () -> FileChange.of(Path.of(path), encoding, text(path).text(), edits));
        });
    return patch;
  }

  private Optional<SourceTree> tree(String path) {
    if (!(path.endsWith(".java") || path.endsWith(".kt")) || sources.text(path).isEmpty()) {
      return Optional.empty();
    }
    EditableText source = text(path);
    return source.isKotlin() ? KotlinSyntaxView.of(source) : SourceSyntaxView.of(source);
  }

  private EditableText text(String path) {
    return texts.computeIfAbsent(
        path, key -> new EditableText(key, sources.text(key).orElseThrow()));
  }
}
