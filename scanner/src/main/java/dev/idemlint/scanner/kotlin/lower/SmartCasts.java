package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinImports;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.List;

/**
 * Remembers the latest type that each variable or property was tested for. Where the test holds is
 * not worked out: that type counts only for members which the declared one lacks.
 */
final class SmartCasts {
  private final KotlinLowering in;

  SmartCasts(KotlinLowering in) {
    this.in = in;
  }

  void note(KtNode tested, JavaType type, Env env) {
    String path = path(tested, env);
    if (!path.isEmpty()) {
      in.casts.put(path, type);
    }
  }

  Operand narrow(Operand value, KtNode written, Env env) {
    JavaType type = in.casts.isEmpty() ? null : in.casts.get(path(written, env));
    return type == null ? value : new Operand(value.variable(), value.type(), type);
  }

  /** The implicit receivers, innermost first. */
  List<Receiver> receivers(Env env) {
    List<Receiver> all = env.all(Receiver.class);
    for (int i = 0; i < all.size() && !in.casts.isEmpty(); i++) {
      Receiver one = all.get(i);
      if (one.kind() == Receiver.Kind.THIS) {
        all.set(
            i,
            new Receiver(
                one.kind(),
                one.label(),
                one.type(),
                in.casts.getOrDefault("this", JavaType.UNKNOWN),
                one.value()));
        break;
      }
    }
    return all;
  }

  private static String path(KtNode written, Env env) {
    if (written.is(KtKind.THIS_EXPRESSION)) {
      return written.text();
    }
    String spelling =
        written.is(KtKind.PROPERTY) ? written.name() : KotlinImports.spelling(written);
    String first = spelling.contains(".") ? spelling.substring(0, spelling.indexOf('.')) : spelling;
    return env.variable(first) instanceof Env.Local local
        ? local.value().variable() + spelling
        : spelling;
  }
}
