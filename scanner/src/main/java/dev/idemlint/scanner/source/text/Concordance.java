package dev.idemlint.scanner.source.text;

import java.util.Arrays;
import java.util.List;

/** For any word, the few among many texts that may have it. */
public final class Concordance {
  private final int shift;
  private final int[] starts;
  private final int[] texts;

  public Concordance(List<Words> all) {
    int buckets = Integer.highestOneBit(Math.min(1 << 18, 64 * all.size() + 64));
    shift = Integer.numberOfLeadingZeros(buckets - 1);
    starts = new int[buckets + 1];
    for (Words words : all) {
      for (int key : words.keys()) {
        if (key != 0) {
          starts[bucket(key)]++;
        }
      }
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    // Each bucket is filled from its end, which leaves its start behind.
    texts = new int[starts[buckets]];
    for (int i = all.size() - 1; i >= 0; i--) {
      for (int key : all.get(i).keys()) {
        if (key != 0) {
          texts[--starts[bucket(key)]] = i;
        }
      }
    }
  }

  /** Positions in the list, in order and each once. */
  public int[] candidates(int key) {
    int bucket = bucket(key);
    int[] found = Arrays.copyOfRange(texts, starts[bucket], starts[bucket + 1]);
    int count = 0;
    for (int text : found) {
      if (count == 0 || found[count - 1] != text) {
        found[count++] = text;
      }
    }
    return Arrays.copyOf(found, count);
  }

  private int bucket(int key) {
    return (key * 0x9E3779B9) >>> shift;
  }
}
