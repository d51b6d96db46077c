package dev.idemlint.core.fix;

import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Looks for signs that repeated code does more than try one payment. With one key for all its runs,
 * a double charge would then become a lost payment, and no finding would say so.
 */
final class OnePayment {
  private static final Pattern RUNS_LATER =
      Pattern.compile(
          "([\\w.]*(Callable|Supplier|Runnable|Function\\d?|Callback|Task|Publisher)"
              + "|Mono|Flux|Uni|Multi|Single|Maybe|Completable|Observable|Flowable)\\b.*",
          Pattern.DOTALL);
  private static final Pattern WAITS =
      Pattern.compile("(?i).*(sleep|wait|pause|park|back|delay).*");

  private final RepeatedKey key;
  private final SourceTree file;
  private final SyntaxNode repeat;

  private OnePayment(RepeatedKey key) {
    this.key = key;
    this.file = key.file();
    this.repeat = key.repeat();
  }

  static boolean isAllThatRepeats(RepeatedKey key) {
    OnePayment check = new OnePayment(key);
    if (check.followsAFailure()) {
      return false;
    }
    // Forks run one callback several times by their nature.
    return key.finding().rule() == Rule.UNSTABLE_KEY_IN_FORK
        || (key.repeat().is(Kind.LOOP)
            ? check.heedsTheOutcome() && !check.changesTheRequest()
            : check.isStartedOnce(key.repeat()));
  }

  /** The attempt that failed may have paid, with another key. */
  private boolean followsAFailure() {
    return repeat.ancestors().anyMatch(node -> node.is(Kind.CATCH));
  }

  /** A loop that only counts may mean instalments. */
  private boolean heedsTheOutcome() {
    return repeat
        .walk()
        .anyMatch(
            node ->
                node.is(Kind.CATCH)
                    || node.is(Kind.IF)
                    || node.is(Kind.CASE)
                    || node.is(Kind.ARROW_CASE)
                    || (node.is(Kind.ASSIGNMENT) && node.parent().is(Kind.STATEMENT)));
  }

  /** Whether a value that one attempt leaves for the next goes into a call before the send ends. */
  private boolean changesTheRequest() {
    int sent =
        key.finding().trace().stream()
            .map(Step::place)
            .filter(place -> place.path().equals(file.source().path()))
            .filter(place -> file.source().start(place) > repeat.start())
            .mapToInt(file.source()::end)
            .filter(end -> repeat.contains(end - 1))
            .max()
            .orElse(repeat.end());
    return repeat
        .walk()
        .filter(node -> node.is(Kind.NAME) && node.start() < sent && isHandedOn(node))
        .anyMatch(use -> isAssignedAfter(use, sent));
  }

  private boolean isHandedOn(SyntaxNode use) {
    List<SyntaxNode> around = use.ancestors().takeWhile(node -> !node.isStatement()).toList();
    SyntaxNode statement = around.isEmpty() ? use.parent() : around.get(around.size() - 1).parent();
    return use.reads(use.name())
        && (statement.is(Kind.STATEMENT) || statement.is(Kind.VARIABLE))
        && !ValueUses.isOnlyReported(use)
        && around.stream()
            .noneMatch(node -> node.is(Kind.CALL) && WAITS.matcher(node.name()).matches());
  }

  private boolean isAssignedAfter(SyntaxNode use, int offset) {
    return use.declarationOf(use.name()).filter(repeat::contains).isEmpty()
        && repeat.walk().anyMatch(node -> node.assigns(use.name()) && node.start() >= offset);
  }

  /** Follows a callback, or what is built on it, through local variables to its one start. */
  private boolean isStartedOnce(SyntaxNode work) {
    SyntaxNode built = work;
    while (built.parent().is(Kind.CALL)
        || built.parent().is(Kind.NEW)
        || ValueUses.carries(built.parent(), built)) {
      built = built.parent();
      if (built.is(Kind.CALL) && built.name().startsWith("repeat")) {
        return false;
      }
    }
    SyntaxNode holder = built.parent();
    SyntaxNode variable =
        holder.is(Kind.ASSIGNMENT)
            ? holder.declarationOf(holder.first().name()).orElse(holder)
            : holder;
    if (!variable.is(Kind.VARIABLE)) {
      return !variable.is(Kind.ASSIGNMENT);
    }
    if (!built.equals(repeat) && !runsLater(variable, built)) {
      return true;
    }
    List<SyntaxNode> uses =
        variable
            .parent()
            .walk()
            .filter(node -> node.reads(variable.name()) && node.start() >= holder.end())
            .toList();
    return !variable.parent().is(Kind.CLASS) && uses.size() == 1 && isStartedOnce(uses.get(0));
  }

  /** Whether a variable holds work to be run, rather than the result of a run. */
  private boolean runsLater(SyntaxNode variable, SyntaxNode value) {
    return variable.children(Kind.TYPE).stream()
        .map(file::text)
        .filter(type -> !type.equals("var") && !type.equals("val"))
        .findFirst()
        .map(type -> RUNS_LATER.matcher(type).matches())
        .orElseGet(
            () ->
                file.code(value).contains("decorate")
                    || RUNS_LATER.matcher(file.code(value)).matches());
  }
}
