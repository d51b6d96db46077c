package dev.idemlint.scanner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import org.junit.jupiter.api.Test;

class LoweringTest {
  @Test
  void constructorsRunTheInitialisersOnceAfterSuper() {
    Example example =
        Example.of(
            """
            class Base { Base(int n) {} }
            class A extends Base {
              static Object shared = new Object();
              Object first = null;
              { second = null; }
              Object second, third;
              A(int n) { int twice = n * 2; super(twice); third = null; }
            }
            class B { Object own = null; B() { this(1); } B(int n) {} }
            """);

    assertThat(example.calls("A#<init>")).containsExactly("Base.<init>(int): void");
    assertThat(example.writes("A#<init>")).containsExactly("first", "second", "third");
    assertThat(example.writes("A#<clinit>")).containsExactly("shared");
    assertThat(example.writes("B#<init>")).isEmpty();
  }

  @Test
  void recordsHaveFieldsAccessorsAndOneCanonicalConstructor() {
    Example example =
        Example.of(
            "record R(@Id String key, int... n) { R { key = key.trim(); } } record S(R r) {}");

    assertThat(example.type("R").methods())
        .extracting(MethodDef::name)
        .containsExactlyInAnyOrder("<init>", "key", "n", "toString", "hashCode");
    assertThat(example.writes("R#<init>")).containsExactly("key", "n");
    assertThat(example.reads("S#r")).containsExactly("S.r");
    assertThat(example.type("R").fields().get(0).annotations()).hasSize(1);
  }

  @Test
  void anonymousAndInnerClassesKeepWhatTheyCapture() {
    Example example =
        Example.of(
            """
            class A {
              String own;
              class Inner { String get() { return own; } }
              Object m(String key) {
                new Inner();
                return new Runnable() { public void run() { use(key, own); } };
              }
              void use(String a, String b) {}
            }
            """);
    String anonymous = example.instructions("A#m", Instruction.New.class).get(1).type();

    assertThat(example.reads("A$Inner#get")).containsExactly("A$Inner.this$0", "A.own");
    assertThat(example.writes("A#m")).containsExactly("this$0", "this$0", "val$key");
    assertThat(example.type(anonymous).supertypes()).containsExactly("java.lang.Runnable");
    assertThat(example.calls(anonymous + "#run")).containsExactly("A.use(String, String): void");
  }

  @Test
  void localTypesOfEveryKindAreRead() {
    Example example =
        Example.of(
            """
            class A {
              int m() {
                enum Mode { ON { int n() { return 1; } }, OFF; int n() { return 0; } }
                record Pair(Mode mode) {}
                interface Source { Pair get(); }
                class Local implements Source { public Pair get() { return new Pair(Mode.ON); } }
                return new Local().get().mode().n();
              }
            }
            """);

    assertThat(example.calls("A#m")).contains("A$Mode.n(): int");
    assertThat(example.program().directSubtypes(example.type("A$Mode"))).hasSize(1);
  }

  @Test
  void patternsBindTypedVariables() {
    Example example =
        Example.of(
            """
            record Card(String id) {}
            record Paid(Card card, int n) {}
            class A {
              Card card;
              Object m(Object o) {
                if (o instanceof String card) { card.length(); }
                card.id();
                return switch (o) {
                  case Paid(Card(var id), _) when id.isEmpty() -> id;
                  case null, default -> { yield null; }
                };
              }
            }
            """);

    assertThat(example.calls("A#m"))
        .containsSubsequence(
            "String.length(): int",
            "Card.id(): String",
            "Paid.card(): Card",
            "String.isEmpty(): boolean");
  }

  @Test
  void compactSourceFileIsAClass() {
    Example example = Example.of("void main() { UUID.randomUUID(); }");

    assertThat(example.calls("File#main"))
        .containsExactly("java.util.UUID.randomUUID(): java.util.UUID");
  }

  @Test
  void callsArePlacedAtTheirNameWhenTheChainStartsEarlier() {
    Example example = Example.of("class A {\n\tvoid m() { /* 😀 */ a.b()\n    .c(\n1); }\n}");

    assertThat(example.instructions("A#m", Instruction.Call.class))
        .extracting(Instruction.Call::place)
        .containsExactly(
            new Place(Example.path(0), 2, 22, 2, 27), new Place(Example.path(0), 3, 6, 4, 3));
  }

  @Test
  void suppressionsCoverTheirDeclarations() {
    Example example =
        Example.of(
            """
            @SuppressWarnings("idemlint")
            class A {
              @SuppressWarnings({"unchecked", "UnstableKeyInRetry"})
              void m() {
                @SuppressWarnings("UnstableKeyInBatch") int n = 1;
              }
            }
            """);

    assertThat(example.program().suppressions())
        .extracting(
            it -> it.name() + " " + it.declaration().line() + "-" + it.declaration().endLine())
        .containsExactly(
            "idemlint 1-7", "unchecked 3-6", "UnstableKeyInRetry 3-6", "UnstableKeyInBatch 5-5");
  }
}
