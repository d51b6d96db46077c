package dev.idemlint.core.domain;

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
public record Send(int number, Request request, Point point, History before, Trail madeAt, List<Value> decidedBy, List<Value> receivers, Notes notes) {
  /**
   * What callers need to know of the scopes and findings that a summary leaves behind.
   *
   * @param faulted whether it has had a finding for its lack of a key, or as a shared key
   * @param reportedSources the fresh values for which it has had an error
   * @param inBatch whether one call makes it once for each of several items
   * @param inWebhook whether a method has been judged as the webhook that makes it
   * @param resent whether an interceptor hands it on more than once
   * @param reentered a method that calls itself on the way to it
   */
  public record Notes(boolean faulted, Set<Place> reportedSources, boolean inBatch, boolean inWebhook, boolean resent, @Nullable MethodDef reentered) {
    public static final Notes NONE = new Notes(false, Set.of(), false, false, false, null);

    public Notes or(Notes other) {
      Set<Place> sources = new HashSet<>(reportedSources);
      sources.addAll(other.reportedSources);
      return new Notes(faulted || other.faulted, sources, inBatch || other.inBatch, inWebhook || other.inWebhook, resent || other.resent, reentered != null ? reentered : other.reentered);
    }
  }

  public Send with(Request other) { return new Send(number, other, point, before, madeAt, decidedBy, receivers, notes); }
  public boolean isImplied() { return request.channel() == Request.Channel.IMPLIED; }
  /** Tells one payment from another. */
  public Place paymentPlace() { return madeAt.first().place(); }

  /** Whether both are the same call of the same API, whatever they say. */
  public boolean isLike(Send other) { return request.operation().equals(other.request.operation()) && request.url().digest().loose() == other.request.url().digest().loose(); }

  /** Whether both are attempts at one operation. */
  public boolean repeats(Send other) { return isLike(other) && request.content().digest().loose() == other.request.content().digest().loose(); }

  @Override public boolean equals(Object other) { return this == other; }
  @Override public int hashCode() { return number; }
}
