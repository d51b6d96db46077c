package dev.idemlint.scanner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Reported;
import dev.idemlint.scanner.baseline.BaselineFile;
import dev.idemlint.scanner.baseline.FaultIdentity;
import dev.idemlint.scanner.baseline.Pairing;
import dev.idemlint.scanner.baseline.Snapshot;
import dev.idemlint.scanner.baseline.Snapshot.Occurrence;
import dev.idemlint.scanner.baseline.StaleEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The findings that a team accepts for now. Each file's configuration names its baseline. */
public final class Baselines {
  /**
   * What writing or pruning did. After an incomplete run it has done nothing.
   *
   * @param result as it stands with the baseline up to date
   * @param changed how many findings were accepted, or dropped as stale
   * @param unjudged how many were kept because this run saw too little to tell if they are gone
   */
  public record Update(ScanResult result, List<Path> files, int changed, int unjudged) {}

  /** A run set against one baseline. The faults are as they stand today. */
  private record Sifted(
      List<Reported> accepted,
      List<FaultIdentity> acceptedFaults,
      List<FaultIdentity> newFaults,
      List<FaultIdentity> undecided,
      List<FaultIdentity> stale,
      List<FaultIdentity> unjudged) {}

  private final ScanRequest request;
  private final ProjectFiles files;
  private final Map<Path, List<FaultIdentity>> byFile = new TreeMap<>();

  Baselines(ScanRequest request, ProjectFiles files) throws ConfigurationException {
    this.request = request;
    this.files = files;
    for (Configuration configuration : request.configurations().all()) {
      Path file = configuration.baseline();
      if (file != null && !byFile.containsKey(file)) {
        byFile.put(file, new BaselineFile(file).read());
      }
    }
  }

  /** Scans, and accepts all that is found. A file that is no baseline is refused and left alone. */
  public static Update write(Path file, ScanRequest request, Consumer<String> progress)
      throws ConfigurationException, IOException {
    List<FaultIdentity> earlier =
        Files.exists(file) && Files.size(file) > 0 ? new BaselineFile(file).read() : List.of();
    try (Scanner scanner = new Scanner(request.withBaseline(null), progress, false)) {
      ScanResult result = scanner.scan();
      if (!result.isComplete()) {
        return new Update(result, List.of(file), 0, 0);
      }
      Sifted sifted = scanner.baselines().sift(file, earlier, result.findings(), result);
      save(file, List.of(sifted.acceptedFaults(), sifted.newFaults(), sifted.unjudged()));
      return new Update(
          result.withAccepted(result.findings(), List.of()),
          List.of(file),
          result.findings().size(),
          sifted.unjudged().size());
    }
  }

  /** Scans, drops the entries of faults that are gone, and brings the others up to date. */
  public static Update prune(ScanRequest request, Consumer<String> progress)
      throws ConfigurationException, IOException {
    try (Scanner scanner = new Scanner(request, progress, false)) {
      ScanResult result = scanner.scanWithoutBaselines();
      Map<Path, Sifted> all = scanner.baselines().siftEach(result);
      List<Reported> accepted = new ArrayList<>();
      int dropped = 0;
      int unjudged = 0;
      for (Map.Entry<Path, Sifted> baseline : all.entrySet()) {
        Sifted sifted = baseline.getValue();
        accepted.addAll(sifted.accepted());
        if (result.isComplete()) {
          save(
              baseline.getKey(),
              List.of(sifted.acceptedFaults(), sifted.undecided(), sifted.unjudged()));
          dropped += sifted.stale().size();
          unjudged += sifted.unjudged().size();
        }
      }
      return new Update(
          result.withAccepted(accepted, List.of()), List.copyOf(all.keySet()), dropped, unjudged);
    }
  }

  ScanResult applyTo(ScanResult result) {
    if (byFile.isEmpty()) {
      return result;
    }
    List<Reported> accepted = new ArrayList<>();
    Map<FaultIdentity, Integer> counts = new LinkedHashMap<>();
    for (Sifted sifted : siftEach(result).values()) {
      accepted.addAll(sifted.accepted());
      sifted.stale().forEach(fault -> counts.merge(fault, 1, Integer::sum));
    }
    List<StaleEntry> stale = new ArrayList<>();
    counts.forEach((fault, count) -> stale.add(new StaleEntry(fault, count)));
    return result.withAccepted(accepted, stale);
  }

  private Map<Path, Sifted> siftEach(ScanResult result) {
    Map<Path, Sifted> all = new TreeMap<>();
    byFile.forEach(
        (file, entries) -> {
          List<Reported> own = new ArrayList<>(result.findings());
          own.removeIf(
              it ->
                  !file.equals(
                      request.configurations().known(it.finding().place().path()).baseline()));
          all.put(file, sift(file, entries, own, result));
        });
    return all;
  }

  private Sifted sift(
      Path file, List<FaultIdentity> entries, List<Reported> findings, ScanResult result) {
    Snapshot now = new Snapshot(result.sources()::text);
    List<Occurrence> today = findings.stream().map(it -> now.of(it.finding())).toList();
    Pairing pairing = new Pairing(entries, today, now);
    Sifted sifted =
        new Sifted(
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            pairing.undecided().stream().map(entries::get).toList(),
            new ArrayList<>(),
            new ArrayList<>());
    for (int i = 0; i < findings.size(); i++) {
      if (pairing.earlierOf(i) < 0) {
        sifted.newFaults().add(today.get(i).fault());
      } else {
        sifted.accepted().add(findings.get(i));
        sifted.acceptedFaults().add(today.get(i).fault());
      }
    }
    Coverage coverage = new Coverage(request, files, result, now, file);
    for (int index : pairing.gone()) {
      FaultIdentity fault = entries.get(index);
      (coverage.wouldHaveFound(fault) ? sifted.stale() : sifted.unjudged()).add(fault);
    }
    return sifted;
  }

  private static void save(Path file, List<List<FaultIdentity>> faults) throws IOException {
    String text = new BaselineFile(file).text(faults.stream().flatMap(List::stream).toList());
    AtomicFile.write(file, text.getBytes(UTF_8));
  }
}
