package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.CopiedSdk;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Supertypes and members, across the program and the catalogue's libraries. */
public final class Hierarchy {
  /** A field with the class that declares it. */
  public record Field(ClassDef owner, FieldDef definition) {
    public boolean isEnumConstant() {
      return owner.is(Modifier.ENUM)
          && definition.modifiers().contains(Modifier.STATIC)
          && definition.modifiers().contains(Modifier.FINAL)
          && definition.type().equals(owner.name());
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Field it
          && owner.equals(it.owner)
          && definition.name().equals(it.definition.name());
    }

    @Override
    public int hashCode() {
      return definition.name().hashCode();
    }
  }

  /** What is known of one type, of the program or of a library. */
  private static final class Ancestry {
    final List<ClassDef> classes;
    final Set<String> names;
    final Map<String, Optional<Field>> fields = new HashMap<>();

    @Nullable Set<Role> roles;

    Ancestry(List<ClassDef> classes, Set<String> names) {
      this.classes = classes;
      this.names = names;
    }
  }

  private final Overloads overloads = new Overloads(this);
  private final Overrides overrides = new Overrides(this);

  private final Program program;
  private final Catalogue catalogue;
  private final Map<ClassDef, Ancestry> ancestries = new HashMap<>();
  private final Map<ClassDef, List<ClassDef>> descendants = new HashMap<>();
  private final Map<String, Ancestry> libraryTypes = new HashMap<>();
  private final Map<ClassDef, Map<String, List<MethodDef>>> members = new HashMap<>();

  private final Map<@Nullable ClassDef, Map<String, Optional<ClassDef>>> seen = new HashMap<>();
  private @Nullable ClassDef asker;
  private Map<String, Optional<ClassDef>> seenByAsker = new HashMap<>();

  public Hierarchy(Program program, Catalogue catalogue) {
    this.program = program;
    this.catalogue = catalogue;
  }

  public @Nullable ClassDef find(String type, @Nullable ClassDef from) {
    return Types.isResolved(type) ? resolve(type, from).orElse(null) : null;
  }

  /** One class asks many times in a row, and mostly about the same few types. */
  private Optional<ClassDef> resolve(String type, @Nullable ClassDef from) {
    if (!Objects.equals(from, asker)) {
      asker = from;
      seenByAsker = seen.computeIfAbsent(from, unused -> new HashMap<>());
    }
    Map<String, Optional<ClassDef>> known = seenByAsker;
    Optional<ClassDef> found = known.get(type);
    if (found == null) {
      found = Optional.ofNullable(Types.isArray(type) ? null : program.find(type, from));
      // A local class is found only once the code around it has been read.
      if (found.isPresent() || type.indexOf('$') < 0) {
        known.put(type, found);
      }
    }
    return found;
  }

  /** The class and its supertypes in the program, superclasses before interfaces. */
  public List<ClassDef> ancestors(ClassDef type) {
    return ancestry(type).classes;
  }

  /** The names of the class and of all its supertypes, library ones included. */
  public Set<String> names(ClassDef type) {
    return ancestry(type).names;
  }

  public Set<String> names(String type, @Nullable ClassDef from) {
    return ancestry(type, from).names;
  }

  /**
   * The name under which the catalogue knows a class that is copied from an SDK, or else its own.
   */
  public String original(String type, @Nullable ClassDef from) {
    CopiedSdk sdk = catalogue.copiedSdk(type);
    return sdk != null && sdk.beside(type).stream().allMatch(name -> find(name, from) != null)
        ? sdk.home() + Types.simpleName(type)
        : type;
  }

  /** Whether the class has a supertype outside the program that can give it behaviour. */
  public boolean extendsLibrary(ClassDef type) {
    for (String name : names(type)) {
      if (!catalogue.means(Meaning.INERT_SUPERTYPE, name)
          && !name.equals(type.name())
          && find(name, type) == null) {
        return true;
      }
    }
    return false;
  }

  /** Whether calls on the type go to storage, a log, a broker or a server's response. */
  public boolean isAside(String type, ClassDef from) {
    return hasRole(type, from, Role.BYSTANDER) || hasRole(type, from, Role.STORAGE);
  }

