package dev.idemlint.scanner.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;

class TopLevelNamesTest {
  @Test
  void listsOnlyWhatStandsAtTheTop() {
    String text =
        """
        /* package wrong */
        @file:JvmName("Keys")
        package shop.`in`.café

        import shop.Other

        data class Order(val id: String) { class Line; fun pay() {} }
        fun interface Sender { fun send() }
        internal object Ids
        """;

    assertThat(TopLevelNames.of(text))
        .isEqualTo(new TopLevelNames("shop.in.café", Set.of("Order", "Sender", "Ids"), false));
  }

  @Test
  void expressionsDeclareNoClass() {
    String text =
        "val type = Order::class\nval one = object : Sender {}\nval two = object {}\nval n = 1";

    assertThat(TopLevelNames.of(text)).isEqualTo(new TopLevelNames("", Set.of(), true));
  }

  @Test
  void whatIsOnlyExpectedNeedsNoClassFile() {
    assertThat(
            TopLevelNames.of("package a\nexpect class Clock\nexpect fun now(): Long\n").isEmpty())
        .isTrue();
  }
}
