package dev.idemlint.scanner;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Configurations;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.scanner.baseline.Baseline;
import dev.idemlint.scanner.baseline.Fault;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Sets each finding against the baseline that its file's configuration names. */
final class Baselines {
  private final Configurations configurations;
  private final ProjectFiles files;
  private final List<Root> roots;
  private final Map<Path, Baseline> byFile = new TreeMap<>();

  Baselines(ScanRequest request, ProjectFiles files) throws ConfigurationException {
    this.configurations = request.configurations();
    this.files = files;
    this.roots = request.roots();
    for (Configuration configuration : configurations.all()) {
      Path file = configuration.baseline();
      if (file != null && !byFile.containsKey(file)) {
        byFile.put(file, Baseline.read(file));
      }
    }
  }

  ScanResult sift(ScanResult result) {
    List<Reported> accepted = new ArrayList<>();
    List<Baseline.Entry> stale = new ArrayList<>();
    byFile.forEach(
        (file, baseline) -> {
          List<Reported> own = new ArrayList<>(result.findings());
          own.removeIf(
              it -> !file.equals(configurations.known(it.finding().place().path()).baseline()));
          Baseline.Sifted sifted = baseline.sift(own, result.sources());
          accepted.addAll(sifted.accepted());
          stale.addAll(sifted.unmatched());
        });
    stale.removeIf(entry -> !result.isComplete() || !wasLookedFor(entry.fault()));
    return result.withAccepted(accepted, stale);
  }

  private boolean wasLookedFor(Fault fault) {
    for (Rule rule : Rule.values()) {
      if (rule.id().equals(fault.rule())
          && configurations.known(fault.path()).severity(rule) == Severity.OFF) {
        return false;
      }
    }
    Path path = Path.of(fault.path());
    return files.isSeenInContext(fault.path())
        || (Files.notExists(path) && roots.stream().anyMatch(root -> path.startsWith(root.path())));
  }
}
