package dev.idemlint.scanner.source.text;

import java.util.Collection;
import java.util.Locale;

/**
 * The names and literals in a stretch of code, comments aside. Names are kept as hashes, so very
 * rarely one seems to be there that is not; none is ever missed.
 */
public final class Words {

  private final int[] table;
  private final String literals;

  private Words(int[] table, String literals) {
    this.table = table;
    this.literals = literals;
  }

  public static Words of(String text) {
    return of(text, 0, text.length());
  }

  public static Words of(String text, int from, int to) {
    return without(text, from, to, -1);
  }

  /** Leaves out the one word that starts at {@code skipped}. */
  static Words without(String text, int from, int to, int skipped) {
    Lexer lexer = new Lexer(text, from, to);
    Collector words = new Collector(to - from);
    while (lexer.next() != Lexer.END) {
      if (lexer.start() != skipped) {
        words.add(lexer);
      }
    }
    return words.finish();
  }

  public boolean has(String name) {
    return table[slot(table, key(name.hashCode()))] != 0;
  }

  public boolean hasAll(Collection<String> names) {
    for (String name : names) {
      if (!has(name)) {
        return false;
      }
    }
    return true;
  }

  public boolean hasAny(Collection<String> names) {
    for (String name : names) {
      if (has(name)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the literals, read one after the other, hold one of these lower-case fragments. */
  public boolean hasText(Collection<String> fragments) {
    for (String fragment : fragments) {
      if (literals.contains(fragment)) {
        return true;
      }
    }
    return false;
  }

  /** Zero marks an empty slot. */
  private static int key(int hash) {
    return hash == 0 ? 1 : hash;
  }

  private static int slot(int[] table, int key) {
    int mask = table.length - 1;
    int slot = ((key * 0x9E3779B9) >>> 12) & mask;
    while (table[slot] != 0 && table[slot] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  /** Gathers the tokens that a lexer passes. */
  static final class Collector {
    private final StringBuilder literals = new StringBuilder();
    private int[] table;
    private int size;

    Collector(int textLength) {
      table = new int[Math.min(512, Math.max(16, Integer.highestOneBit(textLength / 12)))];
    }

    void add(Lexer token) {
      if (token.kind() == Lexer.WORD) {
        int key = key(token.hash());
        int slot = slot(table, key);
        if (table[slot] == 0) {
          table[slot] = key;
          if (++size * 3 > table.length * 2) {
            grow();
          }
        }
      } else if (token.kind() == Lexer.LITERAL) {
        token.appendContent(literals);
      }
    }

    Words finish() {
      return new Words(table, literals.toString().toLowerCase(Locale.ROOT));
    }

    private void grow() {
      int[] larger = new int[table.length * 2];
      for (int key : table) {
        if (key != 0) {
          larger[slot(larger, key)] = key;
        }
      }
      table = larger;
    }
  }
}
