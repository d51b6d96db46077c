package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a retry repeats on, from its code and its settings.
 *
 * @param annotation what declares it, unless it is a call
 * @param retryOn the exceptions that its lists and predicates accept; none means any
 * @param roles those that any of these exceptions has
 * @param commonRoles those that all of them have
 */
public record RetryPolicy(
    Entry entry,
    @Nullable Annotation annotation,
    List<String> retryOn,
    List<String> abortOn,
    Set<Role> roles,
    Set<Role> commonRoles) {
  private static final List<Role> TELLING =
      List.of(Role.NOTHING_PAID, Role.DECLINE, Role.RATE_LIMIT, Role.LOCK_CONFLICT);

  public static RetryPolicy of(
      Codebase codebase,
      ClassDef user,
      Entry entry,
      @Nullable Annotation annotation,
      List<String> listed,
      List<String> abortOn) {
    Hierarchy hierarchy = codebase.hierarchy();
    List<String> retryOn =
        listed.stream().flatMap(type -> acceptedBy(type, codebase, user).stream()).toList();
    Set<Role> any = EnumSet.noneOf(Role.class);
    Set<Role> all = EnumSet.noneOf(Role.class);
    for (Role role : TELLING) {
      long count =
          retryOn.stream()
              .filter(type -> !type.equals(Types.UNKNOWN) && hierarchy.hasRole(type, user, role))
              .count();
      if (count > 0) {
        any.add(role);
      }
      if (count > 0 && count == retryOn.size()) {
        all.add(role);
      }
    }
    return new RetryPolicy(entry, annotation, List.copyOf(retryOn), List.copyOf(abortOn), any, all);
  }

  /** Settings may name a predicate's class among the exceptions. */
  private static List<String> acceptedBy(String type, Codebase codebase, ClassDef user) {
    ClassDef own = codebase.hierarchy().find(type, user);
    MethodDef test =
        own == null || codebase.hierarchy().hasRole(type, user, Role.EXCEPTION)
            ? null
            : codebase.callbacks().of(own);
    return test == null ? List.of(type) : ExceptionFilter.accepted(test, codebase);
  }

  public boolean names(Role role) {
    return roles.contains(role);
  }

  public boolean onlyAfterUnpaid() {
    return commonRoles.contains(Role.NOTHING_PAID);
  }

  public boolean onlyAfterDecline() {
    return commonRoles.contains(Role.DECLINE);
  }

  /** Whether one of the settings that switch an entry's repeat off is given. */
  public static boolean isSwitchedOff(Entry entry, Function<String, List<?>> valuesOf) {
    if (entry.texts(Attribute.ON_DESPITE).stream()
        .anyMatch(name -> !valuesOf.apply(name).isEmpty())) {
      return false;
    }
    for (String setting : entry.texts(Attribute.OFF)) {
      int equals = setting.indexOf('=');
      if (valuesOf.apply(setting.substring(0, equals)).stream()
          .anyMatch(value -> value.toString().equals(setting.substring(equals + 1)))) {
        return true;
      }
    }
    return false;
  }
}
