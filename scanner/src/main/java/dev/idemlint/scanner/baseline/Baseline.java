package dev.idemlint.scanner.baseline;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Reported;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The findings that a team accepts for now, so that only new ones fail a build. */
public final class Baseline {
  /** A fault, and how many copies of it there are. */
  public record Entry(Fault fault, int count) {}

  /**
   * Findings set against a baseline.
   *
   * @param unmatched the copies that it accepts and that were not found
   */
  public record Sifted(List<Reported> fresh, List<Reported> accepted, List<Entry> unmatched) {}

  private final SortedMap<Fault, Integer> counts;

  private Baseline(SortedMap<Fault, Integer> counts) {
    this.counts = counts;
  }

  public static Baseline empty() {
    return new Baseline(new TreeMap<>());
  }

  public static Baseline read(Path file) throws ConfigurationException {
    return new Baseline(new BaselineFile(file).read());
  }

  /**
   * Accepts all that a run found, and returns how many findings that is.
   *
   * @throws IOException also if the run was incomplete
   */
  public static int write(Path file, ScanResult result) throws IOException {
    List<Reported> all = new ArrayList<>(result.findings());
    all.addAll(result.baselined());
    save(file, result, count(faults(all, result.sources())));
    return all.size();
  }

  /** Drops the entries that the run found stale, accepts nothing new, and returns how many went. */
  public static int prune(Path file, ScanResult result) throws IOException, ConfigurationException {
    SortedMap<Fault, Integer> counts = read(file).counts;
    int dropped = 0;
    for (Entry stale : result.staleEntries()) {
      counts.merge(stale.fault(), -stale.count(), Integer::sum);
      dropped += stale.count();
    }
    counts.values().removeIf(count -> count <= 0);
    save(file, result, counts);
    return dropped;
  }

  public Sifted sift(List<Reported> findings, Sources sources) {
    if (counts.isEmpty()) {
      return new Sifted(findings, List.of(), List.of());
    }
    List<Fault> faults = faults(findings, sources);
    Map<Fault, Integer> found = count(faults);
    List<Reported> fresh = new ArrayList<>();
    List<Reported> accepted = new ArrayList<>();
    for (int i = 0; i < findings.size(); i++) {
      // Copies cannot be told apart, so one too many shows them all rather than hide the new one.
      boolean known = found.getOrDefault(faults.get(i), 0) <= counts.getOrDefault(faults.get(i), 0);
      (known ? accepted : fresh).add(findings.get(i));
    }
    List<Entry> unmatched = new ArrayList<>();
    for (Map.Entry<Fault, Integer> entry : counts.entrySet()) {
      int gone = entry.getValue() - found.getOrDefault(entry.getKey(), 0);
      if (gone > 0) {
        unmatched.add(new Entry(entry.getKey(), gone));
      }
    }
    return new Sifted(fresh, accepted, unmatched);
  }

  private static void save(Path file, ScanResult result, SortedMap<Fault, Integer> counts)
      throws IOException {
    if (!result.isComplete()) {
      throw new IOException("some code was not analysed, so the baseline would be wrong");
    }
    new BaselineFile(file).write(counts);
  }

  private static List<Fault> faults(List<Reported> findings, Sources sources) {
    return findings.stream().map(reported -> Fault.of(reported.finding(), sources)).toList();
  }

  private static SortedMap<Fault, Integer> count(List<Fault> faults) {
    SortedMap<Fault, Integer> counts = new TreeMap<>();
    for (Fault fault : faults) {
      counts.merge(fault, 1, Integer::sum);
    }
    return counts;
  }
}
