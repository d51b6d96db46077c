package dev.idemlint.scanner.baseline;

import static dev.idemlint.scanner.baseline.Spellings.is;

import dev.idemlint.core.ir.Place;
import dev.idemlint.core.outline.Lexeme;
import dev.idemlint.core.outline.Section;
import dev.idemlint.scanner.baseline.Snapshot.Occurrence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Tells whether a fault of today's code is an earlier one. Code counts as moved or renamed only if
 * it has left its old place or name, so that a copy is always a new fault.
 */
final class Likeness {
  /** How much may have changed. Closer fits are taken first. */
  enum Leeway {
    NONE,
    /** Other code in its members. */
    SURROUNDINGS,
    /** Its names, or the file, type or method that it stands in. */
    NAMES,
    /** The arguments of a call that is the only one of its kind in its member. */
    ARGUMENTS
  }

  private final Snapshot now;
  private final Map<String, List<String>> words = new HashMap<>();
  private final Map<CodeSite, Boolean> homes = new HashMap<>();

  Likeness(Snapshot now) {
    this.now = now;
  }

  boolean fits(FaultIdentity earlier, Occurrence found, Leeway leeway) {
    FaultIdentity fault = found.fault();
    CodeSite send = earlier.send();
    if (leeway == Leeway.NONE || !earlier.rule().equals(fault.rule())) {
      return earlier.equals(fault);
    }
    if (send == null) {
      // Version 1 has no code for compiled classes, among which it counted Kotlin.
      String code = earlier.marked().code();
      return earlier.path().equals(fault.path())
          && earlier.member().equals(fault.member())
          && (code.isEmpty() || code.equals(now.plainCode(found.marked())));
    }
    CodeSite source = earlier.source();
    CodeSite sourceNow = fault.source();
    return fits(earlier.marked(), fault.marked(), found.marked(), found, leeway)
        && fits(send, Objects.requireNonNull(fault.send()), found.send(), found, leeway)
        && (source == null
            || sourceNow == null
            || fits(source, sourceNow, found.source(), found, leeway));
  }

  private boolean fits(
      CodeSite earlier, CodeSite site, Place place, Occurrence found, Leeway leeway) {
    if (earlier.hasHomeOf(site) && earlier.code().equals(site.code())) {
      return true;
    }
    if (leeway == Leeway.SURROUNDINGS || !(earlier.hasHomeOf(site) || hasMoved(earlier, site))) {
      return false;
    }
    List<String> before = words.computeIfAbsent(earlier.code(), Spellings::split);
    List<String> after = words.computeIfAbsent(site.code(), Spellings::split);
    if (callsOtherType(earlier, site, found) || usesOtherField(before, after, place)) {
      return false;
    }
    List<String> member = Spellings.of(now.sectionAt(place).lexemes(), place.path());
    // Where the member is the same but for its names, an old name may be in use for something else.
    List<String> inUse = earlier.shape().equals(site.shape()) ? List.of() : member;
    return isRenamed(before, after, inUse, found)
        || (leeway == Leeway.ARGUMENTS
            && earlier.hasHomeOf(site)
            && isOnlyCall(callee(after), member)
            && isRenamed(callee(before), callee(after), inUse, found)
            && before.stream().filter(Likeness::isConstant).allMatch(after::contains));
  }

  /** {@code payouts.create(p)} is no renaming of {@code charges.create(p)}. */
  private boolean callsOtherType(CodeSite earlier, CodeSite site, Occurrence found) {
    return !earlier.receiver().isEmpty()
        && !site.receiver().isEmpty()
        && !earlier.receiver().equals(site.receiver())
        && !earlier.code().equals(site.code())
        && !isOnTrace(site.receiver(), found);
  }

  /** Nor is a change from one field to another that is declared beside it. */
  private boolean usesOtherField(List<String> before, List<String> after, Place place) {
    List<String> fields = now.outsideMethods(place);
    for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
      if (!before.get(i).equals(after.get(i))) {
        return Lexeme.isName(before.get(i))
            && Lexeme.isName(after.get(i))
            && fields.contains(before.get(i))
            && fields.contains(after.get(i));
      }
    }
    return false;
  }

  private static boolean isConstant(String word) {
    return word.startsWith("\"") || word.matches("[A-Z][A-Z0-9_]+");
  }

  private boolean hasMoved(CodeSite earlier, CodeSite site) {
    boolean alike =
        earlier.shape().isEmpty()
            ? earlier.type().equals(site.type()) && earlier.method().equals(site.method())
            : earlier.shape().equals(site.shape())
                || (earlier.method().equals(site.method())
                    && (earlier.type().equals(site.type()) || earlier.code().equals(site.code())));
    return alike && !homes.computeIfAbsent(earlier, now::hasHome);
  }

  private boolean isRenamed(
      List<String> before, List<String> after, List<String> inUse, Occurrence found) {
    if (before.size() != after.size()) {
      return false;
    }
    for (int i = 0; i < before.size(); i++) {
      String old = before.get(i);
      boolean same =
          old.equals(after.get(i))
              || (Lexeme.isName(old)
                  && Lexeme.isName(after.get(i))
                  && isOwnName(after, i, found)
                  && !inUse.contains(old));
      if (!same) {
        return false;
      }
    }
    return true;
  }

  /**
   * A library's names tell one payment from another: {@code Charge.create}, {@code Payout.create}.
   */
  private boolean isOwnName(List<String> code, int at, Occurrence found) {
    String name = code.get(at);
    boolean isType = Character.isUpperCase(name.charAt(0)) && !isConstant(name);
    return (!isType && !is(code, at + 1, "(")) || isOnTrace(name, found);
  }

  private boolean isOnTrace(String name, Occurrence found) {
    for (Place place : found.places()) {
      Section section = now.sectionAt(place);
      if (name.equals(section.type()) || name.equals(section.method())) {
        return true;
      }
    }
    return false;
  }

  /** The code without what stands in its brackets. */
  private static List<String> callee(List<String> code) {
    List<String> outside = new ArrayList<>();
    int depth = 0;
    for (String word : code) {
      depth -= word.equals(")") ? 1 : 0;
      if (depth == 0) {
        outside.add(word);
      }
      depth += word.equals("(") ? 1 : 0;
    }
    return outside;
  }

  private static boolean isOnlyCall(List<String> callee, List<String> member) {
    int bracket = callee.lastIndexOf("(");
    List<String> call = callee.subList(Math.max(0, bracket - 3), bracket + 1);
    return bracket > 0
        && Collections.indexOfSubList(member, call) == Collections.lastIndexOfSubList(member, call);
  }
}
