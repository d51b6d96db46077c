package dev.idemlint.core.fix;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Repair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns findings' repairs into edits. Each fix of one planner is right alone, and together with any
 * of its others.
 */
public final class FixPlanner {
  private final Function<String, @Nullable SourceTree> reader;
  private final Map<String, Optional<SourceTree>> files = new HashMap<>();
  private final Map<Finding, Optional<Fix>> planned = new HashMap<>();
  private final Map<String, List<TextEdit>> editsByPath = new HashMap<>();
  private final LocalNames names = new LocalNames();

  /**
   * Makes a planner for one state of the sources.
   *
   * @param reader gives the file at a path, or null if there is none that parses
   */
  public FixPlanner(Function<String, @Nullable SourceTree> reader) {
    this.reader = reader;
  }

  public Optional<Fix> fix(Finding finding) {
    if (finding.repair() == null || finding.place().column() == 0) {
      return Optional.empty();
    }
    return planned.computeIfAbsent(
        finding,
        key -> file(key.place().path()).flatMap(file -> plan(file, key)).filter(this::reserve));
  }

  /**
   * The changes that end a finding by changing a signature, one for each file. They are made
   * together or not at all, and only where a person asks for them.
   */
  public List<Fix> refactoring(Finding finding) {
    return finding.repair() instanceof Repair.AddKeyParameter repair
            && repair.method().column() != 0
        ? KeyParameter.plan(repair, path -> file(path).filter(file -> !file.isKotlin()))
        : List.of();
  }

  private Optional<Fix> plan(SourceTree file, Finding finding) {
    if (finding.repair() instanceof Repair.Hoist hoist) {
      return Hoisting.plan(file, finding, hoist, new Callees(file, finding, this::file), names);
    }
    if (finding.repair() instanceof Repair.AddKey addition) {
      return KeyAddition.plan(file, addition, names);
    }
    if (finding.repair() instanceof Repair.AddException addition && !file.isKotlin()) {
      return AbortOnEdit.plan(file, finding.place(), addition);
    }
    return Optional.empty();
  }

  private boolean reserve(Fix fix) {
    List<TextEdit> taken = editsByPath.computeIfAbsent(fix.path(), path -> new ArrayList<>());
    return fix.edits().stream().noneMatch(edit -> taken.stream().anyMatch(edit::overlaps))
        && taken.addAll(fix.edits());
  }

  private Optional<SourceTree> file(String path) {
    return files.computeIfAbsent(path, key -> Optional.ofNullable(reader.apply(key)));
  }
}
