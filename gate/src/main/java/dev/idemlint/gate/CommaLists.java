package dev.idemlint.gate;

import java.util.List;
import java.util.stream.Stream;

/** Options that are lists, which a property gives as one text with commas. */
final class CommaLists {
  private CommaLists() {}

  static List<String> elements(List<String> values) {
    return values.stream()
        .flatMap(value -> Stream.of(value.split(",", -1)))
        .map(String::strip)
        .filter(element -> !element.isEmpty())
        .toList();
  }
}
