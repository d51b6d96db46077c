package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.SqlText;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.program.AnnotationIndex;
import java.util.List;

/** The claims by which a run takes its items away from all others, with no test of a result. */
final class TakenItems {
  private TakenItems() {}

  /** Whether the request is made from an object that the claim gave, or that was loaded by that. */
  static boolean givesRequest(Node claim, Send send) {
    return Lineage.anyInfluence(
        send.request().content(),
        node -> node.isProperty() && Lineage.firstMarked(node, Mark.CLAIM, claim::equals) != null);
  }

  /** False where the request is for another item, and only draws a part such as a number. */
  static boolean isWhatIsPaid(Node taken, Send send) {
    return givesRequest(taken, send)
        || !Lineage.anyInfluence(
            send.request().content(),
            node -> node.origin() == Origin.ITEM && !node.isInfluencedBy(Mark.CLAIM));
  }

  /** Whether the store puts an item back on the queue from which it was taken. */
  static boolean putsBack(Store store, Node taken) {
    List<Value> values = store.values();
    int queue = Math.min(values.size(), taken.parts().size()) > 1 ? 1 : 0;
    return !taken.parts().isEmpty()
        && values.stream().anyMatch(it -> Lineage.influencing(it).contains(taken))
        && (queue == 0 ? store.keeper() : values.get(0)).digest().loose()
            == taken.parts().get(queue).digest().loose();
  }

  /**
   * While a job holds its lock no other run reads its items, and a later run finds no deleted one.
   */
  static boolean byDeletion(Store deletion, Send send, Evidence evidence) {
    MethodDef job = evidence.code().member();
    AnnotationIndex annotations = evidence.codebase().annotations();
    return annotations.haveRole(annotations.onMethod(job), job.owner(), Role.JOB_LOCK)
        && !Claims.isOfAnEarlierPass(deletion.point(), send.point())
        && send.point().scopes().containsAll(deletion.point().scopes())
        && deletion.values().stream()
            .anyMatch(value -> Lineage.anyInfluence(value, node -> node.origin() == Origin.ITEM));
  }

  /**
   * An update stamps the free rows with this run's token, and only those are then read and paid.
   */
  static boolean byStamp(Store update, Send send) {
    return update.values().stream()
            .flatMap(value -> Lineage.computing(value).stream())
            .filter(TakenItems::isToken)
            .anyMatch(
                token ->
                    Lineage.firstMarked(
                            send.request().content(),
                            Mark.STORED,
                            rows ->
                                rows.createdAt().time() > update.point().time()
                                    && rows.parts().stream()
                                        .anyMatch(it -> Lineage.computing(it).contains(token)))
                        != null)
        && new SqlText(update.text()).isConditionalUpdate();
  }

  private static boolean isToken(Value value) {
    return value instanceof Node node
        && node.origin() == Origin.FRESH
        && node.source() == FreshSource.RANDOM;
  }
}
