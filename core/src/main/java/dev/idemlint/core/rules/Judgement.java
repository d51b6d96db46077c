package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.domain.Trail;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.ir.Place;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the rules make of one analysis of a method.
 *
 * @param usedKeys the code that leads to keys which were seen to go somewhere
 */
public record Judgement(
    List<Candidate> candidates,
    Set<Place> usedKeys,
    List<OuterRepeat> outerRepeats,
    List<View> views) {
  public static final Judgement NOTHING = new Judgement(List.of(), Set.of(), List.of(), List.of());

  /**
   * The way from a method down to one payment.
   *
   * @param start the place in that method
   */
  public record Route(Place payment, Place start, Set<Place> places) {
    static Route of(Send send) {
      Trail trail = send.point().trail();
      return new Route(
          send.paymentPlace(),
          trail.first().place(),
          trail.sites().stream().map(Site::place).collect(Collectors.toSet()));
    }
  }

  /**
   * A finding, with what is needed to weigh it against those of other methods.
   *
   * @param scope what repeats it
   * @param source where its key is made for this payment, if that is fresh
   * @param operation what the catalogue says of the request, where one call carries several
   * @param implied whether a key stood for a send that is not in sight
   * @param assumed whether the request counts as moving money only because its parameters were
   *     unknown
   */
  public record Candidate(
      Finding finding,
      Route route,
      Place scope,
      @Nullable Place source,
      @Nullable Entry operation,
      boolean implied,
      boolean assumed) {
    private static @Nullable Place sourceOf(Fault fault) {
      Send send = fault.send();
      return send.request().keys().stream()
          .flatMap(key -> Lineage.computing(key, Origin.FRESH).stream())
          .filter(fresh -> fresh.isMadeIn(fault.scope()))
          .map(Node::createdAt)
          .filter(Point::hasTrail)
          .map(send::forkTo)
          .min(Comparator.naturalOrder())
          .orElse(null);
    }

    static Candidate of(Fault fault) {
      Send send = fault.send();
      Rule rule = fault.finding().rule();
      boolean standsAlone =
          rule == Rule.UNSTABLE_KEY_IN_HEADER_PROVIDER
              || rule == Rule.REPEATED_CREDIT
              || send.point().provider() != null
              || send.request().keys().stream().anyMatch(key -> KeyKind.of(key) == KeyKind.DEFAULT);
      return new Candidate(
          fault.finding(),
          Route.of(send),
          fault.scope().place(),
          sourceOf(fault),
          send.request().payment().entry(),
          send.isImplied() && !standsAlone,
          send.request().payment().assumed());
    }
  }

  /**
   * A scope that repeats a payment which has a finding further in.
   *
   * @param innerScopes those of its own method that lie inside it
   * @param remedy the advice that cures it too, unless making the key once does
   */
  public record OuterRepeat(Route route, Set<Place> innerScopes, @Nullable String remedy) {}

  /**
   * A payment write as one method sees it.
   *
   * @param provisional whether a caller would know better where its key comes from
   * @param sentAt where the request goes out
   * @param unclaimed whether an endpoint, a job or a listener reaches it with no claim
   */
  public record View(
      PaymentWrite write, boolean provisional, boolean implied, Place sentAt, boolean unclaimed) {}
}
