package dev.idemlint.acceptance.fixes;

import java.util.HashMap;
import java.util.Map;

/**
 * One choice in a generated program: the code that it puts into each of some {@code <slots>}.
 *
 * @param risky whether one key, made before the repeat, may change what the program does
 * @param needsLoop whether its code is wrong in a callback
 */
record Part(String name, boolean risky, boolean needsLoop, Map<String, String> slots) {
  static Part safe(String name) {
    return new Part(name, false, false, Map.of());
  }

  static Part risky(String name) {
    return new Part(name, true, false, Map.of());
  }

  Part with(String slot, String code) {
    Map<String, String> more = new HashMap<>(slots);
    more.put(slot, code);
    return new Part(name, risky, needsLoop, more);
  }

  Part inLoopsOnly() {
    return new Part(name, risky, true, slots);
  }
}
