package dev.idemlint.scanner.source.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** Some texts to look for in any letter case, all in one pass. */
public final class Fragments {
  private static final int BYTES = 256;

  /** Setting this bit makes a letter lower-case. It merges a few marks too, which does no harm. */
  private static final int CASE = 0x20;

  private final List<byte[]> texts = new ArrayList<>();
  private final BitSet openings = new BitSet();
  private final boolean[] firsts = new boolean[BYTES];

  public Fragments(Collection<String> fragments) {
    for (String fragment : fragments) {
      // Only its ASCII start reads the same in every encoding.
      int length = 0;
      while (length < fragment.length() && fragment.charAt(length) <= Byte.MAX_VALUE) {
        length++;
      }
      byte[] text = fragment.substring(0, length).getBytes(UTF_8);
      texts.add(text);
      if (length < 2) {
        Arrays.fill(firsts, true);
        openings.set(0, BYTES * BYTES);
      } else {
        firsts[fold(text[0])] = true;
        openings.set(fold(text[0]) * BYTES + fold(text[1]));
      }
    }
  }

  public boolean isEmpty() {
    return texts.isEmpty();
  }

  boolean occurIn(byte[] literals) {
    for (int at = 0; at + 1 < literals.length; at++) {
      int first = fold(literals[at]);
      if (firsts[first] && openings.get(first * BYTES + fold(literals[at + 1]))) {
        for (int i = 0; i < texts.size(); i++) {
          if (startsAt(texts.get(i), literals, at)) {
            return true;
          }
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

  private static int fold(byte character) {
    return (character | CASE) & 0xFF;
  }
}
