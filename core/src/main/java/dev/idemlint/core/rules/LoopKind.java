package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells a loop that tries one operation again from one that walks a batch. */
final class LoopKind {
  private final Scope scope;
  private final Send send;
  private final List<Send> earlier;

  LoopKind(Scope scope, Send send, List<Send> earlier) {
    this.scope = scope;
    this.send = send;
    this.earlier = earlier;
  }

  /** Null for a loop that gives one operation to each of several beans, and so repeats nothing. */
  @Nullable Repeat repeat() {
    boolean leaves = scope.has(Scope.Trait.LEAVES_ON_SUCCESS);
    if (influences(send, node -> node.is(Mark.POLLED))
        && (dependsOnItem(send, scope)
            || influences(send, node -> node.is(Mark.POLLED) && node.isMadeIn(scope)))) {
      return Repeat.LISTENER;
    }
    if (pollsAStore()) {
      return Repeat.SCHEDULE;
    }
    if (!leaves && walksBeans() && !dependsOnItem(send, scope)) {
      return null;
    }
    if (dependsOnItem(send, scope)
        || isCalledOnItem(send, scope)
        || isChosenByItem()
        || (isForked() && influences(send, this::isTakenFromOlderQueue))
        || (send.isImplied() && scope.has(Scope.Trait.DRAWS_ITEMS) && !leaves)) {
      return Repeat.BATCH;
    }
    if (leaves) {
      return Repeat.RETRY_LOOP;
    }
    boolean counts = scope.has(Scope.Trait.COUNTS);
    boolean alike =
        !influences(
                send,
                node ->
                    node.origin() == Origin.COUNTER && Detail.Progression.belongsTo(node, scope))
            && earlier.stream().anyMatch(send::repeats);
    boolean same = alike && !drawsAnew(send, scope);
    if (scope.has(Scope.Trait.TESTS_REPLY) && (same || (counts && alike))) {
      return Repeat.RETRY_LOOP;
    }
    if (counts
        && same
        && !numbersItsKeys()
        && !scope.has(Scope.Trait.DRAWS_ITEMS)
        && !scope.has(Scope.Trait.COUNTS_SUCCESSES)) {
      return isForked() ? Repeat.FORK : Repeat.RETRY_LOOP;
    }
    return Repeat.BATCH;
  }

  private boolean walksBeans() {
    return send.receivers().stream()
        .flatMap(receiver -> Node.in(receiver).stream())
        .filter(node -> isItem(node, scope))
        .flatMap(item -> item.parts().stream())
        .anyMatch(list -> !Lineage.computing(list, Origin.COMPONENT).isEmpty());
  }

  /** A loop that reads what is due and pays it, and that no row or count ever ends, is a job. */
  private boolean pollsAStore() {
    return scope.name().equals(Scope.LOOP_NAME)
        && !scope.has(Scope.Trait.DRAWS_ITEMS)
        && !scope.has(Scope.Trait.RUNS_OUT)
        && !scope.has(Scope.Trait.LEAVES_ON_SUCCESS)
        && isInBatch(send, scope)
        && Lineage.firstMarked(send.request().content(), Mark.STORED, it -> it.isMadeIn(scope))
            != null;
  }

  /** A loop that goes on after a success, and counts in its keys, pays instalments. */
  private boolean numbersItsKeys() {
    return send.request().keys().stream()
        .flatMap(key -> Lineage.computing(key, Origin.COUNTER).stream())
        .anyMatch(counter -> Detail.Progression.belongsTo(counter, scope));
  }

  private boolean isForked() {
    return send.point().scopesInside(scope).stream().anyMatch(it -> it.form() == Scope.Form.FORK);
  }

  /** Workers that a loop starts share one queue, so each gets other items. */
  private boolean isTakenFromOlderQueue(Node node) {
    return node.origin() == Origin.ITEM
        && !node.isProperty()
        && node.isMadeIn(scope)
        && node.parts().size() == 1
        && node.parts().get(0) instanceof Node source
        && !Lineage.base(source).isMadeIn(scope);
  }

  /** Whether one pass of the scope makes the send once for each of several items. */
  static boolean isInBatch(Send send, Scope scope) {
    return send.notes().inBatch()
        || send.point().scopesInside(scope).stream()
            .anyMatch(inner -> inner.form() == Scope.Form.LOOP && dependsOnItem(send, inner));
  }

  /** Whether the request, key aside, depends on what the loop draws. */
  static boolean dependsOnItem(Send send, Scope loop) {
    return influences(send, node -> isItem(node, loop));
  }

  static boolean isItem(Node node, Scope loop) {
    if (node.origin() == Origin.ITEM && !node.isProperty()) {
      return Detail.Progression.belongsTo(node, loop);
    }
    // A helper has drawn it from a queue or a cursor that is older than the loop.
    if (node.is(Mark.DRAWN) && node.isMadeIn(loop)) {
      return !node.parts().isEmpty()
          && Node.in(node.parts().get(0)).stream().noneMatch(source -> source.isMadeIn(loop));
    }
    // The answer to "page i", and entry i, are items too.
    boolean looksUp =
        node.isProperty()
            ? node.parts().size() > 1
            : node.origin() == Origin.ANSWER && node.isMadeIn(loop);
    return looksUp
        && node.parts().stream()
            .flatMap(part -> Lineage.computing(part, Origin.COUNTER).stream())
            .anyMatch(counter -> Detail.Progression.belongsTo(counter, loop));
  }

  /** Whether the request holds an answer or a random value that was got inside the scope. */
  static boolean drawsAnew(Send send, Scope scope) {
    return influences(
        send,
        node ->
            node.isMadeIn(scope)
                && (node.origin() == Origin.ANSWER
                    || (node.origin() == Origin.FRESH
                        && node.source() != FreshSource.CLOCK
                        && !isKeyOf(send, node))));
  }

  /** A request may hold its key a second time, as a reference or in its metadata. */
  static boolean isKeyOf(Send send, Node fresh) {
    return send.request().keys().stream().anyMatch(key -> Lineage.computing(key).contains(fresh));
  }

  private static boolean influences(Send send, Predicate<Node> test) {
    return Lineage.anyInfluence(send.request().content(), test)
        || Lineage.anyInfluence(send.request().url(), test);
  }

  /** A loop over handlers or tasks runs other code in each pass. */
  static boolean isCalledOnItem(Send send, Scope scope) {
    return send.receivers().stream()
        .flatMap(receiver -> Node.in(receiver).stream())
        .anyMatch(node -> isItem(Lineage.base(node), scope));
  }

  /** A loop over gateways that switches on each one's name sends to another in each pass. */
  private boolean isChosenByItem() {
    return send.point().facts().since(scope.opening().facts()).stream()
        .anyMatch(
            fact ->
                fact.isEquality()
                    && Lineage.anyInfluence(fact.subject(), node -> isItem(node, scope)));
  }
}
