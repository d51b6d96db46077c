package dev.idemlint.core.rules;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Weighs the judgements of all runs against each other, and gives each fault once. */
public final class Verdicts {
  private record Identity(Rule rule, Place place) {}

  private static final Comparator<Finding> SIMPLEST =
      Comparator.comparingInt((Finding finding) -> finding.trace().size())
          .thenComparing(Finding::message);

  private final List<Candidate> candidates = new ArrayList<>();
  private final List<Judgement.Write> writes = new ArrayList<>();
  private final Set<Candidate.InScope> usedKeys = new HashSet<>();
  private final Set<Candidate.InScope> reportedInLoops = new HashSet<>();

  /**
   * Takes one run's judgement.
   *
   * @param called whether another run passes through its root, and so knows more of the arguments
   */
  public void add(Judgement judgement, boolean called) {
    candidates.addAll(judgement.candidates);
    for (Judgement.Write write : judgement.writes) {
      writes.add(
          new Judgement.Write(write.write(), called && write.provisional(), write.implied()));
    }
    usedKeys.addAll(judgement.usedKeys);
    reportedInLoops.addAll(judgement.reportedInLoops);
  }

  public List<Finding> findings() {
    Map<Identity, Finding> findings = new HashMap<>();
    Map<Identity, Map<Place, Step>> faults = new HashMap<>();
    for (Candidate candidate : candidates) {
      boolean isVoid =
          usedKeys.contains(candidate.implied()) || reportedInLoops.contains(candidate.batch());
      if (!isVoid) {
        Finding finding = candidate.finding();
        Identity identity = new Identity(finding.rule(), finding.place());
        findings.merge(identity, finding, Verdicts::merge);
        Step fault = candidate.fault();
        if (fault != null) {
          faults
              .computeIfAbsent(identity, unused -> new TreeMap<>())
              .putIfAbsent(fault.place(), fault);
        }
      }
    }
    faults.forEach(
        (identity, all) ->
            findings.computeIfPresent(
                identity, (unused, finding) -> withOthers(finding, all.values())));
    List<Finding> sorted = new ArrayList<>(findings.values());
    sorted.sort(Comparator.comparing(Finding::place).thenComparing(Finding::rule));
    return sorted;
  }

  /**
   * One call may lead to several faults, and mending the one that is traced would leave the others.
   */
  private static Finding withOthers(Finding finding, Collection<Step> faults) {
    if (faults.size() == 1) {
      return finding;
    }
    List<Step> trace = new ArrayList<>(finding.trace());
    for (Step fault : faults) {
      if (trace.stream().noneMatch(step -> step.place().equals(fault.place()))) {
        trace.add(fault);
      }
    }
    return new Finding(
        finding.rule(),
        finding.place(),
        finding.member(),
        finding.message(),
        finding.remedy(),
        trace,
        null);
  }

  /** A repair is safe only if it is so for every caller. */
  private static Finding merge(Finding one, Finding other) {
    Finding kept = SIMPLEST.compare(one, other) <= 0 ? one : other;
    Repair repair = Objects.equals(one.repair(), other.repair()) ? one.repair() : null;
    return new Finding(
        kept.rule(),
        kept.place(),
        kept.member(),
        kept.message(),
        kept.remedy(),
        kept.trace(),
        repair);
  }

  public List<PaymentWrite> paymentWrites() {
    Map<Place, List<Judgement.Write>> byPlace = new LinkedHashMap<>();
    for (Judgement.Write write : writes) {
      if (!usedKeys.contains(write.implied())) {
        byPlace.computeIfAbsent(write.write().place(), unused -> new ArrayList<>()).add(write);
      }
    }
    List<PaymentWrite> all = new ArrayList<>();
    for (List<Judgement.Write> views : byPlace.values()) {
      Set<Step> repeats =
          new TreeSet<>(Comparator.comparing(Step::place).thenComparing(Step::message));
      views.forEach(view -> repeats.addAll(view.write().repeatedBy()));
      PaymentWrite worst =
          Collections.max(
                  views,
                  Comparator.comparing((Judgement.Write view) -> !view.provisional())
                      .thenComparing(view -> view.write().key())
                      .thenComparing(view -> !view.write().repeatedBy().isEmpty()))
              .write();
      all.add(
          new PaymentWrite(
              worst.place(),
              worst.member(),
              "",
              worst.operation(),
              false,
              worst.key(),
              worst.reason(),
              "",
              List.copyOf(repeats),
              List.of()));
    }
    all.sort(Comparator.comparing(PaymentWrite::place));
    return all;
  }
}
