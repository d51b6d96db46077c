package dev.idemlint.core.machine;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.CallSite;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Effects;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Grant;
import dev.idemlint.core.domain.Heap;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Trail;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Codebase;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where one analysis of a method stands, and the state of its current path. */
public final class Machine {
  private final Surroundings surroundings;
  private final Code code;
  private final Context context;
  private final Caller caller;
  private final Effects effects = new Effects();
  private final Memory memory = new Memory(this);
  private final Contents contents = new Contents(this);
  private final Holdings holdings = new Holdings(this);
  private final Conditions conditions = new Conditions(this);
  private final ChosenPaths chosenPaths = new ChosenPaths(this);
  private final Repeater repeater = new Repeater(this);
  private final SkippedCalls skipped;
  private final Demands demands;
  private final Heap.Unwritten unwritten = memory::joinUnwritten;
  private final Deque<Catcher> catchers = new ArrayDeque<>();
  private State state = State.START;
  private @Nullable Trail trail;
  private @Nullable Pass pass;
  private @Nullable Transaction transaction;
  private int time;
  private int activity;
  private long work;

  /** Takes the calls that earlier analyses of the method have found they must enter. */
  public Machine(
      Surroundings surroundings,
      Code code,
      Context context,
      Caller caller,
      Map<CallSite, Grant> granted) {
    this.surroundings = surroundings;
    this.code = code;
    this.context = context;
    this.caller = caller;
    this.skipped = new SkippedCalls(this, granted);
    this.demands = new Demands(this, skipped);
  }

  public Surroundings surroundings() {
    return surroundings;
  }

  public Codebase codebase() {
    return surroundings.codebase();
  }

  public Catalogue catalogue() {
    return codebase().catalogue();
  }

  /** The method under analysis. */
  public Code code() {
    return code;
  }

  public Context context() {
    return context;
  }

  public Caller caller() {
    return caller;
  }

  public Effects effects() {
    return effects;
  }

  public Memory memory() {
    return memory;
  }

  public Contents contents() {
    return contents;
  }

  public Holdings holdings() {
    return holdings;
  }

  public Conditions conditions() {
    return conditions;
  }

  public ChosenPaths chosenPaths() {
    return chosenPaths;
  }

  public Repeater repeater() {
    return repeater;
  }

  public SkippedCalls skipped() {
    return skipped;
  }

  public Demands demands() {
    return demands;
  }

  public State state() {
    return state;
  }

  public void setState(State state) {
    this.state = state;
  }

  public @Nullable Pass pass() {
    return pass;
  }

  public void setPass(@Nullable Pass pass) {
    this.pass = pass;
  }

  public @Nullable Transaction transaction() {
    return transaction;
  }

  public void moveTo(Place place) {
    trail = new Trail(new Site(code, place), null);
  }

  public Site site() {
    return trail == null ? new Site(code, code.method().place()) : trail.last();
  }

  public Place place() {
    return site().place();
  }

  public Point now() {
    return new Point(trail, pass, time, state.facts(), state.outcome(), transaction);
  }

  /** Moves the clock on, so that what follows is later than all before. */
  public void advance(int ticks) {
    time += ticks;
    work++;
  }

  /** Counts instructions and copied values, by which the tests measure how cost grows. */
  public long work() {
    return work;
  }

  public void addWork(int units) {
    work += units;
  }

  /** Goes up whenever something happens that makes a second pass worth running. */
  public int activity() {
    return activity;
  }

  public void noteActivity() {
    activity++;
  }

  /** Notes a function or a publisher that unseen code will run, unless this method does. */
  public void leaveToRun(Node node) {
    if (node.origin() == Origin.PUBLISHER
        || surroundings.leadsToSend(node, code.method().owner())) {
      effects.unrun().add(node);
      activity++;
    }
  }

  /** Notes that a function or a publisher has been run, or built on. */
  public void consume(Node node) {
    effects.unrun().remove(node);
    if (node.isInput() && (node.origin() == Origin.FUNCTION || node.origin() == Origin.PUBLISHER)) {
      effects.consumed().add(node);
    }
  }

  /** Notes that a handler inside the innermost loop takes a failure of that type. */
  void noteCaught(String type) {
    if (pass != null && pass.scope().form() == Scope.Form.LOOP) {
      pass.scope().caught().add(type);
      noteTested(hasRole(type, Role.RATE_LIMIT));
    }
  }

