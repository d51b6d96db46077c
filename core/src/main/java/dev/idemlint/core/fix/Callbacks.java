package dev.idemlint.core.fix;

import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a callback that belongs to one operation from one that may run for each of many. */
final class Callbacks {
  private static final Set<String> SINGLE_VALUES =
      Set.of("Mono", "Uni", "Single", "Maybe", "Optional");
  private static final Pattern MANY_VALUES =
      Pattern.compile(
          "(?i).*(many|multi|flux|flowable|observable|iterable|stream|repeat|expand).*");
  private static final Pattern ASKS_ABOUT_THE_ATTEMPT =
      Pattern.compile("(?i).*(retry|attempt|executionCount|lastThrowable|lastException).*");

  /** Calls that run their callback once for each time that they, or what they return, are run. */
  private static final Set<String> RUN_ONCE =
      Set.of("headers", "defer", "deferred", "fromCallable", "fromSupplier", "orElseGet");

  private Callbacks() {}

  /** Whether a callback inside an attempt runs at most once for it. */
  static boolean runsOnceInPlace(SyntaxNode callback) {
    SyntaxNode call = callback.parent();
    return call.is(Kind.CALL) && (RUN_ONCE.contains(call.name()) || isOnSingleValue(call));
  }

  /**
   * Whether all runs of a repeated callback are the same operation: none is handed its own work.
   */
  static boolean servesOneOperation(SyntaxNode callback) {
    return runsOnceInPlace(callback)
        || parameters(callback).allMatch(parameter -> onlyDescribesTheAttempt(parameter, callback));
  }

  /**
   * Where a lambda stands in a call, whether it must return a value; empty if that is not known.
   */
  static Optional<Boolean> returnsValue(SyntaxNode lambda) {
    SyntaxNode body = lambda.last();
    if (!body.is(Kind.CALL) && !body.is(Kind.NEW) && !body.is(Kind.ASSIGNMENT)) {
      return Optional.of(true);
    }
    return switch (lambda.parent().is(Kind.CALL) ? lambda.parent().name() : "") {
      case "forEach", "forEachOrdered", "ifPresent", "runAsync" -> Optional.of(false);
      case "map", "flatMap", "concatMap", "mapToObj", "defer", "supplyAsync" -> Optional.of(true);
      default -> Optional.empty();
    };
  }

  private static Stream<SyntaxNode> parameters(SyntaxNode callback) {
    Stream<SyntaxNode> functions =
        callback.is(Kind.LAMBDA)
            ? Stream.of(callback)
            : callback.last().children(Kind.METHOD).stream();
    return functions.flatMap(function -> function.children(Kind.VARIABLE).stream());
  }

  private static boolean onlyDescribesTheAttempt(SyntaxNode parameter, SyntaxNode callback) {
    return callback
        .walk()
        .filter(node -> node.reads(parameter.name()))
        .allMatch(
            use ->
                ValueUses.isOnlyReported(use)
                    || (use.equals(use.parent().receiver())
                        && ASKS_ABOUT_THE_ATTEMPT.matcher(use.parent().name()).matches()));
  }

  private static boolean isOnSingleValue(SyntaxNode call) {
    SyntaxNode link = call;
    for (SyntaxNode next = link.receiver(); next != null; next = link.receiver()) {
      link = next;
      if (link.is(Kind.CALL) && MANY_VALUES.matcher(link.name()).matches()) {
        return false;
      }
    }
    return !link.is(Kind.CALL) && SINGLE_VALUES.contains(link.name());
  }
}
