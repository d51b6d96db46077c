package dev.idemlint.scanner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SearchTest {
  private static final Clue HEADER = new Clue(Set.of(), Set.of(), Set.of("idempotency-key"));

  private static Clue member(String name, String... types) {
    return new Clue(Set.of(name), Set.of(types), Set.of());
  }

  @Test
  void commentsNamesakesAndLocalVariablesArePassedOver() {
    Example example =
        Example.of(
            "import com.stripe.model.Charge; class A { void m() { Charge.create(); } void n() { /* create */ } }",
            "import shop.Charge; class B { void m() { Charge.create(); } }",
            "class C { void m(String key) { use(key); } void n(D d) { d.key = 1; } }");

    assertThat(example.search(member("create", "com.stripe.model.Charge"), member("key")))
        .containsExactly("A.m", "C.n");
  }

  @Test
  void textsAreFoundThroughConstantsAndAnnotations() {
    Example example =
        Example.of(
            "interface Names { String KEY = \"IDEMPOTENCY\" + \"-Key\"; }",
            "class Alias { static final String NAME = Names.KEY; }",
            "class Use { void m() { set(Alias.NAME); } void n() {} }",
            "@Header(Alias.NAME) interface Client { void pay(); }",
            "class Other { static final String NAME = \"\"; void m() { set(NAME); } }");

    assertThat(example.search(HEADER))
        .contains("Use.m", "Client.pay")
        .doesNotContain("Use.n", "Other.m");
  }

  @Test
  void aPathsEndIsFoundAfterAValueButNotAfterAnUnderscore() {
    Example example =
        Example.of(
            """
          class A {
            void url(String base) { f(base + "pay"); }
            void column() { f("order_pay"); }
          }
          """);

    assertThat(example.search(new Clue(Set.of(), Set.of(), Set.of("agreement/pay"))))
        .containsExactly("A.url");
  }

  @Test
  void textsAreFoundAtEveryOffset() {
    for (int offset = 0; offset < 40; offset++) {
      String literal = "x".repeat(offset) + "Idempotency-KEY";
      Example example = Example.of("class A { void m() { f(\"" + literal + "\"); } }");

      assertThat(example.search(HEADER)).as(literal).containsExactly("A.m");
    }
  }

  @Test
  void sentencesAreNoNamesButJsonAndHeaderLinesAre() {
    Example example =
        Example.of(
            """
            class A {
              void log() { f("no Idempotency-Key was given"); }
              void json() { f("{ \\"a\\": 1, \\"idempotency-key\\": 2 }"); }
              void line() { f("Idempotency-Key: fixed"); }
            }
            """);

    assertThat(example.search(HEADER)).containsExactly("A.json", "A.line");
  }

  @Test
  void abstractMethodsUseTheTypesInTheirAnnotations() {
    Example example =
        Example.of("class Setup {}", "@Client(with = Setup.class) interface A { void pay(); }");

    assertThat(example.search(member("Setup", "Setup"))).contains("A.pay");
  }

  @Test
  void generatedMembersUseTheirFields() {
    Example example = Example.of("record R(String key) {}", "@lombok.Setter class A { int key; }");

    assertThat(example.search(member("key"))).containsExactly("R.<init>", "A.setKey");
  }

  @Test
  void pathsMayBeAppendedToConstants() {
    Example example =
        Example.of(
            "class A { void m() { post(API + \"/charges\"); } void n() { get(\"/charges\"); } }");

    assertThat(example.search(new Clue(Set.of(), Set.of(), Set.of("v1/charges"))))
        .containsExactly("A.m");
  }

  @Test
  void namesakesAndTheirOutletsAreToldApart() {
    Example example =
        Example.of(
            "package a; @lombok.Builder public class Form { int n; }",
            "package b; @lombok.Builder public class Form { int n; }",
            "import a.Form; class A { void m() { Form.builder().build(); } void n() { X.builder().build(); } }",
            "import b.Form; class B { void m() { Form.builder().build(); } }");

    assertThat(example.search(member("build", "a.Form$FormBuilder"))).containsExactly("A.m");
  }

  @Test
  void callersNeedNotNameTheType() {
    Example example =
        Example.of(
            "class Till { void pay() {} }",
            "class Kiosk extends Till {}",
            "@lombok.Getter class Shop { Kiosk kiosk; }",
            "class Mall { void each(java.util.function.Consumer<Till> action) {} }",
            "interface Visit { void at(Till till); }",
            "class Tour { void go(Visit visit) {} }",
            "class A extends Kiosk { void m() { pay(); } }",
            "class B { void m(Shop shop) { shop.getKiosk().pay(); } }",
            "class C { void m(Mall mall) { mall.each(it -> it.pay()); } }",
            "class D { void m(Tour tour) { tour.go(it -> it.pay()); } }",
            "class E { void m(Bank bank) { bank.pay(); } }");

    assertThat(example.search(member("pay", "Till"))).containsExactly("A.m", "B.m", "C.m", "D.m");
  }

  @Test
  void constructorsAreCalledByCreationsReferencesSubclassesAndBuilders() {
    Example example =
        Example.of(
            "@lombok.Builder class A { int n; }",
            "class Sub extends A {}",
            "class Use { Object held = new A(1); void m() { run(A::new); } void n(A a) {} }");

    assertThat(example.search(member("A", "A")))
        .contains("A$ABuilder.build", "Sub.<init>", "Use.<init>", "Use.m")
        .doesNotContain("Use.n");
  }

  @Test
  void subtypesIncludeNestedAndAnonymousOnes() {
    Example example =
        Example.of(
            "package p; public interface Gate {}",
            "package q; class A { static class B implements p.Gate {} Object o = new p.Gate() {}; }",
            "package q; interface Gate {} class C implements Gate {}");

    assertThat(example.program().directSubtypes(example.type("p.Gate")))
        .extracting(ClassDef::name)
        .containsExactly("q.A$B", "q.A$68");
  }
}
