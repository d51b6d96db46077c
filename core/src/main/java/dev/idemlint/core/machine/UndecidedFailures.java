package dev.idemlint.core.machine;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Vendor;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A payment's failure proves that nothing was paid once all the undecided kinds are ruled out. */
public final class UndecidedFailures {
  private UndecidedFailures() {}

  /**
   * The state of a failure that is of none of those types.
   *
   * @param exception null for whatever a library may throw
   */
  public static State without(
      List<String> types, @Nullable Value exception, State failed, Machine machine) {
    if (types.isEmpty() || !failed.outcome().mayBe(Outcome.FAILED)) {
      return failed;
    }
    List<Send> sends = machine.effects().sends();
    int[] last = failed.history().last().toArray();
    boolean decided =
        last.length > 0
            && IntStream.of(last)
                .allMatch(
                    number ->
                        number < sends.size()
                            && machine.catalogue().entries(Kind.UNDECIDED).stream()
                                .filter(
                                    entry -> isAbout(entry, sends.get(number).request(), machine))
                                .anyMatch(entry -> cover(types, entry, exception, machine)));
    return decided ? failed.with(failed.outcome().replace(Outcome.FAILED, Outcome.UNPAID)) : failed;
  }

  /** A request does not show which HTTP client sends it, so the types that are named decide. */
  private static boolean isAbout(Entry entry, Request request, Machine machine) {
    Vendor vendor = machine.catalogue().vendorOf(entry);
    return vendor.equals(Vendor.named(entry.text(Attribute.LIBRARY)))
        ? request.channel() == Request.Channel.HTTP
        : request.channel() == Request.Channel.SDK && vendor.equals(request.payment().vendor());
  }

  private static boolean cover(
      List<String> types, Entry entry, @Nullable Value exception, Machine machine) {
    List<String> undecided = entry.texts(Attribute.TYPES);
    boolean isTheClients =
        exception == null
            || (exception instanceof Node node && node.is(Mark.CAUGHT))
            || (!Handlers.isExact(exception)
                && undecided.stream()
                    .anyMatch(it -> machine.supertypes(it).contains(exception.type())));
    return isTheClients
        && undecided.stream().noneMatch(it -> Collections.disjoint(machine.supertypes(it), types));
  }
}
