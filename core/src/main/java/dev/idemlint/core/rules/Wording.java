package dev.idemlint.core.rules;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Request;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Scope;
import org.jspecify.annotations.Nullable;

/** The phrases that several rules share. */
final class Wording {
  static final String MAKE_ONCE = "Make the key once for each operation, ";
  static final String DERIVE =
      "Derive the key from what is being paid, such as the invoice's id and the period, or store it"
          + " before the first send. Two intended payments must not derive the same key.";

  private Wording() {}

  static String method(MethodDef method) {
    String owner = Types.simpleName(method.owner().name());
    return method.name().equals(MethodDef.CONSTRUCTOR)
        ? "new " + owner
        : Types.member(method.owner().name(), method.name());
  }

  static String operation(Send send) {
    String name = send.request().operation();
    return send.request().channel() == Request.Channel.SDK
        ? "`" + name + "`"
        : name.startsWith("HTTP") ? "an " + name : name;
  }

  static String sentence(String phrase) {
    return Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1);
  }

  static String repeats(Scope scope, Repeat repeat) {
    String name = scope.name();
    if (scope.form() == Scope.Form.FALLBACK || scope.form() == Scope.Form.RECURSION) {
      return name
          + (repeat == Repeat.BATCH
              ? " sends one payment after another"
              : " sends the payment again");
    }
    return name
        + switch (repeat) {
          case RETRY -> " runs the code again after a failure";
          case RETRY_LOOP -> " tries the same payment again";
          case FORK -> " runs concurrent attempts at one payment";
          case SCHEDULE -> " runs on every replica, and again after a crash";
          case LISTENER -> " can get the same message again";
          case BATCH -> " sends one payment for each item";
        };
  }

  /** What a fresh value is, as the subject of a sentence. */
  static String source(Node fresh) {
    if (fresh.origin() == Origin.COUNTER) {
      return "the attempt number";
    }
    String name = "`" + fresh.label() + "`";
    return switch (Freshness.sourceOf(fresh)) {
      case IDENTITY -> "the identity hash of " + name;
      case GENERATED_ID -> "the generated id of " + name;
      case COUNTER ->
          fresh.label().endsWith(")")
              ? name
              : fresh.label().contains(" ") ? fresh.label() : "the counter " + name;
      default -> name;
    };
  }

  /** The source, and the user's call that leads to it. */
  static String source(Node fresh, Moment anchor) {
    Frame called = calledFrom(anchor, fresh.birth());
    boolean named =
        called != null && !called.method().is(Modifier.LAMBDA) && fresh.origin() == Origin.FRESH;
    return source(fresh)
        + (called != null && named ? " through `" + method(called.method()) + "`" : "");
  }

  /** The frame that the anchor's call starts, if the moment lies under it. */
  static @Nullable Frame calledFrom(Moment anchor, Moment moment) {
    for (Frame frame = moment.frame(); frame != null; frame = frame.caller()) {
      if (frame.call() == anchor) {
        return frame;
      }
    }
    return null;
  }
}
