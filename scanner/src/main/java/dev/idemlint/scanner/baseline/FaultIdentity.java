package dev.idemlint.scanner.baseline;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One payment with one source of its key, under one rule. It is made of code and never of messages,
 * so that it outlives their wording. Baselines store it, so the way it is made is their format.
 *
 * @param marked where the finding points
 * @param send null in an entry of version 1, which names only the marked code
 * @param source where the key's value is made, if it has one
 * @param through the other files of its trace
 */
public record FaultIdentity(
    String rule,
    String member,
    CodeSite marked,
    @Nullable CodeSite send,
    @Nullable CodeSite source,
    List<String> through) {

  public String path() {
    return marked.path();
  }
}
