package dev.idemlint.core.rules;

import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.graph.Codebase;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Demands;
import dev.idemlint.core.machine.Recording;
import dev.idemlint.core.value.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the rules make of one run. It holds no values, so it can be kept. */
public final class Judgement {
  /**
   * A payment write as one run sees it.
   *
   * @param provisional whether it shows only that the run started too low to see the key
   */
  record Write(PaymentWrite write, boolean provisional, Candidate.@Nullable InScope implied) {}

  final List<Candidate> candidates = new ArrayList<>();
  final List<Write> writes = new ArrayList<>();

  /** The keys that were seen to go somewhere. */
  final Set<Candidate.InScope> usedKeys = new HashSet<>();

  /** The fresh values in loops that have an error of an outer scope. */
  final Set<Candidate.InScope> reportedInLoops = new HashSet<>();

  private Judgement() {}

  /** Judges a run. A demand that this raises makes the result void. */
  public static Judgement of(
      Codebase codebase, Recording recording, Demands demands, MethodDef root) {
    Judgement judgement = new Judgement();
    for (Node key : recording.usedKeys()) {
      Place place = key.birth().place();
      judgement.usedKeys.add(new Candidate.InScope(place, place));
      key.birth()
          .scopes()
          .forEach(scope -> judgement.usedKeys.add(new Candidate.InScope(place, scope.place())));
    }

    recording.keys().forEach(demands::need);
    recording.sends().forEach(send -> send.request().keys().forEach(demands::need));
    // Any run through these keys and sends would ask for the same. What a rule asks for is its own.
    demands.share();
    if (recording.sends().isEmpty() && recording.keys().isEmpty()) {
      return judgement;
    }
    Repetitions repetitions = new Repetitions(recording, demands);
    Case current = new Case(codebase, recording, demands, repetitions, judgement);
    new UnstableKeys(current).check();
    new ProvidedKeys(current).check();
    new MissingKeys(current).check();
    new SharedKeys(current, root).check();
    new TimedOutRetries(current).check();
    new VersionConflicts(current).check();
    new Resubscriptions(current).check();
    new Audit(current).list();
    return judgement;
  }
}
