package dev.idemlint.core.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import java.lang.reflect.Proxy;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Where paths meet, the result must not depend on their order or grouping, and must lose nothing
 * that one of them may hold. Otherwise a verdict would change with the order of two branches.
 */
class JoinLawsTest {
  private static final int SAMPLES = 300;
  private static final Value UNWRITTEN = new Constant("unwritten");
  private static final Heap.Unwritten OR_AS_BEFORE =
      (node, slot, written) -> Choice.of(written, UNWRITTEN);
  private static final List<Slot> SLOTS = List.of(Slot.field("a"), Slot.field("b"));

  /** Numbers that share branches of the heap's trie. */
  private static final List<Integer> OBJECTS = List.of(1, 2, 9, 17, 73);

  private final Random random = new Random(1);
  private final List<Value> values =
      List.of(
          node(Origin.ANSWER),
          node(Origin.OBJECT),
          node(Origin.UNKNOWN),
          fresh(),
          Constant.NULL,
          new Constant("a"),
          new Constant(1L));
  private final MethodDef callee =
      (MethodDef)
          Proxy.newProxyInstance(
              MethodDef.class.getClassLoader(),
              new Class<?>[] {MethodDef.class},
              (proxy, method, arguments) ->
                  method.getName().equals("equals") ? proxy == arguments[0] : (Object) 1);
  private final Node owner = node(Origin.COMPONENT);
  private final Facts beforeTheBranch =
      Facts.NONE.with(new Fact(owner, Condition.Test.NOT_NULL, true));

  @Test
  void choices() {
    assertLaws(this::choice, Choice::of, value -> Set.copyOf(value.options()));
  }

  @Test
  void aChoiceHoldsTheOptionsOfBothAndNoOthers() {
    for (int i = 0; i < SAMPLES; i++) {
      Value one = choice();
      Value other = choice();
      Value both = Choice.of(one, other);

      assertThat(both.options())
          .doesNotHaveDuplicates()
          .hasSameElementsAs(
              Stream.concat(one.options().stream(), other.options().stream()).toList());
      assertThat(both.mayBeFresh()).isEqualTo(one.mayBeFresh() || other.mayBeFresh());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 20, 500, 999})
  void aWideChoiceIsBoundedAndStaysFresh(int freshAt) {
    Value wide =
        Choice.of(
            IntStream.range(0, 1000)
                .<Value>mapToObj(i -> i == freshAt ? fresh() : new Constant("key" + i))
                .toList());

    assertThat(wide.options()).hasSizeLessThan(40);
    assertThat(wide.mayBeFresh()).isTrue();
  }

  @Test
  void twoChoicesOfTheSameOptionsNeedNotBeEqual() {
    List<Value> options = List.of(new Constant("a"), new Constant("b"));

    assertThat(Choice.of(options).digest().exact())
        .isNotEqualTo(Choice.of(options).digest().exact());
    assertThat(Choice.of(options).digest().loose()).isEqualTo(Choice.of(options).digest().loose());
  }

  @Test
  void aDigestFollowsItsPartsAndTheirOrder() {
    Value a = new Constant("a");
    Value b = new Constant("b");
    Digest digest = Digest.of(7, List.of(a, b));

    assertThat(Digest.of(7, List.of(new Constant("a"), b))).isEqualTo(digest);
    assertThat(Digest.of(7, List.of(b, a)).exact()).isNotEqualTo(digest.exact());
    assertThat(Digest.of(8, List.of(a, b)).exact()).isNotEqualTo(digest.exact());
    assertThat(digest.freshness()).isZero();
    assertThat(Digest.of(7, List.of(a, fresh())).freshness()).isNotZero();
  }

  @Test
  void histories() {
    assertLaws(this::history, History::or, JoinLawsTest::meaning);
  }

  @Test
  void facts() {
    assertLaws(this::someFacts, Facts::join, JoinLawsTest::meaning);
  }

  @Test
  void states() {
    assertLaws(this::state, (one, other) -> one.join(other, OR_AS_BEFORE), JoinLawsTest::meaning);
  }

  @Test
  void aJoinedStateKnowsOnlyWhatBothKnowAndAllowsWhatEitherAllows() {
    for (int i = 0; i < SAMPLES; i++) {
      State one = state();
      State both = one.join(state(), OR_AS_BEFORE);
      if (!one.reachable()) {
        continue;
      }

      assertThat(meaning(both.facts())).isSubsetOf(meaning(one.facts()));
      assertThat(meaning(both.heap())).containsAll(meaning(one.heap()));
      assertThat(one.outcome().isOnly(both.outcome())).isTrue();
      assertThat(meaning(both.history())).containsAll(meaning(one.history()));
    }
  }

  @Test
  void aPathThatCannotBeTakenAddsNothing() {
    State taken = State.START.with(heap());

    assertThat(taken.join(state().unreachable(), OR_AS_BEFORE)).isSameAs(taken);
    assertThat(state().unreachable().join(taken, OR_AS_BEFORE)).isSameAs(taken);
  }

