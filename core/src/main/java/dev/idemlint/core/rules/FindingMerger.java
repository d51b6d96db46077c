package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Weighs the judgements of all methods against each other, and gives each fault once. */
public final class FindingMerger {
  /** One fault is one payment with one source of its key. */
  private record Identity(
      Rule rule, Place place, String member, @Nullable Place payment, @Nullable Place source) {
    static Identity of(Judgement.Candidate candidate) {
      Finding finding = candidate.finding();
      Rule rule = finding.rule();
      Place payment = candidate.route().payment();
      if (rule == Rule.UNGUARDED_PAYMENT) {
        // It is the endpoint that lacks a guard, however many of its calls lead to the payment.
        return new Identity(rule, candidate.scope(), finding.member(), payment, candidate.source());
      }
      return OF_A_PLACE.contains(rule)
          ? new Identity(rule, finding.place(), "", null, null)
          : new Identity(rule, finding.place(), "", payment, candidate.source());
    }
  }

  /** What the faults of one payment share if one change cures them all. */
  private record Cause(@Nullable Entry operation, @Nullable Place source) {
    static Cause of(Judgement.Candidate candidate) {
      return new Cause(candidate.operation(), candidate.source());
    }
  }

  private static final Comparator<Finding> SIMPLEST =
      Comparator.comparingInt((Finding finding) -> finding.trace().size())
          .thenComparing(Finding::place)
          .thenComparing(Finding::message)
          .thenComparing(finding -> finding.trace().toString());
  private static final Set<Rule> UNSTABLE =
      EnumSet.of(
          Rule.UNSTABLE_KEY_IN_RETRY,
          Rule.UNSTABLE_KEY_IN_RETRY_LOOP,
          Rule.UNSTABLE_KEY_IN_FORK,
          Rule.UNSTABLE_KEY_IN_SCHEDULE,
          Rule.UNSTABLE_KEY_IN_LISTENER);

  /** These are about a place, whichever payments lie behind it. */
  private static final Set<Rule> OF_A_PLACE =
      EnumSet.of(
          Rule.UNSTABLE_KEY_IN_HEADER_PROVIDER,
          Rule.SHARED_IDEMPOTENCY_KEY,
          Rule.RETRY_ON_TIMEOUT,
          Rule.FRAGILE_RETRY,
          Rule.IGNORED_IDEMPOTENCY_KEY,
          Rule.REPEATED_CREDIT);

  private final Map<Place, Set<Judgement.Candidate>> byPayment = new HashMap<>();
  private final Map<Place, Set<Judgement.OuterRepeat>> outerRepeats = new HashMap<>();
  private final Set<Place> usedKeys = new HashSet<>();
  private final AuditMerger audit = new AuditMerger();

  /** Takes one method's judgement, and whether the program calls that method. */
  public void add(Judgement judgement, boolean called) {
    judgement
        .candidates()
        .forEach(
            it ->
                byPayment
                    .computeIfAbsent(it.route().payment(), unused -> new LinkedHashSet<>())
                    .add(it));
    judgement
        .outerRepeats()
        .forEach(
            it ->
                outerRepeats
                    .computeIfAbsent(it.route().payment(), unused -> new LinkedHashSet<>())
                    .add(it));
    usedKeys.addAll(judgement.usedKeys());
    judgement.views().forEach(view -> audit.add(view, called));
  }

  public List<PaymentWrite> paymentWrites() {
    return audit.rows(usedKeys);
  }

  public List<Finding> findings() {
    Map<Identity, Finding> findings = new HashMap<>();
    for (Set<Judgement.Candidate> candidates : byPayment.values()) {
      RouteIndex<Judgement.Candidate> rivals =
          new RouteIndex<>(candidates, Judgement.Candidate::route);
      RouteIndex<Judgement.OuterRepeat> outer =
          new RouteIndex<>(
              outerRepeats.getOrDefault(candidates.iterator().next().route().payment(), Set.of()),
              Judgement.OuterRepeat::route);
      Set<Cause> repeated = new HashSet<>();
      candidates.stream()
          .filter(it -> isRepeat(it.finding().rule()))
          .forEach(it -> repeated.add(Cause.of(it)));
      for (Judgement.Candidate candidate : candidates) {
        boolean unfounded = candidate.implied() && usedKeys.contains(candidate.route().start());

        Rule rule = candidate.finding().rule();
        boolean covered =
            (rule == Rule.UNGUARDED_PAYMENT
                    || (rule == Rule.UNSTABLE_KEY_IN_BATCH && candidate.source() != null))
                && repeated.contains(Cause.of(candidate));
        if (!unfounded
            && !covered
            && rivals.meeting(candidate.route()).stream()
                .noneMatch(rival -> beats(rival, candidate))) {
          Finding finding = withOuterRepeats(candidate, outer.meeting(candidate.route()));
          findings.merge(Identity.of(candidate), finding, FindingMerger::merge);
        }
      }
    }
    List<Finding> sorted = new ArrayList<>(findings.values());
    sorted.sort(
        Comparator.comparing(Finding::place)
            .thenComparing(Finding::rule)
            .thenComparing(finding -> finding.trace().get(finding.trace().size() - 1).place())
            .thenComparing(SIMPLEST));
    return sorted;
  }

