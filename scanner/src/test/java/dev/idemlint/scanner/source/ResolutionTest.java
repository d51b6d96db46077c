package dev.idemlint.scanner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Parameter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ResolutionTest {
  @Test
  void typesComeFromImportsPackagesTheJdkAndTheCatalogue() {
    Example example =
        Example.of(
            """
            package shop;
            import com.stripe.model.*;
            import java.util.*;
            import other.Outer.Inner;
            class A {
              void m(Charge a, UUID b, Inner c, Sibling d, Map.Entry<A, A> e, Missing.Part f,
                  org.lib.Deep.Er g, int[] h, String... i) {}
            }
            """,
            "package shop; class Sibling {}");

    assertThat(example.method("shop.A#m").parameters())
        .extracting(Parameter::type)
        .containsExactly(
            "com.stripe.model.Charge",
            "java.util.UUID",
            "other.Outer$Inner",
            "shop.Sibling",
            "java.util.Map$Entry",
            "?Missing$Part",
            "org.lib.Deep$Er",
            "int[]",
            "java.lang.String[]");
  }

  @Test
  void ownClassWinsOverWildcardImport() {
    Example example =
        Example.of(
            "package p; import com.stripe.model.*; class A { void m() { Charge.create(); } }",
            "package p; class Charge { static void create() {} }");

    assertThat(example.calls("p.A#m")).containsExactly("p.Charge.create(): void");
  }

  @Test
  void genericsCarryTypesThroughChainsLoopsAndLambdas() {
    Example example =
        Example.of(
            """
            import java.util.*;
            class Card { void pay() {} }
            class Order { Card card() { return null; } }
            class Box<T> { T value; }
            class Orders extends Box<List<Order>> {
              void chain() { value.get(0).card().pay(); }
              void loop(Map<String, Order> all) { for (var e : all.entrySet()) e.getValue().card().pay(); }
              void stream() { value.stream().map(Order::card).forEach(card -> card.pay()); }
              void optional(Order o) { Optional.of(o).map(x -> x.card()).orElseThrow().pay(); }
            }
            """);

    for (String method : List.of("chain", "loop", "stream", "optional")) {
      assertThat(example.calls("Orders#" + method)).as(method).contains("Card.pay(): void");
    }
  }

  @Test
  void overloadsAreChosenByArgumentsAndLambdaShapes() {
    Example example =
        Example.of(
            """
            import java.util.function.*;
            class A {
              void f(Object o) {} void f(long n) {} void f(CharSequence s) {} void f(int a, int... b) {}
              void g(Runnable r) {} void g(Supplier<A> s) {} void g(Consumer<A> c) {}
              void m() { f(this); f(1); f("x"); f(1, 2, 3); g(() -> {}); g(() -> { return this; }); g(a -> {}); }
            }
            """);

    assertThat(example.calls("A#m"))
        .containsExactly(
            "A.f(Object): void",
            "A.f(long): void",
            "A.f(CharSequence): void",
            "A.f(int, int[]): void",
            "A.g(Runnable): void",
            "A.g(java.util.function.Supplier): void",
            "A.g(java.util.function.Consumer): void");
  }

  @Test
  void libraryChainsFollowTheCatalogue() {
    Example example =
        Example.of("class A { void m(com.stripe.StripeClient c) { c.charges().create(null); } }");

    assertThat(example.calls("A#m")).contains("com.stripe.service.ChargeService.create(?): ?");
  }

  @Test
  void fragmentsKeepTheirSpelling() {
    Example example = Example.of("class A { void m() { client.send(hash(UUID.randomUUID())); } }");

    assertThat(example.calls("A#m"))
        .containsExactly("?UUID.randomUUID(): ?", "?.hash(?): ?", "?.send(?): ?");
    assertThat(example.reads("A#m")).containsExactly("A.client");
  }

  @Test
  void staticAndModuleImportsResolve() {
    Example example =
        Example.of(
            """
            import module java.base;
            import static java.util.UUID.randomUUID;
            import static java.lang.System.*;
            class A { void m() { randomUUID(); nanoTime(); Instant.now(); } }
            """);

    assertThat(example.calls("A#m"))
        .containsExactly(
            "java.util.UUID.randomUUID(): java.util.UUID",
            "System.nanoTime(): long",
            "java.time.Instant.now(): java.time.Instant");
  }

  @Test
  void constantsAreFoldedAcrossFilesAndIntoAnnotations() {
    Example example =
        Example.of(
            """
            package p;
            import static q.Names.*;
            @Tags({@Tag(KEY), @Tag(value = "b", mode = Mode.FAST, on = Error.class, times = ONE - 1)})
            class A { String m() { final int two = 2; return KEY + (ONE << two) + 'c'; } }
            """,
            """
            package q;
            public interface Names { String KEY = Names.PART + "-Key", PART = "Idempotency"; int ONE = 1; }
            """);

    assertThat(example.constants("p.A#m")).contains("Idempotency-Key4c");
    assertThat(example.type("p.A").annotations())
        .extracting(Annotation::attributes)
        .containsExactly(
            Map.of("value", List.of("Idempotency-Key")),
            Map.of(
                "value", List.of("b"),
                "mode", List.of("FAST"),
                "on", List.of(new ClassLiteral("java.lang.Error")),
                "times", List.of(0L)));
  }

  @Test
  void namesakesResolveToTheNearestModule() {
    Map<String, String> files = new HashMap<>();
    for (String module : List.of("a", "b")) {
      files.put(
          "/" + module + "/Ids.java",
          "package p; class Ids { static final String N = \"" + module + "\"; }");
      files.put(
          "/" + module + "/Use.java",
          "package p; class Use%s { String m() { return Ids.N; } }".formatted(module));
    }
    Example example = new Example(SourceProgram.of(files, Catalogue.builtIn()));

    assertThat(example.constants("p.Usea#m")).containsExactly("a");
    assertThat(example.constants("p.Useb#m")).containsExactly("b");
    assertThat(example.program().find("p.Ids", example.type("p.Useb")).place().path())
        .isEqualTo("/b/Ids.java");
  }

  @Test
  void compiledClassesResolveToo() {
    Example example = Example.of("package p; class A { void m(Shop s) { s.till().open(); } }");
    Example compiled =
        Example.of("package p; class Shop { Till till() {} } class Till { void open() {} }");
    example.program().resolveAgainst(compiled.program());

    assertThat(example.calls("p.A#m"))
        .containsExactly("p.Shop.till(): p.Till", "p.Till.open(): void");
  }
}
