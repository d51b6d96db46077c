package dev.idemlint.core.rules;

import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps of a finding: what repeats, where the value is made, each hop, and the send. */
final class Trace {
  private static final int MAX_HOPS = 12;

  private final Site anchor;
  private final List<Step> steps = new ArrayList<>();

  /** Takes where the finding points. */
  Trace(Site anchor) {
    this.anchor = anchor;
  }

  Trace add(Place place, String message) {
    return add(new Step(place, message));
  }

  private Trace add(Step step) {
    if (!steps.contains(step)) {
      steps.add(step);
    }
    return this;
  }

  Trace repeats(Repetition repetition) {
    return add(repetition.scope().place(), Wording.repeats(repetition));
  }

  /** The calls from the anchor's method down to the last site, and then that site itself. */
  private Trace leadsTo(List<Site> sites, String message, Step.Topic topic) {
    int start = 0;
    for (int i = 0; i < sites.size(); i++) {
      start = sites.get(i).code().method().equals(anchor.code().method()) ? i : start;
    }
    List<Step> hops = hops(sites.subList(start, sites.size()));
    if (hops.size() > MAX_HOPS) {
      int omitted = hops.size() - MAX_HOPS + 1;
      Place first = hops.get(MAX_HOPS / 2).place();
      hops.subList(MAX_HOPS / 2, MAX_HOPS / 2 + omitted).clear();
      hops.add(MAX_HOPS / 2, new Step(first, "goes through " + omitted + " more calls"));
    }
    hops.forEach(this::add);
    return add(new Step(sites.get(sites.size() - 1).place(), message, topic));
  }

  /** One step for each call of a method that the user has written and named. */
  static List<Step> hops(List<Site> sites) {
    List<Step> hops = new ArrayList<>();
    for (int i = 0; i + 1 < sites.size(); i++) {
      MethodDef called = sites.get(i + 1).code().method();
      if (!called.is(Modifier.LAMBDA)
          && !called.is(Modifier.FORWARDER)
          && !called.name().contains("$")
          && !called.equals(sites.get(i).code().method())) {
        hops.add(new Step(sites.get(i).place(), "calls `" + Wording.method(called) + "`"));
      }
    }
    return hops;
  }

  Trace leadsTo(Point point, String message) {
    return leadsTo(point.trail().sites(), message, Step.Topic.OTHER);
  }

  Trace source(Point point, String message) {
    return leadsTo(point.trail().sites(), message, Step.Topic.SOURCE);
  }

  Trace made(Point point, Node fresh) {
    return source(point, Wording.source(fresh) + " gives a new value each time");
  }

  Trace key(Node key) {
    Node set = KeyKind.original(key).isInput() ? key : KeyKind.original(key);
    return KeyKind.of(key) == KeyKind.REFERENCE || !set.createdAt().hasTrail()
        ? this
        : leadsTo(
            set.createdAt().trail().sites(),
            "it is set as the " + Wording.key(key),
            Step.Topic.KEY);
  }

  /**
   * Ends at the code that decides which payment it is. A sender that many payments share adds
   * nothing.
   */
  Trace send(Send send, String message) {
    List<Site> sites = send.point().trail().sites();
    return send.isImplied()
            && !steps.isEmpty()
            && steps.get(steps.size() - 1).topic() == Step.Topic.KEY
        ? this
        : leadsTo(
            sites.subList(0, Math.max(1, sites.size() - send.madeAt().length() + 1)),
            message,
            Step.Topic.SEND);
  }

  Trace keyAndSend(Node key, Send send) {
    return key(key)
        .send(
            send,
            "it is sent"
                + (KeyKind.of(key) == KeyKind.REFERENCE ? " as `" + key.label() + "`" : "")
                + " by "
                + Wording.operation(send));
  }

  Finding finding(Rule rule, String message, String remedy, @Nullable Repair repair) {
    return new Finding(
        rule, anchor.place(), anchor.member(), message, remedy, List.copyOf(steps), repair);
  }
}
