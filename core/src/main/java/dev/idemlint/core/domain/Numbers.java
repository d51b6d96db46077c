package dev.idemlint.core.domain;

import java.util.BitSet;

/** An immutable set of small numbers: those that one analysis gives its sends, or its forks. */
public final class Numbers {
  public static final Numbers NONE = new Numbers(new BitSet());

  private final BitSet bits;

  private Numbers(BitSet bits) {
    this.bits = bits;
  }

  public Numbers with(int number) {
    if (has(number)) {
      return this;
    }
    BitSet more = (BitSet) bits.clone();
    more.set(number);
    return new Numbers(more);
  }

  public Numbers or(Numbers other) {
    if (this == other || other.isEmpty()) {
      return this;
    }
    BitSet both = (BitSet) bits.clone();
    both.or(other.bits);
    return new Numbers(both);
  }

  public boolean has(int number) {
    return bits.get(number);
  }

  public boolean isEmpty() {
    return bits.isEmpty();
  }

  public int[] toArray() {
    int[] all = new int[bits.cardinality()];
    for (int i = 0, at = -1; i < all.length; i++) {
      at = bits.nextSetBit(at + 1);
      all[i] = at;
    }
    return all;
  }

  /** Each number's entry in the table, where that is not negative. */
  public Numbers renumbered(int[] table) {
    if (isEmpty()) {
      return this;
    }
    BitSet other = new BitSet();
    for (int at = bits.nextSetBit(0); at >= 0; at = bits.nextSetBit(at + 1)) {
      if (table[at] >= 0) {
        other.set(table[at]);
      }
    }
    return new Numbers(other);
  }
}
