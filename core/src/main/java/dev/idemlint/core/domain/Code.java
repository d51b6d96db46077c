package dev.idemlint.core.domain;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import org.jspecify.annotations.Nullable;

/**
 * A method as a call reaches it.
 *
 * @param writtenAt for a lambda or a local class, where it stands
 * @param callback whether it is called as a function that was handed over
 */
public record Code(MethodDef method, @Nullable Site writtenAt, boolean callback) {
  public static Code of(MethodDef method) {
    return new Code(method, null, false);
  }

  /** Where it is written. */
  public Place origin() {
    return writtenAt == null ? method.place() : writtenAt.place();
  }

  /** The named method in whose text this code stands. */
  public MethodDef member() {
    return writtenAt == null ? method : writtenAt.code().member();
  }

  /** Whether it is a lambda or a method of a local class, as opposed to a method reference. */
  public boolean isWrittenInPlace() {
    return (method.is(Modifier.LAMBDA) || method.owner().is(Modifier.LOCAL))
        && !method.is(Modifier.FORWARDER)
        && !method.name().startsWith("<");
  }
}
