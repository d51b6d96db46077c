package dev.idemlint.core.ir;

import java.util.List;
import java.util.Map;

/**
 * An annotation with the attributes that were written. A repeatable annotation's container is
 * replaced by its members.
 *
 * @param attributes each value as a list, single values too, of {@link String}, {@link Long},
 *     {@link Double}, {@link Boolean}, {@link ClassLiteral} or {@link Annotation}. Constants are
 *     folded; an enum constant is its name; a value that cannot be worked out is left out of its
 *     list.
 */
public record Annotation(String type, Map<String, List<Object>> attributes, Place place) {

  public List<Object> values(String attribute) {
    return attributes.getOrDefault(attribute, List.of());
  }
}
