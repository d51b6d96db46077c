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
  /** Stands among the literals where one is appended to a constant. */
  static final byte UNSEEN = 0x7F;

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
    int shortest = LONGEST_STRIDE + 1;
    List<byte[]> all = new ArrayList<>();
    for (String fragment : withPathEnds(fragments)) {
      // Only its ASCII start reads the same in every encoding.
      int length = 0;
      while (length < fragment.length() && fragment.charAt(length) <= Byte.MAX_VALUE) {
        length++;
      }
      all.add(fragment.substring(0, length).getBytes(UTF_8));
      shortest = Math.min(shortest, length);
    }
    texts = all.toArray(new byte[0][]);
    stride = shortest - 1;
    for (byte[] text : texts) {
      for (int i = 0; i < stride; i++) {
        pairs.set(pair(text, i));
        starts.set(pair(text, 0));
      }
    }
  }

  /** A URL is often a constant with the path's last part appended. */
  private static List<String> withPathEnds(Collection<String> fragments) {
    List<String> all = new ArrayList<>(fragments);
    for (String fragment : fragments) {
      int slash = fragment.lastIndexOf('/');
      if (slash > 0 && slash < fragment.length() - 1) {
        all.add((char) UNSEEN + fragment.substring(slash));
        all.add((char) UNSEEN + fragment.substring(slash + 1));
      }
    }
    return all;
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
