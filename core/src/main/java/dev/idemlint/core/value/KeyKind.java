package dev.idemlint.core.value;

/** How a key was given. It decides which sends carry the key. */
public enum KeyKind implements Node.Detail {
  /** By a setter or a header call. */
  OPTION,
  /** As a map's entry with a header's name. */
  ENTRY,
  /** As a property of something that may become a request's body. */
  BODY,
  /** As a client's header for all its requests. */
  DEFAULT,
  /** As a deduplication token that is no payment key. */
  TOKEN;

  public static KeyKind of(Node key) {
    return key.detail() instanceof KeyKind kind ? kind : OPTION;
  }
}
