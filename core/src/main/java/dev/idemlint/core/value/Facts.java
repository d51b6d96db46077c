package dev.idemlint.core.value;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the tests on a path have shown, newest first. Immutable. */
public final class Facts {
  /** The outcome of one test of one value. */
  public record Fact(Value subject, Condition.Test test, boolean holds) {
    public boolean isAbsence() {
      return !holds && (test == Condition.Test.NOT_NULL || test == Condition.Test.NOT_EMPTY);
    }

    /** Whether two values were found to be equal. They are the subject's parts. */
    public boolean isEquality() {
      return holds
          && subject instanceof Node test
          && test.label().toLowerCase(Locale.ROOT).startsWith("equal");
    }

    /** Null and empty are two ways to be absent, and a join of them is still an absence. */
    private Fact generalised() {
      return isAbsence() ? new Fact(subject, Condition.Test.NOT_EMPTY, false) : this;
    }
  }

  public static final Facts NONE = new Facts(null, null, 0);

  private final @Nullable Fact newest;
  private final @Nullable Facts older;
  private final int size;

  private Facts(@Nullable Fact newest, @Nullable Facts older, int size) {
    this.newest = newest;
    this.older = older;
    this.size = size;
  }

  public Facts with(Fact fact) {
    return new Facts(fact, this, size + 1);
  }

  public @Nullable Boolean answer(Value subject, Condition.Test test) {
    for (Facts at = this; at != null && at.newest != null; at = at.older) {
      if (at.newest.subject == subject && at.newest.test == test) {
        return at.newest.holds;
      }
    }
    return null;
  }

  /** The facts that were added after the two paths parted. */
  public List<Fact> since(Facts other) {
    return above(shared(other));
  }

  /** What holds on both paths. */
  public Facts join(Facts other) {
    Facts shared = shared(other);
    if (shared == this || shared == other) {
      return shared;
    }
    Set<Fact> theirs = new HashSet<>();
    for (Fact fact : other.above(shared)) {
      theirs.add(fact);
      theirs.add(fact.generalised());
    }
    Facts both = shared;
    for (Fact fact : above(shared)) {
      if (theirs.remove(fact)) {
        both = both.with(fact);
      } else if (theirs.remove(fact.generalised())) {
        both = both.with(fact.generalised());
      }
    }
    return both;
  }

  private List<Fact> above(Facts base) {
    List<Fact> facts = new ArrayList<>();
    for (Facts at = this; at != base && at != null && at.newest != null; at = at.older) {
      facts.add(at.newest);
    }
    return facts;
  }

  private Facts shared(Facts other) {
    Facts mine = this;
    Facts theirs = other;
    while (mine != theirs) {
      if (mine.size >= theirs.size) {
        mine = Objects.requireNonNull(mine.older);
      } else {
        theirs = Objects.requireNonNull(theirs.older);
      }
    }
    return mine;
  }
}
