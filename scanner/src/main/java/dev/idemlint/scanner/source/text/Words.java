package dev.idemlint.scanner.source.text;

import java.util.Arrays;
import java.util.Collection;

/**
 * The names and literals in a stretch of code, comments aside. Names are kept as hashes, so very
 * rarely one seems to be there that is not; none is ever missed.
 */
public final class Words {
  /** How a word is used. */
  public enum Use {
    ANY(0),
    /** It ends an import, or the package's name. */
    IMPORTED(0x3C6EF372),
    /** It follows {@code new}, {@code extends} or {@code implements}, or leads {@code ::new}. */
    BUILT_ON(0x78DDE6E4),
    /**
     * It is a whole dotted name that ends in a capitalised word. In Kotlin, each start of one
     * counts too.
     */
    QUALIFIED(0x2545F491),
    /** Kotlin declares a top-level class, interface or object of that name. */
    CLASS(0x1B873593),
    /** Kotlin has it with a capital, and no dot before it. */
    BARE(0x7F4A7C15),
    /** Kotlin may call a function of that name, or refer to one. */
    CALLED(0x4CF5AD43),
    /** Kotlin declares a type alias of that name. */
    ALIAS(0x68E31DA4),
    /** Kotlin declares a top-level function or property of that name. */
    MEMBER(0x5BD1E995);

    private final int salt;

    Use(int salt) {
      this.salt = salt;
    }

    /** What {@link Words#has(int)} takes. */
    public int key(String word) {
      return key(word.hashCode());
    }

    /** Zero marks an empty slot. */
    int key(int hash) {
      int key = hash + salt;
      return key == 0 ? 1 : key;
    }
  }

  private final int[] table;
  private final byte[] literals;

  private Words(int[] table, byte[] literals) {
    this.table = table;
    this.literals = literals;
  }

  static Words of(SourceText text, int from, int to) {
    return without(text, from, to, -1);
  }

  /** Leaves out the one word that starts at {@code skipped}. */
  static Words without(SourceText text, int from, int to, int skipped) {
    Lexer lexer = new Lexer(text, from, to);
    Collector words = new Collector(to - from);
    for (int kind = lexer.next(); kind != Lexer.END; kind = lexer.next()) {
      if (lexer.start() != skipped) {
        words.add(kind, lexer);
      }
    }
    return words.finish();
  }

  /** The keys that it has, among zeros. The array is not to be changed. */
  int[] keys() {
    return table;
  }

  public boolean has(int key) {
    return table[slot(table, key)] != 0;
  }

  public boolean has(String name) {
    return has(Use.ANY.key(name));
  }

  public boolean has(String name, Use use) {
    return has(use.key(name));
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

  /** Whether the literals, sentences aside and read one after the other, hold a fragment. */
  public boolean hasText(Fragments fragments) {
    return !fragments.isEmpty() && fragments.occurIn(literals);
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
    private static final byte[] NO_LITERALS = {};
    private static final int NEW = "new".hashCode();
    private static final int EXTENDS = "extends".hashCode();
    private static final int IMPLEMENTS = "implements".hashCode();

    private byte[] literals = NO_LITERALS;
    private int literalsLength;
    private int[] table;
    private int size;
    private int lastHash;
    private int lastKind;
    private boolean building;
    private boolean annotated;
    private boolean afterName;
    private int dottedHash;
    private boolean pastPackage;

    Collector(int textLength) {
      table = new int[Math.min(512, Math.max(16, Integer.highestOneBit(textLength / 12)))];
    }

    void add(int kind, Lexer token) {
      if (kind == Lexer.WORD) {
        int hash = token.hash();
        add(hash == 0 ? 1 : hash);
        if (building) {
          add(Use.BUILT_ON.key(hash));
        } else if (hash == NEW || hash == EXTENDS || hash == IMPLEMENTS) {
          building = true;
          if (lastKind == ':') {
            markLast(Use.BUILT_ON);
          }
        }
        qualify(hash, token);
        lastHash = hash;
      } else if (kind == Lexer.LITERAL && !token.isProse()) {
        startLiteral(token.end() - token.start(), lastKind == '+' && afterName);
        literalsLength += token.copyContent(literals, literalsLength);
      } else if (kind == '(' || kind == '{' || kind == ';') {
        // The arguments of an annotation on a type do not end that type.
        building &= kind == '(' && annotated;
        annotated = false;
      } else if (kind == '@') {
        annotated = building;
      }
      afterName = kind == '+' && lastKind == Lexer.WORD;
      lastKind = kind;
    }

    /** Keeps the hash of the dotted name so far, as {@link String#hashCode} would give it. */
    private void qualify(int hash, Lexer word) {
      if (lastKind != '.' || pastPackage) {
        dottedHash = hash;
        pastPackage = word.isCapitalised();
        return;
      }
      int scaled = 31 * dottedHash + '.';
      for (int i = word.length(); i > 0; i--) {
        scaled *= 31;
      }
      dottedHash = scaled + hash;
      if (word.isCapitalised()) {
        add(Use.QUALIFIED.key(dottedHash));
        pastPackage = true;
      }
    }

    void addWord(int hash, Use use) {
      add(use.key(hash));
    }

    /** Takes what stands between quotes, and whether it is appended to a value. */
    void addLiteral(byte[] content, boolean appended) {
      if (content.length > 0 && !Lexer.isProse(content, 0, content.length)) {
        startLiteral(content.length + 1, appended);
        System.arraycopy(content, 0, literals, literalsLength, content.length);
        literalsLength += content.length;
      }
    }

    private void startLiteral(int room, boolean appended) {
      int needed = literalsLength + room;
      literals = needed <= literals.length ? literals : Arrays.copyOf(literals, 2 * needed);
      if (appended) {
        literals[literalsLength++] = Fragments.UNSEEN;
      }
    }

    void markLast(Use use) {
      add(use.key(lastHash));
    }

    Words finish() {
      return new Words(
          table, literalsLength == 0 ? NO_LITERALS : Arrays.copyOf(literals, literalsLength));
    }

    private void add(int key) {
      int slot = slot(table, key);
      if (table[slot] == 0) {
        table[slot] = key;
        if (++size * 3 > table.length * 2) {
          grow();
        }
      }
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
