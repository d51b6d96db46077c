package dev.idemlint.core.finding;

import dev.idemlint.core.ir.Place;

/**
 * One name in a {@code @SuppressWarnings} or Kotlin {@code @Suppress} annotation.
 *
 * @param annotation where it is written
 * @param declaration the code that it covers, annotations included
 */
public record Suppression(String name, Place annotation, Place declaration) {
  /** Suppresses every rule. */
  public static final String ALL = "idemlint";

  public boolean covers(Finding finding) {
    return (name.equals(ALL) || name.equals(finding.rule().id()))
        && (declaration.contains(finding.place())
            || finding.trace().stream()
                .anyMatch(
                    step ->
                        step.topic() != Step.Topic.OTHER && declaration.contains(step.place())));
  }
}
