package dev.idemlint.core.fix;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An expression that makes a key, inside the code that repeats it.
 *
 * @param repeat the loop, lambda or anonymous class
 */
record RepeatedKey(SourceTree file, Finding finding, SyntaxNode expression, SyntaxNode repeat) {
  private static final Set<Rule> WITHIN_ONE_CALL =
      EnumSet.of(
          Rule.UNSTABLE_KEY_IN_RETRY, Rule.UNSTABLE_KEY_IN_RETRY_LOOP, Rule.UNSTABLE_KEY_IN_FORK);

  /** {@code key == null} and {@code key != null && !key.isBlank()}, without white space. */
  private static final Pattern ABSENCE_TEST =
      Pattern.compile("\\(?(\\w+)[!=]=null(?:(?:\\|\\||&&)!?\\1\\.is(?:Empty|Blank)\\(\\))?\\)?");

  static Optional<RepeatedKey> find(SourceTree file, Finding finding, Repair.Hoist hoist) {
    if (!WITHIN_ONE_CALL.contains(finding.rule())
        || !hoist.repeat().path().equals(finding.place().path())) {
      return Optional.empty();
    }
    int start = file.source().start(finding.place());
    int end = file.source().end(finding.place());
    int head = file.source().start(hoist.repeat());
    return file.root()
        .walk()
        .filter(node -> node.is(Kind.CALL) || node.is(Kind.NEW))
        .filter(node -> node.contains(start) && node.end() == end)
        .findFirst()
        .flatMap(
            expression ->
                expression
                    .ancestors()
                    .filter(
                        node -> (node.is(Kind.LOOP) || node.isCallback()) && node.contains(head))
                    .findFirst()
                    .map(repeat -> new RepeatedKey(file, finding, expression, repeat)));
  }

  /**
   * Whether each attempt makes exactly one key here, for one operation, before it sends. Otherwise
   * one value for all would join different payments, or leave some attempt with another key.
   */
  boolean isMadeOncePerAttempt() {
    SyntaxNode inner = expression;
    while (!inner.equals(repeat)) {
      if (!runsOnce(inner, inner.parent())) {
        return false;
      }
      inner = inner.parent();
    }
    return !followsItsUse();
  }

  /** A supplier of keys may be asked for others too, unless the call that takes it is known. */
  boolean isAllThatASupplierDoes() {
    return repeat.is(Kind.LAMBDA)
        && ValueUses.carrierOf(expression).parent().equals(repeat)
        && !Callbacks.runsOnceInPlace(repeat);
  }

  private boolean runsOnce(SyntaxNode inner, SyntaxNode outer) {
    if (outer.isCallback() && (outer.is(Kind.LAMBDA) || inner.is(Kind.CLASS))) {
      return outer.equals(repeat)
          ? Callbacks.servesOneOperation(outer)
          : Callbacks.runsOnceInPlace(outer);
    }
    return switch (outer.kind()) {
      case LOOP -> outer.equals(repeat);
      case CLASS -> outer.name().isEmpty();
      case CATCH, CASE, ARROW_CASE -> false;
      case IF, CONDITIONAL -> inner.equals(outer.first()) || isSameOnEachAttempt(outer.first());
      default -> true;
    };
  }

  private boolean isSameOnEachAttempt(SyntaxNode condition) {
    Matcher test = ABSENCE_TEST.matcher(file.code(condition).replaceAll("\\s", ""));
    return test.matches() && isSameOnEachAttempt(test.group(1), condition);
  }

  private boolean isSameOnEachAttempt(String variable, SyntaxNode use) {
    Optional<SyntaxNode> local = use.declarationOf(variable).filter(repeat::contains);
    if (local.isEmpty()) {
      return repeat.walk().noneMatch(node -> node.assigns(variable));
    }
    SyntaxNode declaration = local.get();
    return declaration.isStatement()
        && !declaration.children().isEmpty()
        && declaration.last().is(Kind.NAME)
        && !declaration.last().name().equals(variable)
        && repeat.walk().noneMatch(node -> node.assigns(variable) && node.end() < use.start())
        && isSameOnEachAttempt(declaration.last().name(), declaration);
  }

  /** Whether the trace leads back up the body, so that the value is for the next attempt. */
  private boolean followsItsUse() {
    return finding.trace().stream()
        .map(Step::place)
        .filter(place -> place.path().equals(file.source().path()))
        .mapToInt(place -> file.source().end(place) - 1)
        .anyMatch(end -> earlierStatements().anyMatch(statement -> statement.contains(end)));
  }

  /** The statements that an attempt runs before the one that makes the key. */
  Stream<SyntaxNode> earlierStatements() {
    return expression
        .ancestors()
        .filter(node -> node.is(Kind.BLOCK) && repeat.contains(node))
        .flatMap(block -> block.children().stream())
        .filter(statement -> statement.end() <= expression.start());
  }
}
