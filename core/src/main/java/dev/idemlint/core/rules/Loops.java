package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.machine.Send;
import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Progression;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Sources;
import java.util.List;
import java.util.function.Predicate;

/** Tells a loop that tries one operation again from one that walks a batch. */
final class Loops {
  private final Scope scope;
  private final Send send;
  private final List<Send> earlier;

  Loops(Scope scope, Send send, List<Send> earlier) {
    this.scope = scope;
    this.send = send;
    this.earlier = earlier;
  }

  Repeat repeat() {
    if (scope.form() == Scope.Form.RECURSION) {
      return isSameRequest() ? Repeat.RETRY : Repeat.BATCH;
    }
    if (dependsOnItem(send, scope)
        || isCalledOnItem(send, scope)
        || isChosenByItem()
        || (send.isImplied() && scope.has(Scope.Trait.DRAWS_ITEMS) && !leavesOnSuccess())) {
      return Repeat.BATCH;
    }
    if (leavesOnSuccess()) {
      return Repeat.RETRY_LOOP;
    }
    boolean counts = scope.has(Scope.Trait.COUNTS);
    boolean numbered =
        influences(
            send, node -> node.origin() == Origin.COUNTER && Progression.belongsTo(node, scope));
    boolean same = !numbered && isSameRequest() && !drawsAnew(send, scope);
    if (scope.has(Scope.Trait.TESTS_REPLY) && (same || (counts && !numbered && isSameRequest()))) {
      return Repeat.RETRY_LOOP;
    }
    if (counts && same && !scope.has(Scope.Trait.DRAWS_ITEMS)) {
      return isForked() ? Repeat.FORK : Repeat.RETRY_LOOP;
    }
    return Repeat.BATCH;
  }

  private boolean leavesOnSuccess() {
    return scope.has(Scope.Trait.LEAVES_ON_SUCCESS);
  }

  private boolean isSameRequest() {
    return earlier.stream().anyMatch(send::repeats);
  }

  /** Whether the request, key aside, depends on what the loop draws. */
  static boolean dependsOnItem(Send send, Scope loop) {
    return influences(send, node -> isItem(node, loop));
  }

  static boolean isItem(Node node, Scope loop) {
    if (node.origin() == Origin.ITEM) {
      return Progression.belongsTo(node, loop);
    }
    // The answer to "page i" is an item too.
    return node.origin() == Origin.ANSWER
        && node.isBornIn(loop)
        && !node.is(Node.Flag.PROPERTY)
        && node.parts().stream()
            .anyMatch(
                part ->
                    Sources.computing(part, Origin.COUNTER).stream()
                        .anyMatch(counter -> Progression.belongsTo(counter, loop)));
  }

  /** Whether the request holds an answer or a random value that was got inside the scope. */
  static boolean drawsAnew(Send send, Scope scope) {
    return influences(
        send,
        node ->
            node.isBornIn(scope)
                && (node.origin() == Origin.ANSWER
                    || (node.origin() == Origin.FRESH
                        && Freshness.sourceOf(node) != FreshSource.CLOCK
                        && !isKeyOf(send, node))));
  }

  /** A request may hold its key a second time, as a reference or in its metadata. */
  private static boolean isKeyOf(Send send, Node fresh) {
    return send.request().keys().stream().anyMatch(key -> Sources.computing(key).contains(fresh));
  }

  private static boolean influences(Send send, Predicate<Node> test) {
    return Sources.anyInfluence(send.request().content(), test)
        || Sources.anyInfluence(send.request().url(), test);
  }

  /** A loop over handlers or tasks runs other code in each pass. */
  static boolean isCalledOnItem(Send send, Scope scope) {
    for (Frame frame = send.moment().frame(); frame != null; frame = frame.caller()) {
      Moment call = frame.call();
      if (call == null || !call.isIn(scope)) {
        break;
      }
      if (!frame.method().is(Modifier.STATIC)
          && Node.in(frame.arguments().get(0)).stream()
              .anyMatch(node -> isItem(Sources.base(node), scope))) {
        return true;
      }
    }
    return false;
  }

  /** A loop over gateways that switches on each one's name sends to another in each pass. */
  private boolean isChosenByItem() {
    for (Facts.Fact fact : send.moment().facts().since(scope.opening().facts())) {
      if (fact.isEquality() && Sources.anyInfluence(fact.subject(), node -> isItem(node, scope))) {
        return true;
      }
    }
    return false;
  }

  private boolean isForked() {
    List<Scope> scopes = send.moment().scopes();
    return scopes.subList(0, scopes.indexOf(scope)).stream()
        .anyMatch(inner -> inner.form() == Scope.Form.FORK);
  }
}
