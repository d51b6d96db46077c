package dev.idemlint.scanner.source.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Suppression;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** Some texts to look for in any letter case, all in one pass. */
public final class Fragments {
  /**
   * Stands among the literals where one is appended to a constant. UTF-8 has no such byte, and no
   * ASCII mark folds to it.
   */
  static final byte UNSEEN = (byte) 0xFF;

  private static final int BYTES = 256;
  private static final int LONGEST_STRIDE = 16;

  /** Setting this bit makes a letter lower-case. It merges a few marks too, which does no harm. */
  private static final int CASE = 0x20;

  private final byte[][] texts;

  /** The pairs of letters with which a text starts. */
  private final BitSet starts = new BitSet();

  /** The pairs of letters that start within a text's first {@link #stride} places. */
  private final BitSet pairs = new BitSet();

  /** A text that is longer than this cannot hide between two looks that are so far apart. */
  private final int stride;

  public Fragments(Collection<String> fragments) {
    List<byte[]> all = new ArrayList<>();
    for (String fragment : fragments) {
      all.add(asciiStart(fragment));
      // A URL is often a constant with the path's last part appended.
      int slash = fragment.lastIndexOf('/');
      if (slash > 0 && slash < fragment.length() - 1) {
        all.add(appended(fragment.substring(slash)));
        all.add(appended(fragment.substring(slash + 1)));
      }
    }
    texts = all.toArray(new byte[0][]);
    int shortest = LONGEST_STRIDE + 1;
    for (byte[] text : texts) {
      shortest = Math.min(shortest, text.length);
    }
    stride = shortest - 1;
    for (byte[] text : texts) {
      for (int i = 0; i < stride; i++) {
        pairs.set(pair(text, i));
        starts.set(pair(text, 0));
      }
    }
  }

  /** Only that much reads the same in every encoding. */
  private static byte[] asciiStart(String fragment) {
    int length = 0;
    while (length < fragment.length() && fragment.charAt(length) <= Byte.MAX_VALUE) {
      length++;
    }
    return fragment.substring(0, length).getBytes(UTF_8);
  }

  private static byte[] appended(String end) {
    byte[] text = asciiStart(" " + end);
    text[0] = UNSEEN;
    return text;
  }

  /** The names that suppress findings: idemlint's own and each rule's. */
  public static Fragments ofSuppressions() {
    List<String> names = new ArrayList<>(List.of(Suppression.ALL));
    for (Rule rule : Rule.values()) {
      names.add(rule.id());
    }
    return new Fragments(names);
  }

  public boolean isEmpty() {
    return texts.length == 0;
  }

  boolean occurIn(byte[] literals) {
    if (stride < 1) {
      return literals.length > 0;
    }
    for (int at = stride - 1; at + 1 < literals.length; at += stride) {
      if (pairs.get(pair(literals, at)) && startsNear(literals, at)) {
        return true;
      }
    }
    return false;
  }

  private boolean startsNear(byte[] literals, int last) {
    for (int at = last - stride + 1; at <= last; at++) {
      for (int i = 0; starts.get(pair(literals, at)) && i < texts.length; i++) {
        if (startsAt(texts[i], literals, at)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean startsAt(byte[] text, byte[] literals, int at) {
    int i = 0;
    while (i < text.length && at + i < literals.length && fold(text[i]) == fold(literals[at + i])) {
      i++;
    }
    return i == text.length;
  }

  private static int pair(byte[] text, int at) {
    return fold(text[at]) * BYTES + fold(text[at + 1]);
  }

  private static int fold(byte character) {
    return (character | CASE) & 0xFF;
  }
}