  /** Where two rules fit one fault, the one that says more wins. */
  private static boolean beats(Judgement.Candidate rival, Judgement.Candidate own) {
    Rule winner = rival.finding().rule();
    Rule rule = own.finding().rule();

    return switch (rule) {
      case MISSING_IDEMPOTENCY_KEY ->
          own.assumed()
              && winner == Rule.DUPLICATE_REQUEST
              && rival.finding().place().equals(own.finding().place());
      case DUPLICATE_REQUEST ->
          winner == Rule.MISSING_IDEMPOTENCY_KEY
              && !rival.assumed()
              && rival.finding().place().equals(own.finding().place());
      case RESEND_AFTER_UNKNOWN_OUTCOME,
          IGNORED_IDEMPOTENCY_KEY,
          UNSTABLE_KEY_IN_BATCH,
          REQUEST_CHANGES_UNDER_KEY ->
          isRepeat(winner) || winner == Rule.SHARED_IDEMPOTENCY_KEY;
      case UNGUARDED_PAYMENT ->
          winner != rule || rival.route().places().size() < own.route().places().size();
      default -> UNSTABLE.contains(rule) && winner == Rule.SHARED_IDEMPOTENCY_KEY;
    };
  }

  private static boolean isRepeat(Rule rule) {
    return UNSTABLE.contains(rule) || rule == Rule.MISSING_IDEMPOTENCY_KEY;
  }

  /** A key that is made just outside one repeat is still made again by the next one out. */
  private static Finding withOuterRepeats(
      Judgement.Candidate candidate, List<Judgement.OuterRepeat> repeats) {
    Finding finding = candidate.finding();
    Rule rule = finding.rule();
    List<Judgement.OuterRepeat> outside =
        repeats.stream()
            .filter(
                it ->
                    it.route().start().equals(candidate.route().start())
                        ? it.innerScopes().contains(candidate.scope())
                        : it.route().places().contains(candidate.route().start()))
            .toList();
    if (outside.isEmpty() || !(isRepeat(rule) || rule == Rule.DUPLICATE_REQUEST)) {
      return finding;
    }
    boolean aboutCounter = !finding.remedy().startsWith(Wording.MAKE_ONCE);
    String remedy =
        aboutCounter
            ? finding.remedy()
            : outside.stream()
                .map(Judgement.OuterRepeat::remedy)
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .map(it -> "A job or listener repeats this too. " + it)
                .orElse(
                    Wording.MAKE_ONCE
                        + "outside the outermost of the retries round it, and pass it in.");
    return finding.with(remedy, null);
  }

  /** A repair is safe only if it is so for every caller, and the advice must cure them all. */
  private static Finding merge(Finding one, Finding other) {
    Finding kept = SIMPLEST.compare(one, other) <= 0 ? one : other;
    Repair repair = Objects.equals(one.repair(), other.repair()) ? one.repair() : null;
    if (one.repair() instanceof Repair.AddException first
        && other.repair() instanceof Repair.AddException second) {
      repair =
          new Repair.AddException(
              first.attribute(),
              Stream.concat(first.exceptionTypes().stream(), second.exceptionTypes().stream())
                  .distinct()
                  .toList(),
              Stream.concat(first.payingMethods().stream(), second.payingMethods().stream())
                  .distinct()
                  .sorted()
                  .toList());
    }
    return kept.with(
        Collections.max(
            List.of(one.remedy(), other.remedy()),
            Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder())),
        repair);
  }
}
