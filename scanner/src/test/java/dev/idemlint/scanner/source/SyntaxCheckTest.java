package dev.idemlint.scanner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.scanner.source.text.SyntaxCheck;
import org.junit.jupiter.api.Test;

class SyntaxCheckTest {
  private static final String TILL =
      "class Till { Till() { open(); } void open() { enum State { OPEN } int cash = 0; } }";

  private final SyntaxCheck check = new SyntaxCheck();

  @Test
  void findsAnErrorBesideBodiesThatWereSound() {
    assertThat(check.passes(TILL)).isTrue();

    assertThat(check.passes(TILL.replace("= 0", "="))).isFalse();
    assertThat(check.passes(TILL.replace("class Till", "class Till extends"))).isFalse();
    assertThat(check.passes(TILL.replace("open();", "open(); open();"))).isTrue();
  }

  @Test
  void aBrokenBodyStaysBrokenWhileAnotherIsEdited() {
    String broken = TILL.replace("= 0", "=");

    assertThat(check.passes(broken)).isFalse();
    assertThat(check.passes(broken.replace("open();", ""))).isFalse();
  }
}
