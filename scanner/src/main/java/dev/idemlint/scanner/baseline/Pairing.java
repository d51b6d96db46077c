package dev.idemlint.scanner.baseline;

import dev.idemlint.scanner.baseline.Likeness.Leeway;
import dev.idemlint.scanner.baseline.Snapshot.Occurrence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Pairs today's faults with earlier ones, one with one. Where more faults fit than there were, none
 * of them is paired, since nothing says which is the new one. Both sides are known by their index.
 */
public final class Pairing {
  private final Map<Integer, Integer> earlierOf = new HashMap<>();
  private final TreeSet<Integer> gone = new TreeSet<>();
  private final List<Integer> undecided = new ArrayList<>();

  public Pairing(List<FaultIdentity> earlier, List<Occurrence> today, Snapshot now) {
    Likeness likeness = new Likeness(now);
    IntStream.range(0, earlier.size()).forEach(gone::add);
    for (Leeway leeway : Leeway.values()) {
      Map<Object, List<Integer>> open = new HashMap<>();
      for (int i = 0; i < today.size(); i++) {
        if (!earlierOf.containsKey(i)) {
          open.computeIfAbsent(bucket(today.get(i).fault(), leeway), key -> new ArrayList<>())
              .add(i);
        }
      }
      Map<List<Integer>, List<Integer>> byCandidates = new LinkedHashMap<>();
      for (int index : gone) {
        FaultIdentity fault = earlier.get(index);
        List<Integer> candidates =
            open.getOrDefault(bucket(fault, leeway), List.of()).stream()
                .filter(i -> likeness.fits(fault, today.get(i), leeway))
                .toList();
        byCandidates.computeIfAbsent(candidates, key -> new ArrayList<>()).add(index);
      }
      byCandidates.forEach(this::pair);
    }
  }

  /** The earlier fault that one of today's is, or -1 if it is new. */
  public int earlierOf(int today) {
    return earlierOf.getOrDefault(today, -1);
  }

  /** The earlier faults that nothing fits. */
  public List<Integer> gone() {
    return List.copyOf(gone);
  }

  /** The earlier faults that too many fit. */
  public List<Integer> undecided() {
    return undecided;
  }

  /** What two faults must share to be worth comparing. */
  private static Object bucket(FaultIdentity fault, Leeway leeway) {
    return switch (leeway) {
      case NONE -> fault;
      case SURROUNDINGS -> fault.path();
      case NAMES, ARGUMENTS -> fault.rule();
    };
  }

  private void pair(List<Integer> candidates, List<Integer> earlier) {
    List<Integer> free = candidates.stream().filter(i -> !earlierOf.containsKey(i)).toList();
    if (free.size() > earlier.size()) {
      undecided.addAll(earlier);
      earlier.forEach(gone::remove);
      return;
    }
    for (int i = 0; i < free.size(); i++) {
      earlierOf.put(free.get(i), earlier.get(i));
      gone.remove(earlier.get(i));
    }
  }
}
