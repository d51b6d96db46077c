package dev.idemlint.core.value;

import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A point in a run: the code, the calls that led there, and what was known on the way. */
public final class Moment {
  private final Frame frame;
  private final Place place;
  private final @Nullable Pass pass;
  private final int time;
  private final Facts facts;
  private final Outcome outcome;

  public Moment(
      Frame frame, Place place, @Nullable Pass pass, int time, Facts facts, Outcome outcome) {
    this.frame = frame;
    this.place = place;
    this.pass = pass;
    this.time = time;
    this.facts = facts;
    this.outcome = outcome;
  }

  public Frame frame() {
    return frame;
  }

  public Place place() {
    return place;
  }

  /** The pass of the innermost scope. */
  public @Nullable Pass pass() {
    return pass;
  }

  public int time() {
    return time;
  }

  public Facts facts() {
    return facts;
  }

  public Outcome outcome() {
    return outcome;
  }

  public boolean isIn(Scope scope) {
    return passOf(scope) != 0;
  }

  public boolean isInProvider() {
    return scopes().stream().anyMatch(scope -> scope.form() == Scope.Form.PROVIDER);
  }

  /** The number of the scope's pass, or 0 outside it. */
  public int passOf(Scope scope) {
    return Pass.numberOf(pass, scope);
  }

  /** The scopes around it, innermost first. */
  public List<Scope> scopes() {
    List<Scope> scopes = new ArrayList<>();
    for (Pass at = pass; at != null; at = at.outer()) {
      scopes.add(at.scope());
    }
    return scopes;
  }

  /** Whether the calls that led here have gone through this place twice before. */
  public boolean isRecursive() {
    return Collections.frequency(route(), place) > 2;
  }

  /** This place and the calls that led to it, which are the same in every pass. */
  public List<Place> route() {
    List<Place> route = new ArrayList<>();
    for (Moment at = this; at != null; at = at.frame.call()) {
      route.add(at.place);
    }
    return route;
  }
}
