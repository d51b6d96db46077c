package dev.idemlint.checker.javac;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.build.IrText;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Instruction;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class JavacProgramTest {
  @Test
  void aCallNamesTheReceiversTypeAndTheDeclaredParameters() throws IOException {
    Attributed code =
        Attributed.of(
            """
            class A { String f(java.util.ArrayList<String> l) { return l.set(0, "a" + l + 1); } }
            """);
    assertThat(code.ir("A", "f"))
        .contains("CONCAT [3, 1, 4]")
        .contains(
            "call java.util.ArrayList.set(int, java.lang.Object): java.lang.String [1, 2, 5]");
  }

  @Test
  void aCallOnALaterLineStartsAtItsName() throws IOException {
    Attributed code =
        Attributed.of("class A { void f(String s) {\r\n\ts.trim()\r\n\t\t.strip(); } }");
    assertThat(code.method("A", "f").body().blocks().get(0).instructions())
        .map(call -> ((Instruction.Call) call).place())
        .map(it -> it.line() + ":" + it.column() + "-" + it.endColumn())
        .containsExactly("2:2-10", "3:4-11");
  }

  @Test
  void constructorsRunFieldInitialisersUnlessTheyDelegate() throws IOException {
    Attributed code =
        Attributed.of("class A { static long s = 1; int i = 2; A() { this(0); } A(int x) {} }");
    List<String> methods = code.type("A").methods().stream().map(IrText::of).toList();
    assertThat(methods.get(0)).contains("call A.<init>(int)").doesNotContain("write");
    assertThat(methods.get(1)).containsSubsequence("Object.<init>", "write A.i");
    assertThat(methods.get(2)).contains("A.<clinit>", "write A.s").doesNotContain("A.i");
  }

  @Test
  void recordsGetTheirFieldWritesAndAccessors() throws IOException {
    Attributed code =
        Attributed.of(
            """
            record Plain(String key, int n) {}
            record Compact(String key) { Compact { key = key.trim(); } }
            record Full(String key) { Full(String key) { this.key = "fixed"; } }
            """);
    assertThat(code.ir("Plain", "<init>"))
        .contains("write Plain.key [0, 1]", "write Plain.n [0, 2]");
    assertThat(code.ir("Plain", "key")).contains("read Plain.key [0]");
    assertThat(code.ir("Compact", "<init>"))
        .containsSubsequence("trim", "write Compact.key [0, 1]");
    assertThat(code.ir("Full", "<init>")).containsOnlyOnce("write Full.key");
  }

  @Test
  void innerAndAnonymousClassesReachWhatEnclosesThem() throws IOException {
    Attributed code =
        Attributed.of(
            """
            class A {
              private String key;
              interface Job { String run(); }
              class Inner extends A { String get() { return key; } }
              Object make() { return new Inner(); }
              Job job(String id) { return new Job() { public String run() { return id + key; } }; }
            }
            """);
    assertThat(code.ir("A$Inner", "get")).contains("read A$Inner.this$0 [0]", "read A.key [1]");
    assertThat(code.ir("A", "make")).contains("write A$Inner.this$0 [1, 0]");
    assertThat(code.program().directSubtypes(code.type("A$Job"))).containsExactly(code.type("A$1"));
    assertThat(code.ir("A$1", "run")).contains("read A$1.val$id", "read A.key");
    assertThat(code.ir("A", "job")).containsSubsequence("write A$1.val$id [2, 1]", "A$1.<init>");
  }

  @Test
  void methodReferencesForwardToTheirTargets() throws IOException {
    Attributed code =
        Attributed.of(
            """
            import java.util.function.*;
            class A {
              Object bound(String s) { return (Supplier<String>) s::trim; }
              Object unbound() { return (BiFunction<String, String, String>) String::concat; }
              Object made() { return (Supplier<A> & java.io.Serializable) A::new; }
            }
            """);
    assertThat(code.ir("A", "bound")).contains("String.trim(): java.lang.String [0]");
    assertThat(code.ir("A", "unbound"))
        .contains("concat(java.lang.String): java.lang.String [0, 1]");
    assertThat(code.ir("A", "made")).contains("new A", "call A.<init>()");
  }

  @Test
  void switchesTestEachLabel() throws IOException {
    Attributed code =
        Attributed.of(
            """
            enum E { X, Y, Z }
            class A { int f(E e) { return switch (e) { case X, Y -> 7; default -> { yield 8; } }; } }
            """);
    assertThat(code.ir("A", "f")).contains("read E.X", "read E.Y", "load 7", "load 8");
  }

  @Test
  void annotationsAreFoldedAndTakenOutOfTheirContainers() throws IOException {
    Attributed code =
        Attributed.of(
            """
            @java.lang.annotation.Repeatable(Tags.class)
            @interface Tag { String value(); Class<?>[] on() default {}; }
            @interface Tags { Tag[] value(); }
            class A {
              static final String K = "Key";
              @Tag("The-" + K)
              @Tag(value = "b", on = Error.class)
              void f() {}
            }
            """);
    List<Annotation> found = code.method("A", "f").annotations();
    assertThat(found).map(it -> it.place().line()).containsExactly(6, 7);
    assertThat(found.get(0).attributes()).isEqualTo(Map.of("value", List.of("The-Key")));
    assertThat(found.get(1).values("on")).containsExactly(new ClassLiteral("java.lang.Error"));
  }

  @Test
  void searchFindsMembersByOwnerAndTextsThroughConstants() throws IOException {
    Attributed code =
        Attributed.of(
            "class Names { static final String KEY = \"Idempotency\" + \"-Key\"; }",
            """
            class A {
              int size = new java.util.ArrayList<String>().size();
              int other(java.util.Map<A, A> m) { return m.size(); }
              Runnable inLambda(java.util.Stack<A> s) { return () -> s.size(); }
              String header() { return Names.KEY; }
            }
            """);
    assertThat(code.search(new Clue(Set.of("size"), Set.of("java.util.List"), Set.of())))
        .containsExactly("A.<init>", "A.inLambda");
    assertThat(code.search(new Clue(Set.of("ArrayList"), Set.of("java."), Set.of())))
        .containsExactly("A.<init>");
    assertThat(code.search(new Clue(Set.of(), Set.of(), Set.of("idempotency-key"))))
        .containsExactly("Names.<clinit>", "A.header");
  }

  @Test
  void searchFindsTheMethodsUnderAnAnnotationOrItsClassLiterals() throws IOException {
    Attributed code =
        Attributed.of(
            """
            @interface Client { Class<?> value(); }
            class Setup {}
            @Client(Setup.class) interface Api { void post(); }
            interface Other { void post(Setup setup); }
            """);
    for (String name : List.of("Client", "Setup")) {
      assertThat(code.search(new Clue(Set.of(name), Set.of(name), Set.of())))
          .containsExactly("Api.post");
    }
  }
}
