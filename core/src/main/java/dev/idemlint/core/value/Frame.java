package dev.idemlint.core.value;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One activation of a method, with the calls that led to it. */
public final class Frame {
  /** How long what the code makes is kept. */
  public enum Lifetime {
    CALL,
    /** It fills a field of an object, of which there may be one for each payment. */
    OBJECT,
    /** It fills a static field or a singleton. */
    APPLICATION
  }

  private final MethodDef method;
  private final @Nullable Moment call;
  private final @Nullable Moment definition;
  private final List<Value> arguments;
  private final Heap heap;
  private final Lifetime lifetime;
  private final int depth;

  /**
   * Makes a frame.
   *
   * @param call where it was called, unless the run starts here
   * @param definition for a callback, where its lambda or object was made
   */
  public Frame(
      MethodDef method,
      @Nullable Moment call,
      @Nullable Moment definition,
      List<Value> arguments,
      Heap heap,
      Lifetime lifetime) {
    this.method = method;
    this.call = call;
    this.definition = definition;
    this.arguments = arguments;
    this.heap = heap;
    this.lifetime = lifetime;
    this.depth = call == null ? 0 : call.frame().depth + 1;
  }

  public MethodDef method() {
    return method;
  }

  public @Nullable Moment call() {
    return call;
  }

  public @Nullable Frame caller() {
    return call == null ? null : call.frame();
  }

  public @Nullable Moment definition() {
    return definition;
  }

  /** The receiver or the captured values come first. */
  public List<Value> arguments() {
    return arguments;
  }

  /** What the arguments held at the call. */
  public Heap heap() {
    return heap;
  }

  public Lifetime lifetime() {
    return lifetime;
  }

  public int depth() {
    return depth;
  }

  /** Whether this is {@code other}, or runs under it. */
  public boolean isUnder(Frame other) {
    Frame at = this;
    while (at != null && at.depth > other.depth) {
      at = at.caller();
    }
    return at == other;
  }

  /** The named method in whose text this frame's code stands. */
  public MethodDef member() {
    boolean nested = method.is(Modifier.LAMBDA) || method.owner().is(Modifier.LOCAL);
    return nested && definition != null ? definition.frame().member() : method;
  }
}
