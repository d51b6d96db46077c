package dev.idemlint.scanner.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;

class OutlineTest {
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

    assertThat(Outline.of(text))
        .isEqualTo(new Outline("shop.in.café", Set.of("Order", "Sender", "Ids"), false));
  }

  @Test
  void expressionsDeclareNoClass() {
    String text =
        "val type = Order::class\nval one = object : Sender {}\nval two = object {}\nval n = 1";

    assertThat(Outline.of(text)).isEqualTo(new Outline("", Set.of(), true));
  }

  @Test
  void whatIsOnlyExpectedNeedsNoClassFile() {
    assertThat(Outline.of("package a\nexpect class Clock\nexpect fun now(): Long\n").isEmpty())
        .isTrue();
  }
}
