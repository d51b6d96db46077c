package dev.idemlint.core.interpret;

import dev.idemlint.core.domain.Code;
import dev.idemlint.core.ir.MethodDef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has a summary: a method, or all that a call through an interface can run.
 *
 * @param targets the implementations, or null for one method. Lists are compared by identity, since
 *     a wide interface has thousands.
 */
public record Callee(Code code, @Nullable List<MethodDef> targets) {
  @Override
  public boolean equals(Object other) {
    return other instanceof Callee it && code.equals(it.code) && targets == it.targets;
  }

  @Override
  public int hashCode() {
    return code.hashCode();
  }
}
