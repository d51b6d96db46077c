package dev.idemlint.scanner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Place;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Code that is huge, deep or circular is lowered, or refused with its cause. */
@Timeout(120)
class HardCodeTest {
  private static List<Problem> lower(String text) throws Exception {
    Example example = Example.of(text);
    assertThat(Example.onLargeStack(example::lowerAll)).isNotNull();
    return example.program().problems();
  }

  private static int calls(String statements) throws Exception {
    Example example = Example.of("class A { void m(String s, int n) { " + statements + " } }");
    return Example.onLargeStack(() -> example.calls("A#m").size());
  }

  @Test
  void expressionsOfThousandsOfTerms() throws Exception {
    assertThat(calls("s = s" + " + s.trim()".repeat(5_000) + ";")).isEqualTo(5_000);
    assertThat(calls("n = 1" + " - f() * 2".repeat(5_000) + ";")).isEqualTo(5_000);
    assertThat(calls("if (n > 0" + " && f() || n < 1".repeat(2_500) + ") {}")).isEqualTo(2_500);
    assertThat(calls("s = s" + ".trim()".repeat(2_000) + ";")).isEqualTo(2_000);
    assertThat(calls("n = " + "f() ? 1 : ".repeat(2_000) + "0;")).isEqualTo(2_000);
  }

  @Test
  void thousandsOfElseIfs() throws Exception {
    assertThat(calls("if (n == 1) f(); else ".repeat(2_000) + "{}")).isEqualTo(2_000);
  }

  @Test
  void deeplyNestedLambdasAndClasses() throws Exception {
    assertThat(calls("f(x -> ".repeat(200) + "s" + ")".repeat(200) + ";")).isEqualTo(200);
    assertThat(calls("f(x -> { ".repeat(200) + "});".repeat(200))).isEqualTo(200);
    String nested = "new Object() { void m() { ".repeat(100) + "} };".repeat(100);
    assertThat(lower("class A { void m() { " + nested + " } }")).isEmpty();
  }

  @Test
  void deepCodeKeepsItsPlaces() {
    String body = "f(x -> {\r\n".repeat(9) + "\tg();" + "});".repeat(9);

    assertThat(
            Example.of("class A { void m() {" + body + "} }")
                .instructions("A#m", Instruction.Call.class))
        .extracting(Instruction.Call::place)
        .contains(new Place(Example.path(0), 10, 2, 10, 5));
  }

  @Test
  void nestingPastTheLimitIsRefused() throws Exception {
    assertThat(
            lower("class A { int n = " + "(".repeat(100_000) + "1" + ")".repeat(100_000) + "; }"))
        .singleElement()
        .matches(problem -> problem.matters() && problem.message().contains("limit of 500"));
  }

  @Test
  void finallyBlocksThatMultiplyAreRefused() throws Exception {
    String nested = "try { f(); } finally { ".repeat(40) + "}".repeat(40);

    assertThat(lower("class A { void m() { " + nested + " } }"))
        .singleElement()
        .matches(problem -> problem.matters() && problem.message().contains("basic blocks"));
  }

  @Test
  void circularDeclarationsEnd() throws Exception {
    assertThat(
            lower(
                """
                import static A.*;
                import static B.X;
                class A extends B.X { static final int N = B.M + 1; <T extends T> T m(T t) { return m(t).n(N); } }
                class B extends A implements B { static final int M = A.N; class X extends X.Y {} }
                @lombok.experimental.SuperBuilder class C extends C.CBuilder { int n; }
                """))
        .isEmpty();
  }

  @Test
  void constantsThatDoubleStayWithinMemory() throws Exception {
    StringBuilder fields = new StringBuilder("String C0 = \"ab\";");
    for (int i = 1; i < 60; i++) {
      fields.append("String C%d = C%d + C%d;".formatted(i, i - 1, i - 1));
    }

    assertThat(lower("interface A { " + fields + " }")).isEmpty();
  }
}
