package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Types;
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
  static @Nullable TransactionRules of(Entry entry, Annotation annotation, Vocabulary words) {
    List<String> named =
        AnnotationIndex.texts(
            annotation, entry.texts(Attribute.PROPAGATION).toArray(String[]::new));
    return words.has(named, Meaning.ANY_TRANSACTION)
        ? null
        : new TransactionRules(
            propagation(named, words),
            AnnotationIndex.classes(annotation, entry.texts(Attribute.ROLLBACK_ON)),
            AnnotationIndex.classes(annotation, entry.texts(Attribute.COMMIT_ON)),
            entry.flag(Attribute.ROLLS_BACK_CHECKED),
            entry.flag(Attribute.PROXIED));
  }

  /**
   * Takes the names of the constants that the template was set up with. Whatever leaves a template
   * rolls it back.
   */
  public static TransactionRules ofTemplate(List<String> constants, Vocabulary words) {
    return new TransactionRules(propagation(constants, words), List.of(), List.of(), true, false);
  }

  private static Propagation propagation(List<String> names, Vocabulary words) {
    return words.has(names, Meaning.NEW_TRANSACTION)
        ? Propagation.NEW
        : words.has(names, Meaning.NO_TRANSACTION) ? Propagation.NONE : Propagation.JOINS;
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
            && !Types.isJdk(listed));
  }
}
