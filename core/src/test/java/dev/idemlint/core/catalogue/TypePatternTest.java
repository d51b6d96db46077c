package dev.idemlint.core.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypePatternTest {
  @ParameterizedTest
  @CsvSource({
    "shop.Till, shop.Till, true",
    "shop.Till, other.Till, false",
    "shop.Till, shop.Tills, false",
    "shop.Till.Builder, shop.Till$Builder, true",
    "shop.Till$Builder, shop.Till$Builder, true",
    "shop.Till*, shop.Till$Builder, true",
    "shop.*, shop.cards.Till, true",
    "shop.*, shopping.Till, false",
    "*, ?, true",
    "?, ?Till, true",
    "?, shop.Till, false",
    // An unresolved name matches by its simple name, but never a pattern that is mostly wildcard.
    "shop.Till, ?Till, true",
    "shop.Till, ?Tills, false",
    "shop.Till, ?, false",
    "shop.Till.Builder, ?Till$Builder, true",
    "shop.*, ?Till, false",
    "shop.*Till, ?Till, false",
    "*Repository, ?OrderRepository, true",
  })
  void matches(String pattern, String type, boolean expected) {
    assertThat(TypePattern.anyMatches(TypePattern.parse(List.of(pattern)), type))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "shop.Till, shop.Till",
    "shop.Till.Builder, shop.Till$Builder",
    "shop.cards.Till*, shop.cards.",
    "shop.*cards.Till, shop.",
    "*Till, ''",
  })
  void namesWhatASearchLooksFor(String pattern, String expected) {
    assertThat(new TypePattern(pattern).binaryNameOrPackage()).isEqualTo(expected);
  }
}
