package dev.idemlint.core.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class GlobTest {
  @Test
  void expandsEveryCombinationInOrder() {
    assertThat(Glob.expand("{a, b}.X{,Y}")).containsExactly("a.X", "a.XY", "b.X", "b.XY");
  }

  @Test
  void leavesAnUnclosedBraceAsText() {
    assertThat(Glob.expand("a{b,c")).containsExactly("a{b,c");
  }

  @Test
  void matchesAsTheEquivalentRegularExpressionDoes() {
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      String pattern = word(random, "ab*");
      String text = word(random, "ab");
      assertThat(Glob.matches(pattern, text))
          .as("`%s` on `%s`", pattern, text)
          .isEqualTo(text.matches(pattern.replace("*", ".*")));
    }
  }

  private static String word(Random random, String letters) {
    StringBuilder word = new StringBuilder();
    random
        .ints(random.nextInt(7), 0, letters.length())
        .forEach(i -> word.append(letters.charAt(i)));
    return word.toString();
  }
}
