package dev.idemlint.core.machine;

import dev.idemlint.core.domain.CallSite;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Depth;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Grant;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Changes;
import dev.idemlint.core.program.Hierarchy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The calls that an analysis leaves out, or enters only in part. Most code has nothing to do with a
 * payment, and is never parsed. When a key or a finding turns out to depend on such a call, this
 * one method is analysed again with the call entered.
 */
public final class SkippedCalls {
  /**
   * A call that may change what it is given, and the depth at which that would show.
   *
   * @param method what it runs, or null if that method's code does not show all that it may write
   */
  public record Writer(CallSite site, Depth depth, @Nullable MethodDef method, Point point) {}

  private record Partial(CallSite site, Point point) {}

  private record Change(Node object, String field) {}

  private final Machine machine;
  private final Map<CallSite, Grant> granted;
  private final Map<CallSite, Grant> wanted = new HashMap<>();
  private final List<Partial> partial = new ArrayList<>();
  private final Map<Node, Set<Writer>> touched = new LinkedHashMap<>();

  /** Once the run has ended, asking for the same change again would show nothing new. */
  private final Set<Change> required = new HashSet<>();

  private boolean ended;
  private boolean confirming;

  SkippedCalls(Machine machine, Map<CallSite, Grant> granted) {
    this.machine = machine;
    this.granted = granted;
  }

  /** How far the call is to be entered. */
  public Grant grantOf(CallSite site) {
    return granted.getOrDefault(site, Grant.NONE);
  }

  /** The calls that must be entered further. The analysis is void unless there are none. */
  public Map<CallSite, Grant> wanted() {
    return wanted;
  }

  /** The objects from elsewhere that skipped calls were given. */
  public Set<Node> touched() {
    return touched.keySet();
  }

  public boolean isComplete() {
    return partial.isEmpty();
  }

  public void notePartial(CallSite site) {
    partial.add(new Partial(site, machine.now()));
  }

  /** The method has been run, so what is asked from now on is asked for no one path. */
  public void end() {
    ended = true;
  }

  /** From now on, a call is entered even if it could write only through a wide interface. */
  void startConfirming() {
    confirming = true;
    required.clear();
  }

  /** Notes that a skipped call may have changed the object, going by those operands. */
  public void touch(Value object, Writer call, List<Value> operands) {
    for (Node node : Node.in(object)) {
      if ((node.origin() == Origin.OBJECT || node.origin() == Origin.BUILT)
          ? node.is(Mark.LONG_LIVED)
          : node.origin().isOutside()) {
        // Where nothing repeats, what happens to an object from elsewhere is as good as done
        // before.
        if (machine.mode() != Context.Mode.PLAIN || node.is(Mark.VAGUE)) {
          touched.computeIfAbsent(node, unused -> new LinkedHashSet<>()).add(call);
        }
        // What has been seen to be set in it is not read from it again, and so is marked now.
        for (Slot field : fieldsAtRisk(node, call)) {
          markChanged(node, field, call, operands);
        }
      } else if ((node.origin() == Origin.OBJECT || node.origin() == Origin.BUILT)
          && mayChange(call)) {
        markChanged(node, Slot.CHANGED_BY, call, operands);
      }
    }
  }

  /** The fields of an object from elsewhere that have been set, and that the call may set again. */
  private List<Slot> fieldsAtRisk(Node object, Writer call) {
    Memory memory = machine.memory();
    if (call.method == null
        || grantOf(call.site).depth().covers(call.depth)
        || (memory.written(object).isEmpty() && !(object.isInput() && object.is(Mark.HAS_SLOTS)))) {
      return List.of();
    }
    return machine.surroundings().changesBy(call.method).stream()
        .sorted()
        .map(Slot::field)
        .filter(field -> memory.has(object, field))
        .toList();
  }

  private void markChanged(Node object, Slot slot, Writer call, List<Value> operands) {
    Node changer =
        Node.of(Origin.SKIPPED, Types.UNKNOWN)
            .parts(operands)
            .mark(Mark.CHANGE)
            .detail(Detail.Skipped.of(call.site, call.depth))
            .at(machine.now());
    machine.memory().write(object, slot, Choice.of(machine.memory().lookUp(object, slot), changer));
  }

  private boolean mayChange(Writer call) {
    MethodDef method = call.method;
    return method == null
        || method.name().equals(MethodDef.CONSTRUCTOR)
        || !machine.surroundings().changesBy(method).isEmpty();
  }

  boolean knowsInitialValue(Hierarchy.Field field) {
    return granted.containsKey(siteOf(field)) || machine.surroundings().isRelevant(field);
  }

  void wantInitialValue(Hierarchy.Field field) {
    want(siteOf(field), Grant.of(Depth.VALUES));
  }

  private static CallSite siteOf(Hierarchy.Field field) {
    return new CallSite(field.owner().place(), field.definition().name());
  }

  /** Asks for every call at such a point to be entered in full. */
  public void requireAll(Predicate<Point> matters) {
    for (Partial call : partial) {
      if (matters.test(call.point)) {
        want(call.site, Grant.of(Depth.ALL));
      }
    }
  }

  /** Asks for the calls that may have changed an object from elsewhere. */
  public void requireChanges(Node node) {
    requireChanges(node, "");
  }

  void requireChanges(Node node, String field) {
    Set<Writer> writers = touched.get(node);
    if (writers == null || (ended && !required.add(new Change(node, field)))) {
      return;
    }
    for (Writer call : writers) {
      if (!grantOf(call.site).depth().covers(call.depth)
          && mayComeBefore(call.point)
          && mayWrite(call.method, field)) {
        want(call.site, Grant.of(call.depth));
      }
    }
  }

  /**
   * A long-lived map or cell does not know its holder, so any class with one may have filled it.
   */
  void requireSharedState() {
    for (Node node : touched.keySet()) {
      if (node.origin() == Origin.COMPONENT && node.is(Mark.LONG_LIVED)) {
        requireChanges(node, Changes.ENTRY);
      }
    }
  }

  void want(CallSite site, Grant grant) {
    if (!grantOf(site).covers(grant) && !wanted.getOrDefault(site, Grant.NONE).covers(grant)) {
      wanted.merge(site, grant, Grant::and);
    }
  }

  /** False for a call on another branch, and for another target of the call that is being made. */
  private boolean mayComeBefore(Point call) {
    if (ended || !Objects.equals(call.pass(), machine.pass()) || !call.hasTrail()) {
      return true;
    }
    return !call.place().equals(machine.place())
        && !call.facts().contradict(machine.state().facts());
  }

  /** Takes the field's name, or an empty one for any. */
  private boolean mayWrite(@Nullable MethodDef method, String field) {
    Set<String> written =
        method == null ? Set.of(Changes.ANY) : machine.surroundings().changesBy(method);
    boolean unseen = written.contains(Changes.UNSEEN);
    return (unseen && confirming)
        || written.contains(Changes.ANY)
        || (field.isEmpty() ? written.size() > (unseen ? 1 : 0) : written.contains(field));
  }
}
