package dev.idemlint.core.rules;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Scope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps of a finding: what repeats, where the value is made, each hop, and the send. */
final class Trace {
  private static final int MAX_HOPS = 12;

  private final List<Step> steps = new ArrayList<>();

  Trace add(Place place, String message) {
    Step step = new Step(place, message);
    if (!steps.contains(step)) {
      steps.add(step);
    }
    return this;
  }

  Trace repeats(Scope scope, Repeat repeat) {
    return add(scope.place(), Wording.repeats(scope, repeat));
  }

  /** The calls from the scope's body down to the moment, and then the moment itself. */
  Trace leadsTo(Moment anchor, Moment moment, String message) {
    List<Step> hops = new ArrayList<>();
    for (Frame frame = moment.frame();
        frame != null
            && frame.depth() > 1
            && !anchor.frame().isUnder(frame)
            && !frame.method().equals(anchor.frame().method());
        frame = frame.caller()) {
      MethodDef method = frame.method();
      Moment call = frame.call();
      if (call != null
          && !method.is(Modifier.LAMBDA)
          && !method.is(Modifier.FORWARDER)
          && !method.name().contains("$")) {
        hops.add(0, new Step(call.place(), "calls `" + Wording.method(method) + "`"));
      }
    }
    if (hops.size() > MAX_HOPS) {
      int omitted = hops.size() - MAX_HOPS + 1;
      Place first = hops.get(MAX_HOPS / 2).place();
      hops.subList(MAX_HOPS / 2, MAX_HOPS / 2 + omitted).clear();
      hops.add(MAX_HOPS / 2, new Step(first, "goes through " + omitted + " more calls"));
    }
    hops.forEach(hop -> add(hop.place(), hop.message()));
    return add(moment.place(), message);
  }

  Trace made(Moment anchor, Moment moment, Node fresh) {
    return leadsTo(anchor, moment, Wording.source(fresh) + " gives a new value each time");
  }

  Trace keyAndSend(Moment anchor, Node key, Send send) {
    leadsTo(anchor, key.birth(), "it is set as the idempotency key");
    return send.isImplied()
        ? this
        : leadsTo(anchor, send.moment(), "it is sent by " + Wording.operation(send));
  }

  Finding finding(
      Rule rule, Moment anchor, String message, String remedy, @Nullable Repair repair) {
    return new Finding(rule, anchor.place(), Case.member(anchor), message, remedy, steps(), repair);
  }

  List<Step> steps() {
    return List.copyOf(steps);
  }
}
