package dev.idemlint.core.ir;

/** What the engine needs to know of a declaration's form. Implicit modifiers count. */
public enum Modifier {
  STATIC,
  PRIVATE,
  FINAL,
  /** Has no body in sight: abstract, native or declared in an interface. */
  ABSTRACT,
  TRANSIENT,
  VARARGS,
  INTERFACE,
  ENUM,
  RECORD,
  /** An anonymous class, or one declared in a method. */
  LOCAL,
  /** The body of a lambda, or the forwarding body of a method reference. */
  LAMBDA,
  /** Only hands on to another method: a method reference's body, a bridge, an accessor. */
  FORWARDER
}