  /**
   * Notes that code in the innermost loop tells one kind of failure, perhaps a 429, from others.
   */
  public void noteTested(boolean rateLimit) {
    if (pass != null && pass.scope().form() == Scope.Form.LOOP) {
      pass.scope().addIf(rateLimit, Scope.Trait.AFTER_RATE_LIMIT);
    }
  }

  /**
   * Notes that what the caller gave may decide these tests, and so whether a path is taken at all.
   */
  public void examineTests(Facts facts) {
    for (Fact fact : facts.all()) {
      caller.examine(fact.subject());
      if (fact.subject() instanceof Node test && test.origin() == Origin.DERIVED) {
        test.parts().forEach(caller::examine);
      }
    }
  }

  /** What the current code runs under, here or in a caller. */
  public Context.Mode mode() {
    if (pass == null || context.mode().isSetUp() || context.mode() == Context.Mode.PROVIDER) {
      return context.mode();
    }
    return now().provider() != null ? Context.Mode.PROVIDER : Context.Mode.REPEATED;
  }

  /** The program's class of that name, as the current code sees it. */
  public @Nullable ClassDef classOf(String type) {
    return codebase().hierarchy().find(type, code.method().owner());
  }

  public Set<String> supertypes(String type) {
    return codebase().hierarchy().names(type, code.method().owner());
  }

  public boolean hasRole(String type, Role role) {
    return !type.equals(Types.UNKNOWN)
        && codebase().hierarchy().hasRole(type, code.method().owner(), role);
  }

  public Node node(Origin origin, String type, String label, List<Value> parts) {
    return Node.of(origin, type).label(label).parts(parts).at(now());
  }

  public Node unknown(String type) {
    return Node.of(Origin.UNKNOWN, type).at(now());
  }

  /** Starts a fresh value, whose holder is the counter or generator that it comes from. */
  public static Node.Builder fresh(
      String type, String label, FreshSource source, @Nullable Value holder) {
    return Node.of(Origin.FRESH, type)
        .label(label)
        .detail(new Detail.Fresh(source))
        .mark(Mark.PRESENT)
        .parts(holder == null ? List.of() : List.of(holder));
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
        result = chosenPaths.join(result, after, value, state);
        after = join(after, state);
      }
    }
    state = after;
    return result == null ? Constant.NULL : result;
  }

  /** Runs code that the program may also leave out. */
  public Value maybe(Supplier<Value> action) {
    State before = state;
    Value result = action.get();
    state = join(before, state);
    return result;
  }

  /** Runs code that runs apart from this path, so that neither its writes nor its failures show. */
  public void apart(Supplier<Value> action) {
    State before = state;
    under((exception, failed) -> true, () -> in(Transaction.SUSPENDED, action));
    state = before;
  }

  public Value under(Catcher catcher, Supplier<Value> action) {
    catchers.push(catcher);
    Value result = action.get();
    catchers.pop();
    return result;
  }

  public Value in(Transaction entered, Supplier<Value> action) {
    Transaction outer = transaction;
    transaction = entered;
    Value result = action.get();
    transaction = outer;
    return result;
  }

  /** Runs code as if at another place and in another pass, but on the current state. */
  public Value at(Trail where, @Nullable Pass during, Supplier<Value> action) {
    Trail oldTrail = trail;
    Pass oldPass = pass;
    trail = where;
    pass = during;
    Value result = action.get();
    trail = oldTrail;
    pass = oldPass;
    return result;
  }

  /** Raises what the program throws on the current path. */
  public void throwOwn(Value exception) {
    // A helper may have made it from a payment's failure, and its class decides what is repeated.
    if (state.outcome().mayHaveFailed() && mode() == Context.Mode.REPEATED) {
      Node.in(exception).stream()
          .filter(it -> it.origin() == Origin.SKIPPED)
          .forEach(demands::requireItself);
    }
    raise(exception, state);
  }

  /** Hands a failure to the handlers and retries around the current code. */
  public void raise(@Nullable Value exception, State failed) {
    if (exception instanceof Choice) {
      // Each exception goes with what was known on the path that chose it.
      for (Value option : exception.options()) {
        raise(option, chosenPaths.narrowed(exception, it -> it == option, failed));
      }
    } else if (failed.reachable()) {
      for (Catcher catcher : catchers) {
        if (catcher.catches(exception, failed)) {
          return;
        }
      }
    }
  }

  public boolean isCatching(Role role) {
    return catchers.stream().anyMatch(catcher -> catcher.names(role));
  }
}
