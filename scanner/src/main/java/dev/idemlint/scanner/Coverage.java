package dev.idemlint.scanner;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.scanner.ProjectFiles.Role;
import dev.idemlint.scanner.baseline.CodeSite;
import dev.idemlint.scanner.baseline.FaultIdentity;
import dev.idemlint.scanner.baseline.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells whether a run saw enough of the code to say that an accepted fault is gone. */
final class Coverage {
  private final ScanRequest request;
  private final ProjectFiles files;
  private final ScanResult result;
  private final Snapshot now;
  private final Path baseline;
  private final Map<Path, Boolean> wholeByTop = new HashMap<>();

  Coverage(
      ScanRequest request, ProjectFiles files, ScanResult result, Snapshot now, Path baseline) {
    this.request = request;
    this.files = files;
    this.result = result;
    this.now = now;
    this.baseline = baseline.toAbsolutePath().normalize();
  }

  boolean wouldHaveFound(FaultIdentity fault) {
    if (!result.isComplete() || !wasLookedFor(fault)) {
      return false;
    }
    CodeSite send = fault.send();
    if (send == null) {
      // Version 1 does not say which other files a fault needs.
      return (files.isSource(fault.path()) && !now.hasPlainCode(fault.marked()))
          || hasReadAllAround(List.of(fault.path()));
    }
    List<String> paths = new ArrayList<>(fault.through());
    paths.add(fault.path());
    if (send.shape().isEmpty()) {
      return !(request.classPath().isEmpty() && files.compiled().isEmpty())
          && hasReadAllAround(paths);
    }
    paths.add(send.path());
    // A part that does not even see the payment may lack a constant or a type from elsewhere.
    return (paths.stream().allMatch(files::isSource) && seesPaymentIn(send.path()))
        || hasReadAllAround(paths);
  }

  private boolean wasLookedFor(FaultIdentity fault) {
    Configuration configuration = request.configurations().known(fault.path());
    for (Rule rule : Rule.values()) {
      if (rule.id().equals(fault.rule()) && configuration.severity(rule) == Severity.OFF) {
        return false;
      }
    }
    Path governing = configuration.baseline();
    return (governing == null || governing.toAbsolutePath().normalize().equals(baseline))
        && (files.isSeenInContext(fault.path()) || isDeleted(fault.path()));
  }

  private boolean isDeleted(String path) {
    return !path.contains("!/") && Files.notExists(Path.of(path)) && Walk.isSource(path);
  }

  private boolean seesPaymentIn(String path) {
    for (PaymentWrite write : result.paymentWrites()) {
      if (write.place().path().equals(path)
          || write.trace().stream().anyMatch(step -> step.place().path().equals(path))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the run had all production code of the folder that holds the baseline and these. */
  private boolean hasReadAllAround(List<String> paths) {
    Path top = baseline.resolveSibling("");
    for (String path : paths) {
      if (!files.isSource(path) && !isDeleted(path)) {
        return false;
      }
      while (top.getParent() != null && !Path.of(path).startsWith(top)) {
        top = top.getParent();
      }
    }
    // A baseline that is kept outside the checkout is about no more than the checkout.
    Path repository = result.repository();
    return wholeByTop.computeIfAbsent(
        repository != null && repository.startsWith(top) ? repository : top, this::hasReadAllOf);
  }

  private boolean hasReadAllOf(Path top) {
    if (request.roots().stream().anyMatch(root -> top.startsWith(root.path()))) {
      return true;
    }
    try {
      ProjectFiles all =
          ProjectFiles.collect(
              request
                  .withRoots(List.of(Root.named(top)))
                  .withTests(false)
                  .withFilter(path -> true));
      return Stream.concat(all.javaFiles().stream(), all.kotlinFiles().stream())
          .map(Path::toString)
          .allMatch(path -> files.isSource(path) || all.role(path) != Role.FOUND);
    } catch (ConfigurationException e) {
      return false;
    }
  }
}
