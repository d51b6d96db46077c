package dev.idemlint.core.catalogue;

import java.util.Collection;
import java.util.List;

/** {@code Type#method}, with wildcards in either part. A constructor is called {@code new}. */
public record MethodPattern(List<TypePattern> owners, List<String> names) {
  public static final String CONSTRUCTOR = "new";

  public static MethodPattern parse(String pattern) {
    int hash = pattern.indexOf('#');
    return new MethodPattern(
        TypePattern.parse(List.of(pattern.substring(0, hash))),
        Glob.expand(pattern.substring(hash + 1)));
  }

  /** Takes the call's owner with all its supertypes. */
  public boolean matches(Collection<String> types, String method) {
    return names.stream().anyMatch(name -> Glob.matches(name, method))
        && types.stream().anyMatch(type -> TypePattern.anyMatches(owners, type));
  }
}
