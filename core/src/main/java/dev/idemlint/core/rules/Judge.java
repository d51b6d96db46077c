package dev.idemlint.core.rules;

import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Puts one analysis of a method to all the rules. */
public final class Judge {
  private static final Set<Rule> OF_A_SOURCE =
      EnumSet.of(
          Rule.UNSTABLE_KEY_IN_RETRY,
          Rule.UNSTABLE_KEY_IN_RETRY_LOOP,
          Rule.UNSTABLE_KEY_IN_FORK,
          Rule.UNSTABLE_KEY_IN_SCHEDULE,
          Rule.UNSTABLE_KEY_IN_LISTENER,
          Rule.UNSTABLE_KEY_IN_HEADER_PROVIDER,
          Rule.REQUEST_CHANGES_UNDER_KEY);
  private static final Set<Rule> OF_A_SEND =
      EnumSet.of(
          Rule.MISSING_IDEMPOTENCY_KEY,
          Rule.DUPLICATE_REQUEST,
          Rule.SUSPECTED_DOUBLE_PAYMENT,
          Rule.SHARED_IDEMPOTENCY_KEY);

  private final Evidence evidence;
  private final Repetitions repetitions;
  private final List<Fault> faults = new ArrayList<>();

  /** The faults on paths that no run takes, unless a call that was left out changes a value. */
  private final List<Fault> ruledOut = new ArrayList<>();

  public Judge(Evidence evidence) {
    this.evidence = evidence;
    this.repetitions = new Repetitions(evidence);
    faults.addAll(RepeatedCredits.check(evidence));
    if (repetitions.sends().isEmpty() && evidence.effects().keys().isEmpty()) {
      return;
    }
    faults.addAll(new UnstableKeys(evidence, repetitions).check());
    faults.addAll(ProvidedKeys.check(evidence, repetitions));
    faults.addAll(new MissingKeys(evidence, repetitions).check());
    faults.addAll(new SharedKeys(evidence, repetitions).check());
    faults.addAll(new SecondPayments(evidence).check());
    faults.addAll(new RequestKeys(evidence, repetitions).check());
    faults.addAll(ChangingRequests.check(evidence, repetitions));
    faults.addAll(new FragileRetries(evidence, repetitions).check());
    faults.addAll(TimedOutRetries.check(evidence, repetitions));
    faults.addAll(VersionConflicts.check(evidence, repetitions));
    faults.removeIf(fault -> isOfFilteredKey(fault) || isOfSingleAttempt(fault));
    for (Fault fault : List.copyOf(faults)) {
      if (Contradictions.exist(fault.send().point().facts(), evidence)) {
        faults.remove(fault);
        ruledOut.add(new Fault(fault.finding(), fault.send(), fault.scope(), fault.cause(), true));
      }
    }
  }

  /** An overwritten key is a fault whatever a filter does. An endpoint's is the other kind. */
  private boolean isOfFilteredKey(Fault fault) {
    return fault.finding().rule() == Rule.IGNORED_IDEMPOTENCY_KEY
        && fault.unlessStored()
        && KeyFilters.existFor(evidence.code().method().owner(), evidence.codebase());
  }

  private boolean isOfSingleAttempt(Fault fault) {
    return fault.scope().has(Scope.Trait.COUNTS_TOKENS)
        && SingleAttempts.areAllThatIsAllowed(evidence.code().method(), evidence.codebase());
  }

  /** All whose verdict a call that was left out could change. */
  public List<Fault> faults() {
    return ruledOut.isEmpty() ? faults : Stream.concat(faults.stream(), ruledOut.stream()).toList();
  }

  /** The sends, each with what callers must know so that they do not report its fault again. */
  public List<Send> sendsWithNotes() {
    Map<Long, Send.Notes> byRoute = new HashMap<>();
    for (Fault fault : faults) {
      Rule rule = fault.finding().rule();
      Set<Place> sources = new HashSet<>();
      for (Node key :
          OF_A_SOURCE.contains(rule) && fault.cause() != null
              ? fault.send().request().keys()
              : Set.<Node>of()) {
        sources.addAll(sourcesOf(fault, key));
      }
      byRoute.merge(
          fault.send().point().trail().route(),
          new Send.Notes(OF_A_SEND.contains(rule), sources, false, false, false, null),
          Send.Notes::or);
    }
    Set<Long> repeated = new HashSet<>();
    repetitions.all().stream()
        .filter(it -> it.repeat().isRetry())
        .forEach(it -> repeated.add(it.send().point().trail().route()));
    Scope whole = evidence.whole(Scope.Form.HANDLER, "", evidence.code().method().place());
    List<Send> sends = new ArrayList<>();
    for (Send send : evidence.effects().sends()) {
      long route = send.point().trail().route();
      boolean resent =
          repeated.contains(route)
              || (send.request().channel() == Request.Channel.ONWARD
                  && !send.before().last().isEmpty()
                  && !send.point().outcome().isUnpaid());
      Send.Notes own =
          new Send.Notes(
              false,
              Set.of(),
              LoopKind.isInBatch(send, whole),
              send.point().facts().event() != null,
              resent,
              null);
      sends.add(send.with(send.notes().or(own).or(byRoute.getOrDefault(route, Send.Notes.NONE))));
    }
    return sends;
  }

  /** The fault stands for every fresh value that its scope makes for the key. */
  private static List<Place> sourcesOf(Fault fault, Node key) {
    List<Place> places =
        new ArrayList<>(List.of(UnstableKeys.placeOf(Objects.requireNonNull(fault.cause()), key)));
    Lineage.computing(key, Origin.FRESH).stream()
        .filter(fresh -> fresh.isMadeIn(fault.scope()))
        .forEach(fresh -> places.add(fresh.createdAt().place()));
    return places;
  }

  /** What is kept of the analysis. It holds no values. */
  public Judgement judgement() {
    if (repetitions.sends().isEmpty()
        && faults.isEmpty()
        && evidence.effects().usedKeys().isEmpty()) {
      return Judgement.NOTHING;
    }
    List<Judgement.Candidate> candidates = faults.stream().map(Judgement.Candidate::of).toList();
    Set<Place> usedKeys = new HashSet<>();
    evidence.effects().usedKeys().stream()
        .filter(key -> key.createdAt().hasTrail())
        .forEach(
            key -> key.createdAt().trail().sites().forEach(site -> usedKeys.add(site.place())));
    Set<Long> faulty = new HashSet<>();
    faults.forEach(fault -> faulty.add(fault.send().point().trail().route()));
    List<Judgement.OuterRepeat> outer = new ArrayList<>();
    for (Repetition repetition : repetitions.all()) {
      Send send = repetition.send();
      if (repetition.repeat().isCertain()
          && (send.notes().faulted()
              || !send.notes().reportedSources().isEmpty()
              || faulty.contains(send.point().trail().route()))) {
        String remedy =
            !repetition.repeat().forgets()
                ? null
                : send.request().keys().isEmpty()
                    ? MissingKeys.remedy(repetition.repeat(), send)
                    : Wording.derive(send);
        Set<Place> inner = new HashSet<>();
        send.point().scopesInside(repetition.scope()).forEach(scope -> inner.add(scope.place()));
        outer.add(new Judgement.OuterRepeat(Judgement.Route.of(send), inner, remedy));
      }
    }
    return new Judgement(
        candidates, usedKeys, outer, new AuditViews(evidence, repetitions, faults).list());
  }
}
