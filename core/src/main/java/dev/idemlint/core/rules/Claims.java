package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Comparison;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.RowStates;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.SqlText;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.reach.Aspects;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds what lets only one execution of a scope get as far as a send: a claim, or a look-up at the
 * provider.
 */
final class Claims {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("%\\w|\\W");

  private Claims() {}

  static boolean stop(Repetition repetition, Evidence evidence) {
    Scope scope = repetition.scope();
    Predicate<Point> isUndone = write -> Rollbacks.undo(write, repetition, evidence);
    // A batch runs again as a whole, so a claim before its loop stops that too.
    Point since = repetition.repeat() == Repeat.BATCH ? Point.ALWAYS : scope.opening();
    return before(repetition.send(), since, isUndone, evidence) != null
        || repetition.send().point().facts().since(since.facts()).stream()
            .anyMatch(fact -> mayBeUnseenClaim(fact, repetition.send(), evidence))
        || Acknowledgements.stop(repetition)
        || (repetition.repeat().forgets()
            && repetition.send().point().trail().sites().stream()
                .anyMatch(site -> new Aspects(evidence.codebase(), site.code().method()).claim()))
        || (repetition.repeat() != Repeat.FORK
            && LookUps.before(repetition.send(), scope.opening(), evidence) != null);
  }

  /**
   * Whether a library that is neither in sight nor listed has said yes to something other than a
   * question, and is told nothing more after a failure.
   */
  private static boolean mayBeUnseenClaim(Fact fact, Send send, Evidence evidence) {
    if (fact.test() != Condition.Test.TRUE
        || !fact.holds()
        || !(fact.subject() instanceof Node answer
            && answer.is(Mark.LOOK_UP)
            && answer.parts().size() > 1)) {
      return false;
    }
    Codebase codebase = evidence.codebase();
    Value library = answer.parts().get(0);
    return Types.isResolved(library.type())
        && codebase.hierarchy().find(library.type(), evidence.code().method().owner()) == null
        && !codebase.catalogue().isLibrary(library.type())
        && !codebase.catalogue().means(Meaning.READS_ROWS, answer.label())
        && isAboutOneOperation(answer)
        && evidence.effects().stores().stream()
            .noneMatch(it -> it.keeper() == library && followsFailure(it, send));
  }

  private static boolean followsFailure(Store store, Send send) {
    return store.point().time() > send.point().time()
        && store.point().outcome().mayBe(Outcome.FAILED);
  }

  /**
   * The claim that has been committed between a point and the send, and that no undecided failure
   * releases.
   */
  static @Nullable Point before(Send send, Point since, Evidence evidence) {
    return before(send, since, write -> write.sharesTransactionWith(send.point()), evidence);
  }

  private static @Nullable Point before(
      Send send, Point since, Predicate<Point> isUndone, Evidence evidence) {
    List<Fact> facts = send.point().facts().since(since.facts());
    for (Fact fact : facts) {
      Node claim =
          Lineage.firstMarked(
              fact.subject(), Mark.CLAIM, node -> node.createdAt().time() >= since.time());
      if (claim != null
          && (isAboutOneOperation(claim) || TakenItems.givesRequest(claim, send))
          && !letsLoserPass(fact, claim)
          && !hasRandomName(claim, since, evidence)
          && stands(claim, send, isUndone, evidence)) {
        return claim.createdAt();
      }
    }
    Node taken =
        Lineage.firstMarked(
            send.request().content(),
            Mark.CLAIM,
            node -> node.is(Mark.DRAWN) && node.createdAt().time() >= since.time());
    if (taken != null
        && TakenItems.isWhatIsPaid(taken, send)
        && stands(taken, send, isUndone, evidence)) {
      return taken.createdAt();
    }
    for (Store store : evidence.effects().stores()) {
      if (store.point().time() >= since.time()
          && store.point().time() < send.point().time()
          && switch (store.kind()) {
            case ENTITY_FIELD -> RowClaims.byField(store, send, evidence);
            case DATABASE ->
                RowClaims.byStatement(store, send, evidence)
                    || (!isUndone.test(store.point()) && TakenItems.byStamp(store, send));
            case DELETION ->
                !isUndone.test(store.point()) && TakenItems.byDeletion(store, send, evidence);
            default -> false;
          }) {
        return store.point();
      }
    }
    return null;
  }

  private static boolean stands(
      Node claim, Send send, Predicate<Point> isUndone, Evidence evidence) {
    return claim.detail() instanceof Detail.Claim detail
        && !(detail.transactional() && isUndone.test(claim.createdAt()))
        && (claim.is(Mark.DRAWN) || !isOfAnEarlierPass(claim.createdAt(), send.point()))
        && !isReleased(detail, claim, send, evidence);
  }

  /** An earlier attempt's claim may have been rolled back with it. This attempt has its own. */
  static boolean isOfAnEarlierPass(Point claim, Point send) {
    return claim.scopes().stream().anyMatch(scope -> claim.passOf(scope) < send.passOf(scope));
  }

  /** Whether the fact also holds for a run that has lost the claim, and got false or no rows. */
  private static boolean letsLoserPass(Fact fact, Node claim) {
    Comparison comparison = Comparison.of(fact);
    return comparison == null
        ? fact.test() == Condition.Test.TRUE && fact.subject() == claim && !fact.holds()
        : comparison.left() == claim
            && Constant.number(comparison.right()) != null
            && comparison.allows(0);
  }

