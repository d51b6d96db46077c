package dev.idemlint.core.domain;

import dev.idemlint.core.ir.Types;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * What the engine knows of a run-time value. Values are immutable, and compared by identity. This
 * is a class because the walks over values spend much of their time in an interface's dispatch.
 */
public abstract sealed class Value permits Constant, Node, Choice, Condition {
  private final List<Value> parts;
  private final Digest digest;

  /** The JVM takes far longer to make an object's first hash. */
  private final int hash = ThreadLocalRandom.current().nextInt();

  Value(List<Value> parts, Digest digest) {
    this.parts = parts;
    this.digest = digest;
  }

  /** The values that this one is made of, or that it was asked for with. */
  public final List<Value> parts() {
    return parts;
  }

  public final Digest digest() {
    return digest;
  }

  /** The values that this one is on different paths. */
  public List<Value> options() {
    return List.of(this);
  }

  /** Whether a fresh value went into it. What has been stored in it since is not counted. */
  public final boolean mayBeFresh() {
    return digest.freshness() != 0;
  }

  /** Whether a node with that mark has a say in it, as itself or through an unseen call. */
  public final boolean isInfluencedBy(Mark mark) {
    return (digest.marks() & Digest.bit(mark)) != 0;
  }

  public String type() {
    return Types.UNKNOWN;
  }

  @Override
  public final int hashCode() {
    return hash;
  }
}