  public boolean hasRole(String type, @Nullable ClassDef from, Role role) {
    Ancestry ancestry = ancestry(type, from);
    if (ancestry.roles == null) {
      Set<Role> roles = EnumSet.noneOf(Role.class);
      for (String name : ancestry.names) {
        roles.addAll(catalogue.roles(name));
      }
      ancestry.roles = roles;
    }
    return ancestry.roles.contains(role);
  }

  private Ancestry ancestry(String type, @Nullable ClassDef from) {
    ClassDef found = find(type, from);
    return found != null ? ancestry(found) : libraryAncestry(type);
  }

  private Ancestry libraryAncestry(String type) {
    Ancestry ancestry = libraryTypes.get(type);
    if (ancestry == null) {
      ancestry = new Ancestry(List.of(), new LinkedHashSet<>(List.of(type)));
      libraryTypes.put(type, ancestry);
      for (String supertype : catalogue.supertypes(type)) {
        ancestry.names.addAll(List.copyOf(libraryAncestry(supertype).names));
      }
    }
    return ancestry;
  }

  private Ancestry ancestry(ClassDef type) {
    Ancestry ancestry = ancestries.get(type);
    if (ancestry == null) {
      Set<ClassDef> seen = new LinkedHashSet<>();
      Set<String> names = new LinkedHashSet<>();
      collect(type, seen, names);
      List<ClassDef> classes = new ArrayList<>(List.of(type));
      for (boolean interfaces : new boolean[] {false, true}) {
        for (ClassDef ancestor : seen) {
          if (!ancestor.equals(type) && ancestor.is(Modifier.INTERFACE) == interfaces) {
            classes.add(ancestor);
          }
        }
      }
      ancestry = new Ancestry(classes, names);
      ancestries.put(type, ancestry);
    }
    return ancestry;
  }

  private void collect(ClassDef type, Set<ClassDef> seen, Set<String> names) {
    if (!seen.add(type)) {
      return;
    }
    names.add(type.name());
    names.add(original(type.name(), type));
    for (String name : type.supertypes()) {
      ClassDef supertype = find(name, type);
      if (supertype != null) {
        collect(supertype, seen, names);
      } else {
        names.addAll(libraryAncestry(name).names);
      }
    }
  }

  /** All subtypes, the class itself aside. */
  public List<ClassDef> descendants(ClassDef type) {
    List<ClassDef> all = descendants.get(type);
    if (all == null) {
      all = new ArrayList<>(List.of(type));
      Set<ClassDef> seen = new HashSet<>(all);
      for (int i = 0; i < all.size(); i++) {
        ClassDef parent = all.get(i);
        if (parent.is(Modifier.FINAL) || parent.is(Modifier.RECORD) || parent.is(Modifier.LOCAL)) {
          continue;
        }
        for (ClassDef subtype : program.directSubtypes(parent)) {
          // A namesake in another module has subtypes of its own.
          if (ancestors(subtype).contains(parent) && seen.add(subtype)) {
            all.add(subtype);
          }
        }
      }
      all.remove(0);
      descendants.put(type, all);
    }
    return all;
  }

  public @Nullable Field field(ClassDef type, String name) {
    Ancestry ancestry = ancestry(type);
    Optional<Field> known = ancestry.fields.get(name);
    if (known == null) {
      known = Optional.ofNullable(findField(ancestry.classes, name));
      ancestry.fields.put(name, known);
    }
    return known.orElse(null);
  }

  private static @Nullable Field findField(List<ClassDef> ancestors, String name) {
    for (ClassDef ancestor : ancestors) {
      FieldDef field = ancestor.fieldNamed(name);
      if (field != null) {
        return new Field(ancestor, field);
      }
    }
    return null;
  }

  /** The methods of that name that the class itself declares. */
  public List<MethodDef> declared(ClassDef type, String name) {
    Map<String, List<MethodDef>> byName = members.get(type);
    if (byName == null) {
      byName = new HashMap<>();
      for (MethodDef method : type.methods()) {
        byName.computeIfAbsent(method.name(), unused -> new ArrayList<>(1)).add(method);
      }
      members.put(type, byName);
    }
    return byName.getOrDefault(name, List.of());
  }

  /** The declared or inherited overload that fits the argument types best. */
  public @Nullable MethodDef method(ClassDef type, String name, List<String> argumentTypes) {
    return overloads.best(type, name, argumentTypes);
  }

  public Overrides overrides() {
    return overrides;
  }
}
