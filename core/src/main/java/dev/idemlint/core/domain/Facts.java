package dev.idemlint.core.domain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the tests on a path have shown. Paths share the facts from before they parted. */
public final class Facts {
  public static final Facts NONE = new Facts(null, null, 0);

  /** A test is looked for this far back, so that a long method costs no more than its length. */
  private static final int RECALL = 256;

  private final @Nullable Fact newest;
  private final @Nullable Facts older;
  private final int size;
  private final @Nullable Node event;

  private Facts(@Nullable Fact newest, @Nullable Facts older, int size) {
    this.newest = newest;
    this.older = older;
    this.size = size;
    this.event =
        newest != null && newest.subject() instanceof Node node && node.is(Mark.EVENT)
            ? node
            : older == null ? null : older.event;
  }

  /** The payment provider's event that the path has verified or parsed, if any. */
  public @Nullable Node event() {
    return event;
  }

  public Facts with(Fact fact) {
    return new Facts(fact, this, size + 1);
  }

  public int size() {
    return size;
  }

  public Fact newest() {
    return Objects.requireNonNull(newest);
  }

  public Facts older() {
    return Objects.requireNonNull(older);
  }

  public @Nullable Boolean answer(Value subject, Condition.Test test) {
    for (Facts at = this; at.size > 0 && at.size > size - RECALL; at = at.older()) {
      if (at.newest().subject() == subject && at.newest().test() == test) {
        return at.newest().holds();
      }
    }
    return null;
  }

  /** Newest first. */
  public List<Fact> all() {
    return above(NONE);
  }

  /** The facts that were added after the two paths parted, newest first. */
  public List<Fact> since(Facts other) {
    return above(shared(other));
  }

  /** Whether a test came out one way here and the other way there, so that no path has both. */
  public boolean contradict(Facts other) {
    return since(other).stream()
        .anyMatch(it -> Objects.equals(other.answer(it.subject(), it.test()), !it.holds()));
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
    for (Facts at = this; at != base && at.size > 0; at = at.older()) {
      facts.add(at.newest());
    }
    return facts;
  }

  private Facts shared(Facts other) {
    Facts mine = this;
    Facts theirs = other;
    while (mine != theirs) {
      if (mine.size >= theirs.size) {
        mine = mine.older();
      } else {
        theirs = theirs.older();
      }
    }
    return mine;
  }
}
