package dev.idemlint.core.domain;

/** How a key was given. It decides which sends carry the key. */
public enum KeyKind {
  /** By an SDK's setter or argument. */
  OPTION,
  /** By a header call. */
  HEADER,
  /** As a map's entry with a header's name. */
  ENTRY,
  /** As a property of something that may become a request's body. */
  BODY,
  /** As a client's header for all its requests. */
  DEFAULT,
  /** As a deduplication token that is no payment key. */
  TOKEN,
  /** As a field by which the provider removes duplicates, such as an order number. */
  REFERENCE;

  public static KeyKind of(Node key) {
    return key.detail() instanceof Detail.Key it ? it.kind() : OPTION;
  }

  /** The key as it was first set. Giving it in another way wraps it in a new one. */
  public static Node original(Node key) {
    return !key.parts().isEmpty()
            && key.parts().get(0) instanceof Node inner
            && inner.origin() == Origin.KEY
        ? original(inner)
        : key;
  }
}
