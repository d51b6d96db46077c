package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.SqlText;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Accessors;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The warning for a webhook that adds an event's amount to stored state each time that the event is
 * delivered.
 */
final class RepeatedCredits {
  private RepeatedCredits() {}

  static List<Fault> check(Evidence evidence) {
    List<Fault> faults = new ArrayList<>();
    for (Store store : evidence.effects().stores()) {
      Node event = store.point().facts().event();
      Point addition =
          event == null
              ? null
              : additionIn(store, event, evidence.codebase().catalogue().vocabulary());
      if (event != null && addition != null && !isGuarded(store, event, evidence)) {
        MethodDef method = evidence.code().member();
        Scope webhook = evidence.whole(Scope.Form.WEBHOOK, "", method.place());
        Trace trace =
            new Trace(addition.trail().last())
                .add(event.createdAt().place(), "the provider can deliver this event again")
                .leadsTo(addition, "its amount is added to what is stored");
        Finding finding =
            trace.finding(
                Rule.REPEATED_CREDIT,
                "The webhook adds the event's amount to stored state with nothing to tell a second delivery from the first, so an event that comes again is credited twice.",
                "Insert the event's id under a unique constraint in the same transaction, and add the amount only if the insert succeeds.",
                null);
        faults.add(new Fault(finding, Send.at(addition), webhook, null, true));
      }
    }
    return faults;
  }

  /** Where the store's value is a stored one plus the event's amount, or null if it is not. */
  private static @Nullable Point additionIn(Store store, Node event, Vocabulary words) {
    Predicate<Value> isAmount =
        value ->
            Lineage.anyInfluence(value, node -> words.isAmount(nameOf(node)) && isOf(event, node));
    if (store.kind() == Store.Kind.DATABASE) {
      return new SqlText(store.text()).addsTo(true) != null
              && store.values().stream().anyMatch(isAmount)
          ? store.point()
          : null;
    }
    for (Value source :
        store.kind() == Store.Kind.ENTITY_FIELD
            ? Lineage.computing(store.values().get(0))
            : Set.<Value>of()) {
      if (source instanceof Node sum
          && sum.is(Mark.SUM)
          && sum.parts().stream().anyMatch(isAmount)
          && sum.parts().stream()
              .flatMap(part -> Node.in(part).stream())
              .anyMatch(
                  old -> old.isPropertyOf(store.keeper()) && old.label().equals(store.text()))) {
        return sum.createdAt();
      }
    }
    return null;
  }

  private static String nameOf(Node read) {
    return Objects.requireNonNullElse(entryOf(read), Accessors.property(read.label()));
  }

  /** The name by which a tree of JSON was asked for the value, as in {@code path("amount")}. */
  private static @Nullable String entryOf(Node read) {
    boolean asks =
        read.parts().size() == 2 && Character.isLowerCase((read.label() + " ").charAt(0));
    return asks ? Constant.text(read.parts().get(1)) : null;
  }

  /** Whether a value comes from the event, or from the request that the webhook has verified. */
  private static boolean isOf(Node event, Node value) {
    // A signature that is only read from a header is about all else that the request holds.
    boolean wholeRequest = event.type().equals(Types.UNKNOWN) && event.digest().fromInput();
    List<Value> verified = Lineage.influencing(event);
    return !value.isInfluencedBy(Mark.STORED)
        && Lineage.anyInfluence(
            value,
            node ->
                node == event
                    || (node.isInput()
                        && node.origin() != Origin.COMPONENT
                        && (wholeRequest || verified.contains(node))));
  }

  @SuppressWarnings("ReferenceEquality") // Two stores may be alike in every part.
  private static boolean isGuarded(Store addition, Node event, Evidence evidence) {
    for (Fact fact : addition.point().facts().all()) {
      // That the row to be credited exists does not show that it has not been.
      boolean found =
          fact.isAboutPresence()
              && fact.holds()
              && !(fact.subject() instanceof Node it && it.isProperty());
      if (!found
          && (fact.subject().isInfluencedBy(Mark.STORED)
              || fact.subject().isInfluencedBy(Mark.CLAIM))) {
        return true;
      }
    }
    Vocabulary words = evidence.codebase().catalogue().vocabulary();
    for (Store other : evidence.effects().stores()) {
      if (other != addition
          && other.isLasting()
          && other.values().stream()
              .flatMap(value -> Lineage.computing(value).stream())
              .anyMatch(
                  it ->
                      it instanceof Node node
                          && (!node.origin().isTransparent() || entryOf(node) != null)
                          && (node == event || words.is(Meaning.IDENTIFIER, nameOf(node)))
                          && isOf(event, node))) {
        return true;
      }
    }
    return false;
  }
}
