package dev.idemlint.core.domain;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the code in a scope's own body that leads to a point, which is where a finding points. */
public final class Anchors {
  private final Scope scope;
  private final Effects effects;

  /** How many calls lie between the analysed method and the one that opens the scope. */
  private final int owner;

  /**
   * The callback that a retry helper was given. It is the repeated body, and the helper is
   * innocent.
   */
  private final @Nullable Code callback;

  /** Takes the points that the finding is about, all of which a callback must enclose. */
  public Anchors(Scope scope, Effects effects, List<Point> points) {
    this.scope = scope;
    this.effects = effects;
    this.owner = scope.opening().hasTrail() ? scope.opening().trail().length() - 1 : 0;
    this.callback = innermostCallback(points);
  }

  /** Where a finding points that is about one point alone. */
  public static Site in(Scope scope, Effects effects, Point point) {
    return new Anchors(scope, effects, List.of(point)).of(point);
  }

  public @Nullable Code callback() {
    return callback;
  }

  private @Nullable Code innermostCallback(List<Point> points) {
    List<Site> sites = points.get(0).trail().sites();
    for (int i = sites.size() - 1; i > owner; i--) {
      Code code = sites.get(i).code();
      if (isHandedIn(sites, i)
          && points.stream().allMatch(point -> indexOf(code, point.trail().sites()) >= 0)) {
        return code;
      }
    }
    return null;
  }

  private static int indexOf(Code code, List<Site> sites) {
    for (int i = sites.size() - 1; i >= 0; i--) {
      if (sites.get(i).code().method().equals(code.method())) {
        return i;
      }
    }
    return -1;
  }

  /** Whether the code at that step is a callback that was made outside the scope. */
  private boolean isHandedIn(List<Site> sites, int index) {
    Code code = sites.get(index).code();
    if (!code.callback() || scope.isWholeMethod()) {
      return false;
    }
    Point made = effects.functions().get(code.origin());
    if (made != null) {
      return !made.isIn(scope);
    }
    Site written = code.writtenAt();
    return written != null && indexOf(written.code(), sites.subList(owner + 1, index)) < 0;
  }

  public Site of(Point point) {
    List<Site> sites = point.trail().sites();
    return from(
        sites,
        Math.min(
            sites.size() - 1,
            callback == null ? owner : Math.max(owner, indexOf(callback, sites))));
  }

  /**
   * The anchor for a body that is a given method, in its innermost activation, or the callback that
   * it was given.
   */
  public Site within(MethodDef member, Point point) {
    List<Site> sites = point.trail().sites();
    int start = 0;
    for (int i = 0; i < sites.size(); i++) {
      start = sites.get(i).code().member().equals(member) ? i : start;
    }
    for (int i = start + 1; i < sites.size(); i++) {
      Site written = sites.get(i).code().writtenAt();
      if (written != null && indexOf(written.code(), sites.subList(start, i)) < 0) {
        return from(sites, i);
      }
    }
    return from(sites, start);
  }

  private Site from(List<Site> sites, int start) {
    int at = start;
    while (at + 1 < sites.size() && sites.get(at).code().method().is(Modifier.FORWARDER)) {
      at++;
    }
    Site anchor = sites.get(at);
    Set<MethodDef> body = new HashSet<>(List.of(anchor.code().method()));
    for (int i = at + 1; i < sites.size(); i++) {
      Code code = sites.get(i).code();
      Site written = code.writtenAt();
      // A lambda that is written in the body is a part of it, whoever calls it.
      if (written != null && body.contains(written.code().method()) && !isHandedIn(sites, i)) {
        anchor = code.isWrittenInPlace() ? sites.get(i) : written;
        body.add(anchor.code().method());
      }
    }
    return anchor;
  }
}
