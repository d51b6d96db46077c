package dev.idemlint.core.domain;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A request that goes out at one point of an analysis.
 *
 * @param number its place among the sends of that analysis
 * @param before what may have happened before it
 * @param madeAt the code that decides which operation it is, which a shared {@code post()} does not
 * @param decidedBy the inputs that gave its URL or its request's type
 * @param receivers the objects on which the calls down to it were made, where a loop may draw them
 * @param notes what the callees that it has come through have seen of it
 */
public record Send(
    int number,
    Request request,
    Point point,
    History before,
    Trail madeAt,
    List<Value> decidedBy,
    List<Value> receivers,
    Notes notes) {
  /**
   * What callers need to know of the scopes and findings that a summary leaves behind.
   *
   * @param faulted whether it has had a finding for its lack of a key, or as a shared key
   * @param reportedSources the fresh values for which it has had an error
   * @param inBatch whether one call makes it once for each of several items
   * @param inWebhook whether a method has been judged as the webhook that makes it
   * @param repeated whether a callee sends it more than once for one call
   * @param reentered a method that calls itself on the way to it
   */
  public record Notes(
      boolean faulted,
      Set<Place> reportedSources,
      boolean inBatch,
      boolean inWebhook,
      boolean repeated,
      @Nullable MethodDef reentered) {
    public static final Notes NONE = new Notes(false, Set.of(), false, false, false, null);

    public Notes or(Notes other) {
      Set<Place> sources = new HashSet<>(reportedSources);
      sources.addAll(other.reportedSources);
      return new Notes(
          faulted || other.faulted,
          sources,
          inBatch || other.inBatch,
          inWebhook || other.inWebhook,
          repeated || other.repeated,
          reentered != null ? reentered : other.reentered);
    }
  }

  public Send with(Request other) {
    return new Send(number, other, point, before, madeAt, decidedBy, receivers, notes);
  }

  /** The same send, as the operation of the code at that site and not of its callers. */
  public Send madeAt(Site site) {
    return new Send(
        number, request, point, before, new Trail(site, null), List.of(), receivers, notes);
  }

  public Send with(Notes other) {
    return new Send(number, request, point, before, madeAt, decidedBy, receivers, other);
  }

  /** Stands for the send of a key whose own is not in sight. */
  public static Send impliedBy(Node key) {
    return implied(List.of(key), key.createdAt());
  }

  /** Stands for a send at a point, for a finding that is about none. */
  public static Send at(Point point) {
    return implied(List.of(), point);
  }

  private static Send implied(List<Node> keys, Point point) {
    return new Send(
        -1,
        Request.carrying(keys, "the request", Request.Channel.IMPLIED, Constant.NULL),
        point,
        History.NONE,
        new Trail(point.trail().last(), null),
        List.of(),
        List.of(),
        Notes.NONE);
  }

  public boolean isImplied() {
    return request.channel() == Request.Channel.IMPLIED;
  }

  /** Tells one payment from another. */
  public Place paymentPlace() {
    return madeAt.first().place();
  }

  /**
   * Where the way to a value leaves the way to this send, which tells one key's source from
   * another.
   */
  public Place forkTo(Point made) {
    List<Site> own = point.trail().sites();
    List<Site> sites = made.trail().sites();
    int at = 0;
    while (at + 1 < sites.size()
        && at + 1 < own.size()
        && sites.get(at).place().equals(own.get(at).place())
        && sites.get(at + 1).code().method().equals(own.get(at + 1).code().method())) {
      at++;
    }
    return sites.get(at).place();
  }

  /** Whether both are the same call of the same API, whatever they say. */
  public boolean isLike(Send other) {
    return request.operation().equals(other.request.operation())
        && request.url().digest().loose() == other.request.url().digest().loose();
  }

  /** Whether both are attempts at one operation. */
  public boolean repeats(Send other) {
    return isLike(other)
        && request.content().digest().loose() == other.request.content().digest().loose();
  }

  @Override
  public boolean equals(Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return number;
  }

  /** Whether the value was handed in. An object that is only filled from inputs was made here. */
  public static boolean isCallers(Value value) {
    return Node.in(value).stream()
        .anyMatch(
            node ->
                Lineage.base(node).isInput()
                    || (node.is(Mark.SNAPSHOT) && isCallers(node.parts().get(0))));
  }
}
