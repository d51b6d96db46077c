package dev.idemlint.core.domain;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/**
 * The constants by which a row was found or tested. Setting one back releases a claim on the row.
 */
public final class RowStates {
  private RowStates() {}

  public static Set<String> of(Node row, Facts facts) {
    Set<String> states = new HashSet<>();
    addAll(row, states);
    for (Fact fact : facts.all()) {
      if (fact.isEquality()
          && Lineage.anyInfluence(fact.subject(), node -> node == row || node.isPropertyOf(row))) {
        fact.subject().parts().forEach(part -> add(part, states));
      }
    }
    return states;
  }

  /** Adds the constants that have a say in the value. */
  public static void addAll(Value value, Set<String> states) {
    Lineage.influencing(value).forEach(source -> add(source, states));
  }

  public static void add(Value value, Set<String> states) {
    if (value instanceof Constant constant && constant.value() != null) {
      states.add(constant.value().toString().toLowerCase(Locale.ROOT));
    }
    if (value instanceof Node node && node.isSymbolic()) {
      states.add(node.label().toLowerCase(Locale.ROOT));
    }
  }
}
