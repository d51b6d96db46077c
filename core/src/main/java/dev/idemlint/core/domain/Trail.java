package dev.idemlint.core.domain;

import dev.idemlint.core.ir.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The calls from the method under analysis down to a place. A caller adds one link in front, so all
 * callers share the rest.
 */
public final class Trail {
  private final Site site;
  private final @Nullable Trail inner;
  private final Site last;
  private final int length;
  private final long route;
  private final long throughCallbacks;

  public Trail(Site site, @Nullable Trail inner) {
    this.site = site;
    this.inner = inner;
    this.last = inner == null ? site : inner.last;
    this.length = inner == null ? 1 : inner.length + 1;
    this.route = Digest.mix(inner == null ? 1 : inner.route, site.place().hashCode());
    long below = inner == null ? 1 : inner.throughCallbacks;
    // A method reference stands for the method that it names.
    Site own = inner != null && site.code().method().is(Modifier.FORWARDER) ? inner.site : site;
    this.throughCallbacks =
        site.code().callback() ? Digest.mix(below, own.place().hashCode()) : below;
  }

  /** Equal for trails at which a finding would point alike: at their start, or in a callback. */
  public long anchors() {
    return Digest.mix(throughCallbacks, site.place().hashCode());
  }

  public Site first() {
    return site;
  }

  public Site last() {
    return last;
  }

  public int length() {
    return length;
  }

  /** Equal for trails through the same places, as in two passes of a loop. */
  public long route() {
    return route;
  }

  /** This trail, and then one from the code that it calls. */
  public Trail then(Trail callee) {
    return new Trail(site, inner == null ? callee : inner.then(callee));
  }

  /** Outermost first. */
  public List<Site> sites() {
    List<Site> sites = new ArrayList<>(length);
    for (Trail at = this; at != null; at = at.inner) {
      sites.add(at.site);
    }
    return sites;
  }
}
