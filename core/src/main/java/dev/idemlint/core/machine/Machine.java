package dev.idemlint.core.machine;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.graph.Codebase;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Heap;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where one run stands: its frame, its pass and the state of the current path. */
public final class Machine {

  private final Codebase codebase;
  private final Demands demands;
  private final Budget budget;
  private final Memory memory = new Memory(this);
  private final Heap.Unwritten unwritten = memory::joinUnwritten;
  private Recording recording = new Recording();
  private Deque<Catcher> catchers = new ArrayDeque<>();
  private State state = State.START;
  private Frame frame;
  private Place place;
  private @Nullable Pass pass;
  private int steps;
  private int nodes;
  private int activity;

  public Machine(Codebase codebase, Demands demands, Budget budget, Frame start) {
    this.budget = budget;
    this.codebase = codebase;
    this.demands = demands;
    this.frame = start;
    this.place = start.method().place();
  }

  public Codebase codebase() {
    return codebase;
  }

  public Catalogue catalogue() {
    return codebase.catalogue();
  }

  public Demands demands() {
    return demands;
  }

  public Memory memory() {
    return memory;
  }

  public Recording recording() {
    return recording;
  }

  public State state() {
    return state;
  }

  public void setState(State state) {
    this.state = state;
  }

  public Frame frame() {
    return frame;
  }

  public Place place() {
    return place;
  }

  public @Nullable Pass pass() {
    return pass;
  }

  public void setPass(@Nullable Pass pass) {
    this.pass = pass;
  }

  public void moveTo(Frame frame, Place place) {
    this.frame = frame;
    this.place = place;
  }

  /** Counts one instruction. */
  public void step() {
    steps++;
    budget.spend();
  }

  /** Counts work that grows with the heap, and not with the code. */
  void spend() {
    budget.spend();
  }

  /** Goes up whenever something happens that makes a second pass worth running. */
  public int activity() {
    return activity;
  }

  public void noteActivity() {
    activity++;
  }

  public Moment now() {
    return new Moment(frame, place, pass, steps, state.facts(), state.outcome());
  }

  /** The program's class of that name, as the current code sees it. */
  public @Nullable ClassDef classOf(String type) {
    return codebase.hierarchy().find(type, frame.method().owner());
  }

  public Set<String> supertypes(String type) {
    return codebase.hierarchy().names(type, frame.method().owner());
  }

  public boolean hasRole(String type, Role role) {
    return !type.equals(Types.UNKNOWN)
        && codebase.hierarchy().hasRole(type, frame.method().owner(), role);
  }

  public boolean allHaveRole(List<String> types, Role role) {
    for (String type : types) {
      if (!hasRole(type, role)) {
        return false;
      }
    }
    return !types.isEmpty();
  }

  public Node node(Origin origin, String type, String label, List<Value> parts) {
    return node(origin, type, label, parts, now());
  }

  public Node node(Origin origin, String type, String label, List<Value> parts, Moment birth) {
    return new Node(++nodes, origin, type, label, parts, birth);
  }

  public Node unknown(String type) {
    return node(Origin.UNKNOWN, type, "", List.of());
  }

  public Node fresh(String type, String label, Freshness why, Moment birth) {
    Node fresh = node(Origin.FRESH, type, label, List.of(), birth);
    fresh.setDetail(why);
    fresh.set(Node.Flag.SOLID);
    return fresh;
  }

  public State join(@Nullable State first, State second) {
    return first == null ? second : first.join(second, unwritten);
  }

  /** Runs each alternative from the current state, and goes on from where any of them ends. */
  public Value anyOf(List<Supplier<Value>> alternatives) {
    if (alternatives.size() == 1) {
      return alternatives.get(0).get();
    }
    State before = state;
    State after = before.unreachable();
    Value result = null;
    for (Supplier<Value> alternative : alternatives) {
      state = before;
      Value value = alternative.get();
      if (state.reachable()) {
        result = Choice.of(result, value);
        after = join(after, state);
      }
    }
    state = after;
    return result == null ? Constant.NULL : result;
  }

  /** Runs code that the program may also leave out. */
  public Value maybe(Supplier<Value> code) {
    State before = state;
    Value result = code.get();
    state = join(before, state);
    return result;
  }

  public void pushCatcher(Catcher catcher) {
    catchers.push(catcher);
  }

  public void popCatcher() {
    catchers.pop();
  }

  /** Hands a failure to the handlers and retries around the current code. */
  public void raise(@Nullable Value exception, State failed) {
    if (failed.reachable()) {
      for (Catcher catcher : catchers) {
        if (catcher.catches(exception, failed)) {
          return;
        }
      }
    }
  }

  /** Runs code as if at an earlier moment, but on the current state. */
  public Value at(Frame then, Place where, @Nullable Pass during, Supplier<Value> code) {
    Frame oldFrame = frame;
    Place oldPlace = place;
    Pass oldPass = pass;
    moveTo(then, where);
    pass = during;
    Value result = code.get();
    moveTo(oldFrame, oldPlace);
    pass = oldPass;
    return result;
  }

  /** Runs code that ran long before, unseen by the rules, and gives the heap that it left. */
  public Heap beforehand(Frame start, Runnable code) {
    State oldState = state;
    Recording oldRecording = recording;
    Deque<Catcher> oldCatchers = catchers;
    int oldActivity = activity;
    state = State.START;
    recording = new Recording();
    catchers = new ArrayDeque<>();
    at(
        start,
        start.method().place(),
        null,
        () -> {
          code.run();
          return Constant.NULL;
        });
    Heap left = state.heap();
    state = oldState;
    recording = oldRecording;
    catchers = oldCatchers;
    activity = oldActivity;
    return left;
  }
}
