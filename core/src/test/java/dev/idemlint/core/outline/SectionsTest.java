package dev.idemlint.core.outline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.ir.Place;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SectionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          java | A#m | class A { void n() {} @B({C.class}) <T> T m(T record) { HERE; } }
          java | A#m | class A { void m() { new B() { void n() { HERE; } }; } }
          java | B#m | class A { record B(int c) { void m() { HERE; } } }
          java | A#m | class A { enum B { C } @HERE(x = 1) void m() {} }
          java | A#  | class A { void m() {} int f = g(HERE); }
          kt   | #m  | package a import b.C fun n() = 1 fun m() = try { a() } catch (e: E) { HERE }
          kt   | A#m | data class B(val c: Int) class A(val d: D) : E() { val f = g() fun m() { HERE } }
          kt   | A#m | class A { companion object { fun n() = B::class.java @HERE fun m() = 2 } }
          """)
  void namesTheMemberAroundAPlace(String ending, String member, String text) {
    Section section = new Sections("A." + ending, text).at(here(text));

    assertThat(section.type() + "#" + section.method()).isEqualTo(member);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | @Generated("x") class A { class B { HERE; } }
          true  | import a.B;~  @Deprecated @jakarta.annotation.Generated ("x") class A { HERE; }
          false | class A { @Generated("x") void m() { HERE; } }
          false | /*~@Generated("x")~*/ class A { HERE; }
          false | // @Generated("x")~class A { HERE; }
          false | class A { HERE; String s = \"""~@Generated("x")~class B {}\"""; }
          false | @Generated("x") class B {}~class A { HERE; }
          false | class A { HERE; }~@Generated("x") class B {}
          false | @Doc("@Generated(") class A { HERE; }
          """)
  void aMarkCountsOnlyForTheTopLevelTypeThatHasIt(boolean generated, String lines) {
    String text = lines.replace('~', '\n');

    assertThat(Sections.isGenerated(here(text), text)).isEqualTo(generated);
  }

  @Test
  void anyTextIsCutWithNothingLost() {
    String[] pieces =
        "class fun @ ( ) { } ; . : A \" \"\"\" ' /* */ // \n \\ object `".split(" ", -1);
    Random random = new Random(1);
    for (int round = 0; round < 5_000; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(12, 0, pieces.length).forEach(i -> text.append(pieces[i]).append(' '));
      Sections sections = new Sections(round % 2 == 0 ? "A.kt" : "A.java", text.toString());

      assertThat(sections.all().stream().flatMap(it -> it.lexemes().stream()).toList())
          .isEqualTo(Lexeme.all(text.toString()));
    }
  }

  private static Place here(String text) {
    int at = text.indexOf("HERE");
    int line = (int) text.substring(0, at + 1).lines().count();
    int column = at - text.lastIndexOf('\n', at);
    return new Place("A.java", line, column, line, column + 4);
  }
}
