package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Vendor;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The phrases that several rules share. */
final class Wording {
  static final String MAKE_ONCE = "Make the key once for each operation, ";

  private Wording() {}

  /** The advice where runs share no memory, with what the provider allows. */
  static String derive(Send send) {
    return "Derive the key from what is being paid, such as the invoice's id and the period, or store it and commit that before the first send. Two intended payments must not derive the same key."
        + limits(send.request().payment().vendor());
  }

  static String limits(Vendor vendor) {
    List<String> limits = new ArrayList<>();
    if (vendor.keyLength() > 0) {
      limits.add("takes a key of up to " + vendor.keyLength() + " characters");
    }
    if (!vendor.keyLifetime().isEmpty()) {
      limits.add("keeps " + (limits.isEmpty() ? "a key" : "it") + " for " + vendor.keyLifetime());
    }
    return limits.isEmpty() ? "" : " " + vendor.name() + " " + String.join(", and ", limits) + ".";
  }

  static String method(MethodDef method) {
    return method.name().equals(MethodDef.CONSTRUCTOR)
        ? "new " + Types.simpleName(method.owner().name())
        : Types.member(method.owner().name(), method.name());
  }

  static String operation(Send send) {
    String name = send.request().operation();
    return send.isImplied()
        ? name
        : name.equals("HTTP request")
            ? "an HTTP request"
            : send.request().channel() == Request.Channel.HTTP && name.indexOf(' ') < 0
                ? "an HTTP " + name
                : "`" + name + "`";
  }

  static String sentence(String phrase) {
    return Character.toUpperCase(phrase.charAt(0)) + phrase.substring(1);
  }

  /** What a key is called: the idempotency key, or the field that stands for one. */
  static String key(Node key) {
    return KeyKind.of(key) == KeyKind.REFERENCE
        ? "reference `" + key.label() + "`"
        : KeyKind.of(key) == KeyKind.TOKEN ? "token" : "idempotency key";
  }

  /** A scope's name inside a sentence. */
  static String name(Scope scope) {
    return scope.name().endsWith(",")
        ? scope.name().substring(0, scope.name().length() - 1)
        : scope.name();
  }

  static String repeats(Repetition repetition) {
    Scope scope = repetition.scope();
    if (scope.form() == Scope.Form.FALLBACK || scope.form() == Scope.Form.RECURSION) {
      return scope.name() + " sends the payment again";
    }
    return scope.name()
        + switch (repetition.repeat()) {
          case RETRY ->
              scope.form() == Scope.Form.CLIENT
                  ? " sends the request again after a failure"
                  : " runs the code again after a failure";
          case RETRY_LOOP -> " tries the same payment again";
          case FORK -> " runs concurrent attempts at one payment";
          case SCHEDULE -> " runs on every replica, and again after a crash";
          case LISTENER ->
              scope.form() == Scope.Form.WEBHOOK
                  ? " can get the same event again"
                  : " can get the same message again";
          case BATCH -> " sends one payment for each item";
          case REQUEST -> " can be called twice for one payment";
        };
  }

  /** What becomes of a request that is sent a second time with nothing to tie it to the first. */
  static String harm(Send send) {
    return switch (send.request().payment().harm()) {
      case SPARE_INTENT -> "leaves a spare intent";
      case REFUSED_REFUND -> "is refused, and a refund that was made seems to have failed";
      case SAFE_BY_NATURE -> "is refused, and a payment that was made seems to have failed";
      default -> send.request().movesMoney() ? "is a new payment" : "is carried out again";
    };
  }

  /** What a fresh value is, as the subject of a sentence. */
  static String source(Node fresh) {
    if (fresh.origin() != Origin.FRESH) {
      return fresh.origin().isOutside()
          ? "the stored counter" + (fresh.label().isEmpty() ? "" : " `" + fresh.label() + "`")
          : "the attempt number";
    }
    String name = "`" + fresh.label() + "`";
    return switch (fresh.source()) {
      case IDENTITY -> "the identity hash of a " + name;
      case GENERATED_ID -> "the generated id of " + name;
      case COUNTER ->
          fresh.label().endsWith(")")
              ? name
              : fresh.label().contains(" ") ? fresh.label() : "the counter " + name;
      default -> name;
    };
  }

  /** The source, and the user's call that leads to it. */
  static String source(Node fresh, Site anchor) {
    MethodDef called =
        fresh.origin() == Origin.FRESH ? calledFrom(anchor, fresh.createdAt()) : null;
    return source(fresh)
        + (called != null && !called.is(Modifier.LAMBDA)
            ? " through `" + method(called) + "`"
            : "");
  }

  /** The method that the anchor calls on the way to the point, if any. */
  static @Nullable MethodDef calledFrom(Site anchor, Point point) {
    List<Site> sites = point.trail().sites();
    int at = sites.lastIndexOf(anchor);
    return at >= 0 && at + 1 < sites.size() ? sites.get(at + 1).code().method() : null;
  }
}