  @Test
  void grants() {
    assertLaws(() -> grant(3), Grant::and, grant -> grant);
  }

  @Test
  void twoGrantsTogetherCoverEachAndOnlyEqualOnesCoverEachOther() {
    for (int i = 0; i < SAMPLES; i++) {
      Grant one = grant(3);
      Grant other = grant(3);

      assertThat(one.and(other)).matches(both -> both.covers(one) && both.covers(other));
      assertThat(one.covers(other) && other.covers(one)).isEqualTo(one.equals(other));
    }
  }

  private Grant grant(int nesting) {
    if (nesting == 0 || random.nextBoolean()) {
      List<Depth> entered = List.copyOf(EnumSet.complementOf(EnumSet.of(Depth.SKIPPED)));
      return Grant.of(entered.get(random.nextInt(entered.size())));
    }
    CallSite site = new CallSite(Place.ofLine("Shop.java", 1 + random.nextInt(2)), "pay");
    return Grant.inside(callee, Map.of(site, grant(nesting - 1))).and(grant(nesting - 1));
  }

  private static <T> void assertLaws(
      Supplier<T> any, BinaryOperator<T> join, Function<T, Object> meaning) {
    for (int i = 0; i < SAMPLES; i++) {
      T a = any.get();
      T b = any.get();
      T c = any.get();
      T ab = join.apply(a, b);

      assertThat(meaning.apply(join.apply(ab, a))).as("idempotent").isEqualTo(meaning.apply(ab));
      assertThat(meaning.apply(join.apply(b, a))).as("commutative").isEqualTo(meaning.apply(ab));
      assertThat(meaning.apply(join.apply(a, join.apply(b, c))))
          .as("associative")
          .isEqualTo(meaning.apply(join.apply(ab, c)));
    }
  }

  private static Object meaning(State state) {
    return !state.reachable()
        ? "unreachable"
        : List.of(
            meaning(state.heap()),
            meaning(state.facts()),
            state.outcome(),
            meaning(state.history()));
  }

  /** Each value that each slot may hold. */
  private static Set<List<Object>> meaning(Heap heap) {
    Set<List<Object>> held = new HashSet<>();
    for (int number : OBJECTS) {
      for (Slot slot : SLOTS) {
        heap.slots(number)
            .getOrDefault(slot, UNWRITTEN)
            .options()
            .forEach(option -> held.add(List.of(number, slot, option)));
      }
    }
    return held;
  }

  /** The facts, with what follows from them. */
  private static Set<Fact> meaning(Facts facts) {
    Set<Fact> known = new HashSet<>(facts.all());
    facts.all().forEach(fact -> known.add(fact.generalised()));
    return known;
  }

  private static Set<String> meaning(History history) {
    Set<String> possible = new HashSet<>(history.unflushed() ? Set.of("unflushed") : Set.of());
    IntStream.of(history.sends().toArray()).forEach(number -> possible.add("send " + number));
    IntStream.of(history.last().toArray()).forEach(number -> possible.add("last " + number));
    IntStream.of(history.forks().toArray()).forEach(number -> possible.add("fork " + number));
    return possible;
  }

  private State state() {
    return new State(
        heap(), someFacts(), new Outcome(1 + random.nextInt(63)), history(), random.nextInt(5) > 0);
  }

  private Heap heap() {
    Heap heap = Heap.EMPTY;
    for (int writes = random.nextInt(4); writes > 0; writes--) {
      heap = heap.with(oneOf(OBJECTS), owner, Map.of(oneOf(SLOTS), choice()));
    }
    return heap;
  }

  private Facts someFacts() {
    Facts facts = beforeTheBranch;
    for (Value subject : values.subList(0, 2)) {
      facts =
          facts.with(
              new Fact(
                  subject,
                  oneOf(List.of(Condition.Test.NOT_NULL, Condition.Test.NOT_EMPTY)),
                  random.nextInt(4) == 0));
    }
    return facts;
  }

  private History history() {
    History history = History.NONE.withUnflushed(random.nextBoolean());
    for (int steps = random.nextInt(4); steps > 0; steps--) {
      history =
          random.nextBoolean()
              ? history.afterSend(random.nextInt(100))
              : history.afterFork(random.nextInt(100));
    }
    return history;
  }

  private Value choice() {
    return Choice.of(Stream.generate(() -> oneOf(values)).limit(1 + random.nextInt(3)).toList());
  }

  private <T> T oneOf(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  private static Node node(Origin origin) {
    return Node.of(origin, "java.lang.String").at(Point.ALWAYS);
  }

  private static Node fresh() {
    return Node.of(Origin.FRESH, "java.lang.String").freshness(1).at(Point.ALWAYS);
  }
}
