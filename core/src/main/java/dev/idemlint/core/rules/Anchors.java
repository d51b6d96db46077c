package dev.idemlint.core.rules;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Scope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the code in a scope's own body that leads to something, which is where a finding points.
 */
final class Anchors {
  private final Scope scope;

  /**
   * The callback that a retry helper was given. It is the repeated body, and the helper is
   * innocent.
   */
  private final @Nullable Frame callback;

  /** Takes the moments that the finding is about, all of which a callback must enclose. */
  Anchors(Scope scope, List<Moment> moments) {
    this.scope = scope;
    this.callback = innermostCallback(moments);
  }

  /** Where a finding points that is about one moment alone. */
  static Moment in(Scope scope, Moment moment) {
    return new Anchors(scope, List.of(moment)).of(moment);
  }

  @Nullable Frame callback() {
    return callback;
  }

  private @Nullable Frame innermostCallback(List<Moment> moments) {
    for (Frame frame = moments.get(0).frame();
        frame != null && isInside(frame);
        frame = frame.caller()) {
      Frame candidate = frame;
      if (isHandedIn(frame) && moments.stream().allMatch(moment -> isUnder(moment, candidate))) {
        return frame;
      }
    }
    return null;
  }

  /**
   * A value that one pass leaves for the next was made under another activation of the same code.
   */
  private static boolean isUnder(Moment moment, Frame callback) {
    for (Frame frame = moment.frame(); frame != null; frame = frame.caller()) {
      if (frame.method().equals(callback.method())) {
        return true;
      }
    }
    return false;
  }

  Moment of(Moment moment) {
    for (Moment at = moment; at != null; ) {
      Frame frame = at.frame();
      if (isBody(frame)) {
        return at;
      }
      Moment definition = frame.definition();
      at = definition != null && definition.isIn(scope) ? definition : frame.call();
    }
    return moment;
  }

  private boolean isBody(Frame frame) {
    Moment definition = frame.definition();
    if (definition != null && definition.isIn(scope)) {
      // A lambda that is written in the body is a part of it.
      return !frame.method().is(Modifier.FORWARDER)
          && !frame.method().name().startsWith("<")
          && isWrittenInPlace(frame)
          && isBody(definition.frame());
    }
    Frame caller = frame.caller();
    if (caller != null && caller.method().is(Modifier.FORWARDER) && isBody(caller)) {
      return true;
    }
    if (callback != null) {
      return frame.method().equals(callback.method());
    }
    MethodDef body = scope.body();
    return body != null
        ? frame.method().equals(body)
        : isHandedIn(frame) && (caller == null || !isInside(caller));
  }

  private static boolean isWrittenInPlace(Frame frame) {
    return frame.method().is(Modifier.LAMBDA) || frame.method().owner().is(Modifier.LOCAL);
  }

  private boolean isInside(Frame frame) {
    Moment call = frame.call();
    return call != null && call.isIn(scope);
  }

  private boolean isHandedIn(Frame frame) {
    Moment definition = frame.definition();
    if (definition == null || definition.isIn(scope) || !isInside(frame)) {
      return false;
    }
    // A lambda through which a method calls itself is that method's own code.
    return scope.form() != Scope.Form.RECURSION
        || !definition.frame().member().equals(scope.body());
  }
}
