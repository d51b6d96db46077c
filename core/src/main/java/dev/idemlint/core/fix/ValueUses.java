package dev.idemlint.core.fix;

import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.List;
import java.util.Set;

/** Finds out whether a fresh value has a second job, such as a deadline or a row's id. */
final class ValueUses {
  private static final Set<String> LOG_CALLS =
      Set.of(
          "trace", "debug", "info", "warn", "warning", "error", "severe", "fine", "log", "print",
          "println", "printf");

  private ValueUses() {}

  /** Whether the value, through any locals that hold it, has just one use besides messages. */
  static boolean hasOneUse(SyntaxNode value, SyntaxNode repeat) {
    SyntaxNode holder = carrierOf(value).parent();
    if (!holder.is(Kind.VARIABLE) && !holder.is(Kind.ASSIGNMENT)) {
      return true;
    }
    if (holder.is(Kind.ASSIGNMENT) && !holder.parent().isStatement()) {
      return false;
    }
    String name = holder.is(Kind.VARIABLE) ? holder.name() : holder.first().name();
    List<SyntaxNode> uses =
        repeat
            .walk()
            .filter(node -> node.reads(name) && !holder.contains(node))
            .filter(use -> !isOnlyReported(use) && !isInGuardOf(holder, use))
            .toList();
    return uses.isEmpty()
        || (uses.size() == 1
            && uses.get(0).start() > holder.start()
            && hasOneUse(uses.get(0), repeat));
  }

  /** The largest expression that only computes with the value. */
  static SyntaxNode carrierOf(SyntaxNode value) {
    SyntaxNode carrier = value;
    while (carries(carrier.parent(), carrier)) {
      carrier = carrier.parent();
    }
    return carrier;
  }

  /** Whether a use only goes into a log line or an exception. */
  static boolean isOnlyReported(SyntaxNode use) {
    return use.ancestors()
        .takeWhile(node -> !node.isStatement() && !node.isCallback())
        .anyMatch(
            node ->
                (node.is(Kind.CALL) && LOG_CALLS.contains(node.name()))
                    || (node.is(Kind.NEW) && node.name().endsWith("Exception")));
  }

  private static boolean isInGuardOf(SyntaxNode assignment, SyntaxNode use) {
    return assignment.ancestors().anyMatch(node -> node.is(Kind.IF) && node.first().contains(use));
  }

  static boolean carries(SyntaxNode outer, SyntaxNode inner) {
    SyntaxNode receiver = outer.receiver();
    return switch (outer.kind()) {
      case PLUS, PARENTHESES, CONDITIONAL, OTHER -> true;
      case CALL ->
          receiver != null && (receiver.equals(inner) || JdkValues.hasName(receiver.name()));
      default -> false;
    };
  }
}
