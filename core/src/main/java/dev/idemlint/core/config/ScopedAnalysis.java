package dev.idemlint.core.config;

import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Keeps each configuration's catalogue entries to its own files. The engine takes one catalogue, so
 * it runs once for each different set of entries, and a finding counts if it was found with just
 * the entries of the files that its trace runs through.
 */
public final class ScopedAnalysis {
  private final Configurations configurations;
  private final Map<String, List<Entry>> entriesByText = new HashMap<>();
  private final Deque<List<Entry>> waiting = new ArrayDeque<>();

  private ScopedAnalysis(Configurations configurations) {
    this.configurations = configurations;
  }

  /** The engine is given the entries to add to the built-in ones. */
  public static Analysis of(Configurations configurations, Function<List<Entry>, Analysis> engine) {
    ScopedAnalysis scoped = new ScopedAnalysis(configurations);
    Set<Entry> all = new LinkedHashSet<>();
    for (Configuration configuration : configurations.all()) {
      all.addAll(scoped.planned(configuration.entries()));
    }
    // Shows the faults that take entries from several files, such as one's retry and one's payment.
    scoped.planned(List.copyOf(all));
    return scoped.waiting.size() == 1 ? engine.apply(scoped.waiting.remove()) : scoped.run(engine);
  }

  private Analysis run(Function<List<Entry>, Analysis> engine) {
    long work = 0;
    List<Finding> findings = new ArrayList<>();
    Map<List<Object>, PaymentWrite> writes = new LinkedHashMap<>();
    Set<Problem> problems = new LinkedHashSet<>();
    while (!waiting.isEmpty()) {
      List<Entry> entries = waiting.remove();
      Analysis analysis = engine.apply(entries);
      problems.addAll(analysis.problems());
      for (Finding finding : analysis.findings()) {
        if (entriesAlong(finding.place(), finding.trace()).equals(entries)) {
          findings.add(finding);
        }
      }
      work += analysis.work();
      for (PaymentWrite write : analysis.paymentWrites()) {
        List<Step> steps = new ArrayList<>(write.trace());
        steps.addAll(write.repeatedBy());
        if (entriesAlong(write.place(), steps).equals(entries)) {
          writes.merge(
              List.of(write.place(), write.operation(), write.trace()),
              write,
              ScopedAnalysis::worse);
        }
      }
    }
    findings.sort(Comparator.comparing(Finding::place));
    return new Analysis(
        findings,
        writes.values().stream().sorted(Comparator.comparing(PaymentWrite::place)).toList(),
        List.copyOf(problems),
        work);
  }

  private List<Entry> entriesAlong(Place place, List<Step> steps) {
    Set<Entry> entries = new LinkedHashSet<>(entriesAt(place));
    for (Step step : steps) {
      entries.addAll(entriesAt(step.place()));
    }
    return planned(List.copyOf(entries));
  }

  private List<Entry> entriesAt(Place place) {
    return planned(configurations.known(place.path()).entries());
  }

  /** One list for all that say the same, which is analysed once. */
  private List<Entry> planned(List<Entry> entries) {
    List<Entry> earlier = entriesByText.putIfAbsent(entries.toString(), entries);
    if (earlier != null) {
      return earlier;
    }
    waiting.add(entries);
    return entries;
  }

  private static PaymentWrite worse(PaymentWrite one, PaymentWrite other) {
    int order = one.key().compareTo(other.key());
    order = order != 0 ? order : one.repeatedBy().size() - other.repeatedBy().size();
    return order >= 0 ? one : other;
  }
}
