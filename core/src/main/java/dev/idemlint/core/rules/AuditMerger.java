package dev.idemlint.core.rules;

import dev.idemlint.core.finding.KeyStatus;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Makes one row for each operation from all the methods' views of it. */
final class AuditMerger {
  private record Operation(Place place, String name) {}

  /**
   * A view that knows where the key comes from counts before one that does not, and then the worst
   * key.
   */
  private static final Comparator<Judgement.View> TELLING =
      Comparator.comparing((Judgement.View view) -> !view.provisional())
          .thenComparing(view -> view.write().key() != KeyStatus.UNKNOWN || !view.provisional())
          .thenComparing(view -> view.write().key())
          .thenComparing(view -> view.write().claim().isEmpty())
          .thenComparing(view -> view.write().repeatedBy().size())
          .thenComparing(view -> view.write().reason());

  private final Map<Operation, Judgement.View> worst = new HashMap<>();
  private final Map<Operation, Set<Step>> repeats = new HashMap<>();
  private final Map<Operation, String> claims = new HashMap<>();

  void add(Judgement.View given, boolean called) {
    PaymentWrite write = given.write();
    Judgement.View view =
        new Judgement.View(
            write,
            given.provisional() && (called || write.key() == KeyStatus.UNKNOWN),
            given.implied(),
            given.sentAt(),
            given.unclaimed());
    Operation operation = new Operation(write.place(), write.operation());
    worst.merge(operation, view, (one, other) -> TELLING.compare(one, other) >= 0 ? one : other);
    repeats
        .computeIfAbsent(
            operation,
            unused -> new TreeSet<>(Comparator.comparing(Step::place).thenComparing(Step::message)))
        .addAll(write.repeatedBy());
    // The empty text wins, since a claim that one way in lacks or rolls back guards nothing.
    if (!write.claim().isEmpty() || given.unclaimed()) {
      claims.merge(
          operation, write.claim(), (one, other) -> one.compareTo(other) <= 0 ? one : other);
    }
  }

  List<PaymentWrite> rows(Set<Place> usedKeys) {
    Set<Place> sharedSenders = new HashSet<>();
    worst.values().stream()
        .filter(view -> !view.write().place().equals(view.sentAt()))
        .forEach(view -> sharedSenders.add(view.sentAt()));
    List<PaymentWrite> rows = new ArrayList<>();
    worst.forEach(
        (operation, view) -> {
          PaymentWrite it = view.write();
          // A sender that callers give their paths has their rows, and none of its own.
          if (view.implied()
              ? !usedKeys.contains(it.place())
              : !sharedSenders.contains(it.place())) {
            rows.add(
                new PaymentWrite(
                    it.place(),
                    it.member(),
                    it.provider(),
                    it.operation(),
                    it.inferred(),
                    it.key(),
                    it.reason(),
                    claims.getOrDefault(operation, ""),
                    List.copyOf(Objects.requireNonNull(repeats.get(operation))),
                    it.trace()));
          }
        });
    rows.sort(Comparator.comparing(PaymentWrite::place).thenComparing(PaymentWrite::operation));
    return rows;
  }
}