  /** Every run wins a marker whose name it has just drawn. Its value may be a random token. */
  private static boolean hasRandomName(Node claim, Point since, Evidence evidence) {
    List<Value> operands = claim.parts();
    if (operands.size() < 3
        || !operands.get(1).mayBeFresh()
        // A bucket is fetched by its name, and then is given only the value.
        || Lineage.influencing(operands.get(0)).stream()
            .anyMatch(
                it ->
                    it instanceof Node node
                        && node.origin() == Origin.ANSWER
                        && node.parts().size() > 1)
        || evidence.codebase().catalogue().aboutName(claim.label()).stream()
            .noneMatch(
                it -> it.choice(Attribute.DOES, Operation.NOTHING) == Operation.SET_IF_ABSENT)) {
      return false;
    }
    return Lineage.computing(operands.get(1)).stream().noneMatch(Choice.class::isInstance)
        && Lineage.computing(operands.get(1), Origin.FRESH).stream()
            .anyMatch(
                it -> it.source() == FreshSource.RANDOM && it.createdAt().time() >= since.time());
  }

  /** A marker with a constant name is a lock on the whole job. */
  static boolean isAboutOneOperation(Node claim) {
    return claim.parts().stream().anyMatch(part -> !subjectsOf(part).isEmpty());
  }

  private static List<Value> subjectsOf(Value value) {
    return Lineage.influencing(value).stream()
        .filter(
            it ->
                it instanceof Node node
                    && (node.origin() == Origin.PARAMETER
                        || node.origin() == Origin.ITEM
                        || (node.isInput() && node.origin() != Origin.COMPONENT)
                        // A task object holds what it is about in its fields.
                        || (node.isProperty() && Lineage.base(node).isInput())
                        || (node.origin() == Origin.ANSWER
                            && (node.isProperty()
                                || node.is(Mark.STORED)
                                || node.parts().size() != 1)
                            && (!node.is(Mark.STORED)
                                || node != value
                                || node.parts().size() > 1))))
        .toList();
  }

  static boolean isReleased(Detail.Claim claim, Node claimed, Send send, Evidence evidence) {
    return evidence.effects().stores().stream()
        .anyMatch(store -> followsFailure(store, send) && undoes(store, claim, claimed, evidence));
  }

  /** A script that is given a lock's token deletes the lock. A plain write starts with a key. */
  private static boolean unlocks(Store store, Node lock) {
    List<Value> values = store.values();
    return values.size() > 2
        && Collections.disjoint(subjectsOf(values.get(0)), subjectsOf(lock))
        && lock.parts().size() > 2
        && lock.parts().get(2) instanceof Node token
        && Lineage.computing(values.get(values.size() - 1)).contains(token);
  }

  /**
   * A deletion takes only a claim in its own kind of store, and in a shared one only by its name.
   */
  private static boolean deletes(Store store, Detail.Claim claim, Node claimed, Evidence evidence) {
    boolean shared =
        evidence
            .codebase()
            .hierarchy()
            .hasRole(store.type(), evidence.code().method().owner(), Role.SHARED_STORE);
    if (shared == claim.transactional()
        || store.values().stream()
            .allMatch(value -> Collections.disjoint(subjectsOf(value), subjectsOf(claimed)))) {
      return false;
    }
    Set<String> deleted = wordsIn(store.values());
    Set<String> name = wordsIn(claimed.parts().stream().limit(2).toList());
    // One call may delete several names.
    return !shared
        || wordsIn(claimed.parts()).containsAll(deleted)
        || (!name.isEmpty() && deleted.containsAll(name));
  }

  /** The constant parts of names. A helper that was not entered stands for those that it adds. */
  private static Set<String> wordsIn(List<Value> names) {
    return Lineage.influencing(names).stream()
        .map(
            it ->
                it instanceof Node node && node.origin() == Origin.SKIPPED
                    ? node.label()
                    : Constant.text(it))
        .filter(Objects::nonNull)
        .flatMap(BETWEEN_WORDS::splitAsStream)
        .filter(word -> !word.isEmpty())
        .collect(Collectors.toSet());
  }

  private static boolean undoes(Store store, Detail.Claim claim, Node claimed, Evidence evidence) {
    if (claimed.is(Mark.DRAWN) && TakenItems.putsBack(store, claimed)) {
      return true;
    } else if (store.kind() == Store.Kind.SHARED_STORE) {
      return unlocks(store, claimed);
    }
    SqlText sql = new SqlText(store.kind() == Store.Kind.ENTITY_FIELD ? "" : store.text());
    if (store.kind() == Store.Kind.DELETION) {
      return sql.table().isEmpty()
          ? deletes(store, claim, claimed, evidence)
          : sql.table().equals(claim.store());
    }
    Set<String> written = new HashSet<>(sql.writtenStates());
    store.values().forEach(value -> RowStates.add(value, written));
    written.retainAll(claim.states());
    written.removeAll(List.of("?", ":", "#"));
    String target = sql.table().isEmpty() ? store.type() : sql.table();
    return store.isDatabase()
        && !written.isEmpty()
        && Types.simpleName(target).equalsIgnoreCase(Types.simpleName(claim.store()));
  }
}
