package dev.idemlint.core.domain;

import dev.idemlint.core.ir.Place;

/** A place in a method. */
public record Site(Code code, Place place) {
  /** The enclosing class and method, as {@code shop.Billing#charge}. */
  public String member() {
    return code.member().owner().name() + "#" + code.member().name();
  }
}
