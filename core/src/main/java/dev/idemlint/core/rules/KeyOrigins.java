package dev.idemlint.core.rules;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.KeyStatus;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.KeyKind;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says where the key of a send comes from, in the audit's words. */
final class KeyOrigins {
  /**
   * The answer for one send.
   *
   * @param provisional whether a run that starts at a caller would know better
   */
  record Answer(KeyStatus status, String reason, boolean provisional) {}

  private final Set<Place> shared = new HashSet<>();

  /** The fresh values that reach a repeated send, by the calls that lead to them. */
  private final Set<List<Place>> repeated = new HashSet<>();

  private final Map<Place, Node> unstableCauses = new HashMap<>();

  KeyOrigins(Case current) {
    for (Candidate candidate : current.judgement().candidates) {
      Finding finding = candidate.finding();
      if (finding.rule() == Rule.SHARED_IDEMPOTENCY_KEY) {
        finding.trace().forEach(step -> shared.add(step.place()));
      }
    }
    for (Repetition repetition : current.repetitions().all()) {
      Send send = repetition.send();
      for (Node key : send.request().keys()) {
        for (Node fresh : Sources.computing(key, Origin.FRESH)) {
          repeated.add(fresh.birth().route());
        }
        if (KeyKind.of(key) != KeyKind.TOKEN || repetition.repeat().isRetry()) {
          for (Node cause : current.instability().causes(repetition, key)) {
            unstableCauses.putIfAbsent(send.moment().place(), cause);
          }
        }
      }
    }
  }

  Answer of(Send send) {
    if (send.request().keys().isEmpty()) {
      return send.request().lacksKey()
          ? new Answer(KeyStatus.MISSING, "no key is given", false)
          : new Answer(KeyStatus.UNKNOWN, "its options come from code that cannot be seen", true);
    }
    Place place = send.moment().place();
    Node cause = unstableCauses.get(place);
    if (shared.contains(place)) {
      return new Answer(KeyStatus.SHARED, "different payments get the same key", false);
    } else if (cause != null) {
      return new Answer(KeyStatus.FRESH, made(cause) + ", new on each repeat", false);
    }
    Node key = send.request().keys().get(0);
    List<Node> fresh = Sources.computing(key, Origin.FRESH);
    return fresh.isEmpty() ? ofInputs(key) : ofFresh(fresh.get(0));
  }

  private Answer ofFresh(Node fresh) {
    if (fresh.birth().isInProvider()) {
      return new Answer(KeyStatus.FRESH, made(fresh) + ", new on each request", false);
    } else if (repeated.contains(fresh.birth().route())) {
      return new Answer(KeyStatus.STABLE, made(fresh) + ", made once for all attempts", false);
    }
    return new Answer(KeyStatus.FRESH, made(fresh) + ", on a path that nothing repeats", true);
  }

  private static Answer ofInputs(Node key) {
    List<Node> inputs = new ArrayList<>();
    for (Value source : Sources.computing(key)) {
      if (source instanceof Node node && !node.origin().isTransparent() && !node.isSymbolic()) {
        inputs.add(node);
      }
    }
    for (Node input : inputs) {
      // A row's property was stored, but a collaborator may make its answer anew each time.
      if (input.origin() == Origin.ANSWER && !input.is(Node.Flag.PROPERTY) && !isAccessor(input)) {
        return new Answer(
            KeyStatus.UNKNOWN, "from " + name(input) + ", whose code cannot be seen", false);
      }
    }
    // A key that is passed on as it came was made out of sight.
    for (Node passed : Node.in(key.parts().get(0))) {
      if (passed.origin().isOutside()
          && !Sources.anyInfluence(passed, it -> it.origin() == Origin.ANSWER)) {
        return new Answer(
            KeyStatus.UNKNOWN,
            "from " + name(passed) + ", which is set by code that cannot be seen",
            true);
      }
    }
    Set<String> names = new LinkedHashSet<>();
    inputs.forEach(input -> names.add(name(input)));
    return new Answer(
        KeyStatus.STABLE,
        names.isEmpty() ? "a constant" : "from " + String.join(", ", names),
        inputs.stream().anyMatch(input -> input.origin() == Origin.PARAMETER));
  }

  /** A call without arguments on something that was handed in, such as {@code record.offset()}. */
  private static boolean isAccessor(Node answer) {
    return answer.parts().size() == 1
        && answer.parts().get(0) instanceof Node owner
        && owner.origin().isOutside()
        && Sources.base(owner).origin() != Origin.COMPONENT;
  }

  private static String made(Node fresh) {
    if (fresh.origin() == Origin.COUNTER) {
      return "from " + Wording.source(fresh);
    }
    Place place = fresh.birth().place();
    String path = place.path().replace('\\', '/');
    String file = path.substring(path.lastIndexOf('/') + 1);
    return "from " + Wording.source(fresh) + " at " + file + ":" + place.line();
  }

  private static String name(Node input) {
    if (input.origin() == Origin.PERIOD) {
      return "the calendar period";
    } else if (input.origin() == Origin.COUNTER) {
      return "the loop's index";
    }
    String path = path(input);
    if (Sources.base(input).origin() == Origin.ITEM && Sources.base(input).label().isEmpty()) {
      return path.isEmpty() ? "the item" : "the item's `" + path + "`";
    }
    return path.isEmpty() ? "a value" : "`" + path + "`";
  }

  /** A property with its owners, as in {@code order.customer.id}. */
  private static String path(Node node) {
    if (node.is(Node.Flag.PROPERTY) && node.parts().get(0) instanceof Node owner) {
      String before = path(owner);
      return before.isEmpty() || node.label().isEmpty()
          ? before + node.label()
          : before + "." + node.label();
    }
    boolean called = node.origin() == Origin.ANSWER || node.origin() == Origin.SKIPPED;
    return called && !node.label().isEmpty() ? node.label() + "()" : node.label();
  }
}
