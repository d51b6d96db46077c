package dev.idemlint.scanner.source.resolve;

import dev.idemlint.core.ir.Annotation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes the container of a repeatable annotation apart. */
public final class RepeatedAnnotations {
  private RepeatedAnnotations() {}

  /** A container holds nothing but annotations of one type. Any other annotation gives itself. */
  public static List<Annotation> in(Annotation annotation) {
    List<Annotation> members = new ArrayList<>();
    Set<String> types = new HashSet<>();
    for (Object value : annotation.values("value")) {
      if (!(value instanceof Annotation repeated)) {
        return List.of(annotation);
      }
      members.add(repeated);
      types.add(repeated.type());
    }
    return types.size() == 1 && annotation.attributes().size() == 1 ? members : List.of(annotation);
  }
}
