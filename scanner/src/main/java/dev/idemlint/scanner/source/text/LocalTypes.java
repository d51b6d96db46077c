package dev.idemlint.scanner.source.text;

import java.util.List;

/**
 * The types that are declared in a member's code.
 *
 * @param anonymous for each anonymous class, what stands between {@code new} and its arguments
 * @param hasNamed whether it may declare a class, record or interface with a name
 */
record LocalTypes(List<TypeOutline> enums, List<String> anonymous, boolean hasNamed) {
  static final LocalTypes NONE = new LocalTypes(List.of(), List.of(), false);
}
