package dev.idemlint.scanner.source.resolve;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.MethodPattern;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.TypePattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the catalogue says of calls whose declarations are not in sight. */
public final class LibraryCalls {
  private final Members members;
  private final Catalogue catalogue;
  private final Map<String, List<String>> ownersByName = new HashMap<>();

  public LibraryCalls(Members members, Catalogue catalogue) {
    this.members = members;
    this.catalogue = catalogue;
  }

  /** The catalogue's entries about a call on a library's type, or on a subtype of one. */
  public List<Entry> entries(JavaType owner, String name, int arity) {
    List<String> owners = new ArrayList<>();
    for (Members.Ancestor ancestor : members.ancestors(owner)) {
      owners.add(ancestor.type().name());
    }
    return catalogue.aboutCall(owners, name, arity);
  }

  /** The type that a call gives, or unknown. */
  public JavaType result(JavaType owner, String name, int arity) {
    for (Entry entry : owner.isKnown() ? entries(owner, name, arity) : List.<Entry>of()) {
      if (entry.kind() == Kind.RETURNS) {
        return typeOf(entry);
      } else if (entry.kind() == Kind.FINDER && rowOf(owner).isKnown()) {
        return entry.has(Attribute.TYPE) ? typeOf(entry).with(List.of(rowOf(owner))) : rowOf(owner);
      }
    }
    return JavaType.UNKNOWN;
  }

  /** The class of the project that a container or a cache is asked for, or unknown. */
  public JavaType located(String name, List<JavaType> arguments) {
    JavaType lastArgument =
        arguments.isEmpty() ? JavaType.UNKNOWN : arguments.get(arguments.size() - 1);
    if (!lastArgument.name().equals(Class.class.getName())
        || !catalogue.vocabulary().is(Meaning.LOCATOR, name)) {
      return JavaType.UNKNOWN;
    }
    Declaration wanted = members.declaration(lastArgument.argument(0).name());
    return wanted != null && wanted.isOfProject() ? lastArgument.argument(0) : JavaType.UNKNOWN;
  }

  private static JavaType typeOf(Entry entry) {
    return JavaType.of(new TypePattern(entry.text(Attribute.TYPE)).binaryNameOrPackage());
  }

  /** The {@code Order} of a repository that extends {@code JpaRepository<Order, Long>}. */
  private JavaType rowOf(JavaType repository) {
    for (Members.Ancestor ancestor : members.ancestors(repository)) {
      if (ancestor.declaration() == null && !ancestor.type().arguments().isEmpty()) {
        return ancestor.type().argument(0);
      }
    }
    return JavaType.UNKNOWN;
  }

  public boolean isStorage(JavaType type) {
    return catalogue.hasRole(type.name(), Role.STORAGE);
  }

  /** The patterns of the types on which the catalogue has a method of that name. */
  public List<String> owners(String name) {
    return ownersByName.computeIfAbsent(name, this::findOwners);
  }

  private List<String> findOwners(String name) {
    List<String> all = new ArrayList<>();
    for (Entry entry : catalogue.aboutName(name)) {
      for (String text : entry.texts(Attribute.CALLS)) {
        MethodPattern pattern = MethodPattern.parse(text);
        if (pattern.names().stream().anyMatch(glob -> new TypePattern(glob).matches(name))) {
          pattern.owners().forEach(owner -> all.add(owner.glob()));
        }
      }
    }
    return all;
  }
}
