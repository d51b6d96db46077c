package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Shows that each attempt of a scope sends one and the same request. */
final class EqualAttempts {
  private final Evidence evidence;
  private final Scope scope;
  private final Send send;
  private final List<Send> inScope;
  private final List<Send> others;

  EqualAttempts(Evidence evidence, Repetitions repetitions, Repetition repetition) {
    this.evidence = evidence;
    this.scope = repetition.scope();
    this.send = repetition.send();
    this.inScope = repetitions.in(scope);
    long route = send.point().trail().route();
    this.others =
        scope.form() == Scope.Form.FORK
            ? repetition.earlier()
            : repetition.earlier().stream()
                .filter(it -> it.point().trail().route() == route)
                .toList();
  }

  /** The same send in the first attempt, or in the twin forks. */
  List<Send> others() {
    return others;
  }

  boolean sendOneRequest() {
    return (scope.form() == Scope.Form.FORK
            ? !others.isEmpty() && forksKeepApart()
            : others.size() == 1)
        && !LaterChanges.arePossible(send, scope, evidence.codebase())
        && others.stream().allMatch(this::saysTheSame)
        && !send.notes().inBatch()
        && isOncePerAttempt(send.point())
        && hasOneFirstSend()
        && inScope.stream().noneMatch(it -> it.point().outcome().mayHaveFailed())
        && evidence.effects().stores().stream()
            .filter(it -> it.point().isIn(scope))
            .noneMatch(this::mayInterfere);
  }

  /** Whether each attempt makes the value before its send, and all else in its key is the same. */
  boolean makeOneKey(Node fresh) {
    Point made = fresh.createdAt();
    List<Fact> guards = made.facts().since(send.point().facts());
    return made.passOf(scope) == send.point().passOf(scope)
        && isOncePerAttempt(made)
        && guards.stream().allMatch(guard -> isSettled(guard.subject()))
        && others.stream().allMatch(other -> looseKeys(other).equals(looseKeys(send)));
  }

  /**
   * Each fork is analysed without the others' writes, so none may handle a failure or read a
   * variable field.
   */
  private boolean forksKeepApart() {
    boolean handles =
        send.point().trail().sites().stream()
            .skip(1)
            .flatMap(site -> new VariableUses(site.code().method()).blocks().stream())
            .anyMatch(block -> !block.handlers().isEmpty());
    return !handles && !Lineage.anyInfluence(send.request().content(), this::isVariableField);
  }

  private boolean isVariableField(Node node) {
    return node.detail() instanceof Detail.Property property
        && property.field() != null
        && !evidence.codebase().fieldWrites().isFixed(property.field());
  }

  /** Where an attempt has a choice of sends, the next may take the other, with another key. */
  private boolean hasOneFirstSend() {
    return inScope.stream()
            .filter(it -> it.point().outcome().mayBe(Outcome.UNSENT))
            .map(it -> it.point().trail().route())
            .distinct()
            .count()
        <= 1;
  }

  private boolean saysTheSame(Send other) {
    return areEqual(send.request().content(), other.request().content())
        && areEqual(send.request().url(), other.request().url());
  }

  /** Whether both are computed in the same way, and from nothing that an attempt gets anew. */
  private boolean areEqual(Value own, Value other) {
    if (own.digest().exact() == other.digest().exact()) {
      return true;
    }
    Set<Value> shared = new HashSet<>(Lineage.influencing(other));
    return own.digest().loose() == other.digest().loose()
        && Lineage.influencing(own).stream()
            .allMatch(it -> shared.contains(it) || isRecomputed(it));
  }

  /** A choice may go another way in each attempt, and so may an answer. */
  private boolean isRecomputed(Value value) {
    if (!(value instanceof Node node)) {
      return value instanceof Constant;
    }
    return switch (node.origin()) {
      case OBJECT, BUILT, KEY, SYMBOL, FUNCTION -> true;
      // What a static method may read besides its arguments is judged where it is a part.
      case UNKNOWN -> !node.is(Mark.CAUGHT);
      case DERIVED -> isLibrary(node.maker()) || node.parts().stream().noneMatch(this::isUnknown);
      default -> node.isProperty() || leadsToAService(node);
    };
  }

  /** As {@code client.charges()} does, which asks the provider nothing. */
  private boolean leadsToAService(Node answer) {
    return answer.parts().size() == 1
        && evidence.codebase().aboutCall(answer.parts().get(0).type(), answer.label(), 0).stream()
            .anyMatch(entry -> entry.kind() == Kind.RETURNS);
  }

  private boolean isUnknown(Value value) {
    return value instanceof Node node && node.origin() == Origin.UNKNOWN && node.isMadeIn(scope);
  }

  private boolean isLibrary(String type) {
    return Types.isJdk(type) || evidence.codebase().catalogue().isLibrary(type);
  }

  private boolean isOncePerAttempt(Point point) {
    return point.scopesInside(scope).stream()
        .allMatch(inner -> inner.form() == Scope.Form.ASSEMBLY);
  }

  /**
   * After a cancellation the next attempt is a new payment. Unseen code that is given a container,
   * or something that the request is made from, may change it.
   */
  private boolean mayInterfere(Store store) {
    if (store.kind() != Store.Kind.UNSEEN) {
      return store.kind() == Store.Kind.CANCELLATION;
    }
    List<Value> sources = Lineage.influencing(send.request().content());
    return store.values().stream()
        .flatMap(value -> Node.in(value).stream())
        .map(Lineage::original)
        .filter(
            node -> Types.isMutable(node.type()) && (node.isExternal() || !node.isMadeIn(scope)))
        .anyMatch(
            node ->
                node.is(Mark.CONTAINER) || (sources.contains(node) && !isLibrary(store.type())));
  }

  private boolean isSettled(Value tested) {
    return Lineage.influencing(tested).stream()
        .noneMatch(
            source ->
                source instanceof Choice
                    || (source instanceof Node node
                        && !node.isProperty()
                        && node.origin() != Origin.DERIVED
                        && node.isMadeIn(scope)
                        && !node.isExternal())
                    || (source instanceof Node node && node.origin() == Origin.COUNTER));
  }

  private static List<Long> looseKeys(Send send) {
    return send.request().keys().stream().map(key -> key.digest().loose()).toList();
  }
}
