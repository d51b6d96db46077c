package dev.idemlint.core.domain;

import java.util.ArrayList;
import java.util.List;

/** Finds the tests of absence under which a fresh value is made or used. */
public final class Guards {
  private Guards() {}

  /** The values that were absent, since {@code outside}, when it was made or at a later point. */
  public static List<Value> absences(Node fresh, Point later, Facts outside, Effects effects) {
    List<Value> absent = new ArrayList<>();
    for (Facts facts : List.of(fresh.createdAt().facts(), later.facts())) {
      for (Fact fact : facts.since(outside)) {
        if (fact.isAbsence()) {
          absent.add(fact.subject());
        }
      }
    }
    effects
        .fallbacks()
        .forEach(
            (fallback, first) -> {
              if (Lineage.computing(fallback).contains(fresh)) {
                absent.add(first);
              }
            });
    return absent;
  }

  /** Whether a provider sets the key only if the request has no header of that name. */
  public static boolean onlyIfAbsent(Node key, Scope provider, Effects effects) {
    List<Node> fresh = Lineage.computing(key, Origin.FRESH);
    for (Value absent :
        absences(
            fresh.isEmpty() ? key : fresh.get(0),
            key.createdAt(),
            provider.opening().facts(),
            effects)) {
      for (Value source : Lineage.influencing(absent)) {
        String name = source instanceof Node node ? node.label() : Constant.text(source);
        if (name != null && name.equalsIgnoreCase(key.label())) {
          return true;
        }
      }
    }
    return false;
  }
}
