package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a transaction begins, and which exceptions roll it back.
 *
 * @param proxied whether a call on {@code this} passes it by
 */
public record TransactionRules(
    Propagation propagation,
    List<String> rollbackOn,
    List<String> commitOn,
    boolean rollsBackChecked,
    boolean proxied) {
  public static final TransactionRules NONE =
      new TransactionRules(Propagation.NONE, List.of(), List.of(), false, false);

  /** What becomes of the caller's transaction. */
  public enum Propagation {
    JOINS,
    /** It is suspended for a new one. */
    NEW,
    /** It is suspended, and the code runs in none. */
    NONE
  }

  /** Null if the method runs in whatever transaction its caller has. */
  static @Nullable TransactionRules of(Entry entry, Annotation annotation) {
    String named =
        String.join(
            " ",
            AnnotationIndex.texts(
                annotation, entry.texts(Attribute.PROPAGATION).toArray(String[]::new)));
    return named.equals("SUPPORTS")
        ? null
        : new TransactionRules(
            propagation(named),
            AnnotationIndex.classes(annotation, entry.texts(Attribute.ROLLBACK_ON)),
            AnnotationIndex.classes(annotation, entry.texts(Attribute.COMMIT_ON)),
            entry.flag(Attribute.ROLLS_BACK_CHECKED),
            entry.flag(Attribute.PROXIED));
  }

  /**
   * Takes the names of the constants that the template was set up with. Whatever leaves a template
   * rolls it back.
   */
  public static TransactionRules ofTemplate(List<String> constants) {
    return new TransactionRules(
        propagation(String.join(" ", constants)), List.of(), List.of(), true, false);
  }

  /** The names are the same in JTA and in every framework. */
  private static Propagation propagation(String names) {
    return names.contains("REQUIRES_NEW")
        ? Propagation.NEW
        : names.contains("NOT_SUPPORTED") || names.contains("NEVER")
            ? Propagation.NONE
            : Propagation.JOINS;
  }

  /** Whether the transaction commits when an exception of that type leaves it. */
  public boolean commitsOn(String exception, Hierarchy hierarchy, ClassDef from) {
    Set<String> types = hierarchy.names(exception, from);
    if (commitOn.stream().anyMatch(it -> covers(it, exception, types))) {
      return true;
    }
    boolean checked =
        hierarchy.hasRole(exception, from, Role.CHECKED)
            || (types.contains(Exception.class.getName())
                && !types.contains(RuntimeException.class.getName())
                && hierarchy.find(exception, from) != null);
    return checked
        && !rollsBackChecked
        && rollbackOn.stream().noneMatch(it -> covers(it, exception, types));
  }

  /**
   * A library's exceptions have no hierarchy in sight, so one from the same package may be a
   * supertype.
   */
  private static boolean covers(String listed, String exception, Set<String> supertypes) {
    return supertypes.contains(listed)
        || listed.equals(Exception.class.getName())
        || listed.equals(Throwable.class.getName())
        || (listed.indexOf('.') > 0
            && exception.startsWith(listed.substring(0, listed.lastIndexOf('.') + 1))
            && !listed.startsWith("java."));
  }
}
