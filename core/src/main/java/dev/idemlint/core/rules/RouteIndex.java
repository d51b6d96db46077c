package dev.idemlint.core.rules;

import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Finds the items whose routes meet a given one, without comparing every pair of a payment's many
 * callers.
 */
final class RouteIndex<T> {
  private final Map<Place, List<T>> byStart = new HashMap<>();
  private final Map<Place, List<T>> byPlace = new HashMap<>();

  RouteIndex(Collection<T> items, Function<T, Judgement.Route> routeOf) {
    for (T item : items) {
      Judgement.Route route = routeOf.apply(item);
      byStart.computeIfAbsent(route.start(), unused -> new ArrayList<>()).add(item);
      route
          .places()
          .forEach(place -> byPlace.computeIfAbsent(place, unused -> new ArrayList<>()).add(item));
    }
  }

  /** Those that pass through the route's start, and those that start on it. */
  List<T> meeting(Judgement.Route route) {
    List<T> all = new ArrayList<>(byPlace.getOrDefault(route.start(), List.of()));
    route.places().forEach(place -> all.addAll(byStart.getOrDefault(place, List.of())));
    return all;
  }
}
