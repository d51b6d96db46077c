package dev.idemlint.core.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MarkTest {
  /** Marks are kept in an int, so a thirty-third would silently stand for the first. */
  @Test
  void eachMarkHasABitOfItsOwn() {
    assertThat(Stream.of(Mark.values()).map(Digest::bit)).doesNotHaveDuplicates();
  }
}
