package dev.idemlint.core.value;

import dev.idemlint.core.ir.MethodDef;
import java.util.List;

/** A lambda or method reference with what it has captured. */
public final class Closure implements Value {
  private final MethodDef body;
  private final List<Value> captured;
  private final String type;
  private final Moment birth;

  public Closure(MethodDef body, List<Value> captured, String type, Moment birth) {
    this.body = body;
    this.captured = captured;
    this.type = type;
    this.birth = birth;
  }

  public MethodDef body() {
    return body;
  }

  public Moment birth() {
    return birth;
  }

  @Override
  public List<Value> parts() {
    return captured;
  }

  @Override
  public String type() {
    return type;
  }
}
