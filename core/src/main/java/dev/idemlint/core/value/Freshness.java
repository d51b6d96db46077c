package dev.idemlint.core.value;

import dev.idemlint.core.catalogue.FreshSource;
import org.jspecify.annotations.Nullable;

/**
 * Why a node is fresh.
 *
 * @param holder the counter or generator whose state it comes from
 */
public record Freshness(FreshSource source, @Nullable Value holder) implements Node.Detail {
  public static FreshSource sourceOf(Node node) {
    return node.detail() instanceof Freshness freshness ? freshness.source : FreshSource.ATTEMPT;
  }
}
