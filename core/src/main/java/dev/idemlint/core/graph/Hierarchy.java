package dev.idemlint.core.graph;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Supertypes, members and overrides, across the program and the catalogue's libraries. */
public final class Hierarchy {
  /** A field with the class that declares it. */
  public record Field(ClassDef owner, FieldDef definition) {}

  /** What is known of one type, of the program or of a library. */
  private static final class Lineage {
    final List<ClassDef> classes;
    final Set<String> names;
    final Map<String, Optional<Field>> fields = new HashMap<>();
    final Map<String, Map<List<String>, Optional<MethodDef>>> overloads = new HashMap<>();
    @Nullable Set<Role> roles;

    Lineage(List<ClassDef> classes, Set<String> names) {
      this.classes = classes;
      this.names = names;
    }
  }

  /** A call of a declared method on a type. */
  public record Dispatch(ClassDef type, MethodDef declared) {}

  private final Map<Dispatch, List<MethodDef>> implementations = new HashMap<>();
  private final Map<MethodDef, List<MethodDef>> overridden = new HashMap<>();
  private final Program program;
  private final Catalogue catalogue;
  private final Map<ClassDef, Lineage> lineages = new HashMap<>();
  private final Map<ClassDef, List<ClassDef>> descendants = new HashMap<>();
  private final Map<String, Lineage> libraryTypes = new HashMap<>();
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
    return lineage(type).classes;
  }

  /** The names of the class and of all its supertypes, library ones included. */
  public Set<String> names(ClassDef type) {
    return lineage(type).names;
  }

  public Set<String> names(String type, @Nullable ClassDef from) {
    return lineage(type, from).names;
  }

  public boolean hasRole(String type, @Nullable ClassDef from, Role role) {
    Lineage lineage = lineage(type, from);
    if (lineage.roles == null) {
      Set<Role> roles = EnumSet.noneOf(Role.class);
      for (String name : lineage.names) {
        roles.addAll(catalogue.roles(name));
      }
      lineage.roles = roles;
    }
    return lineage.roles.contains(role);
  }

  private Lineage lineage(String type, @Nullable ClassDef from) {
    ClassDef found = find(type, from);
    return found != null ? lineage(found) : libraryLineage(type);
  }

  private Lineage libraryLineage(String type) {
    Lineage lineage = libraryTypes.get(type);
    if (lineage == null) {
      lineage = new Lineage(List.of(), new LinkedHashSet<>(List.of(type)));
      libraryTypes.put(type, lineage);
      for (String supertype : catalogue.supertypes(type)) {
        lineage.names.addAll(List.copyOf(libraryLineage(supertype).names));
      }
    }
    return lineage;
  }

  private Lineage lineage(ClassDef type) {
    Lineage lineage = lineages.get(type);
    if (lineage == null) {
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
      lineage = new Lineage(classes, names);
      lineages.put(type, lineage);
    }
    return lineage;
  }

  private void collect(ClassDef type, Set<ClassDef> seen, Set<String> names) {
    if (!seen.add(type)) {
      return;
    }
    names.add(type.name());
    for (String name : type.supertypes()) {
      ClassDef supertype = find(name, type);
      if (supertype != null) {
        collect(supertype, seen, names);
      } else {
        names.addAll(libraryLineage(name).names);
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
    Lineage lineage = lineage(type);
    Optional<Field> known = lineage.fields.get(name);
    if (known == null) {
      known = Optional.ofNullable(findField(lineage.classes, name));
      lineage.fields.put(name, known);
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
    Map<List<String>, Optional<MethodDef>> overloads =
        lineage(type).overloads.computeIfAbsent(name, unused -> new HashMap<>());
    Optional<MethodDef> known = overloads.get(argumentTypes);
    if (known == null) {
      known = Optional.ofNullable(bestOverload(type, name, argumentTypes));
      overloads.put(argumentTypes, known);
    }
    return known.orElse(null);
  }

  private @Nullable MethodDef bestOverload(ClassDef type, String name, List<String> argumentTypes) {
    MethodDef best = null;
    int bestFit = Integer.MIN_VALUE;
    for (ClassDef ancestor : name.startsWith("<") ? List.of(type) : ancestors(type)) {
      for (MethodDef method : declared(ancestor, name)) {
        int fit = fit(method, argumentTypes, type);
        // A bridge has its target's parameters when only the result type differs.
        boolean replacesBridge =
            fit == bestFit
                && best != null
                && best.is(Modifier.FORWARDER)
                && best.owner().equals(ancestor);
        if (fit > bestFit || replacesBridge) {
          best = method;
          bestFit = fit;
        }
      }
    }
    return best;
  }

  private int fit(MethodDef method, List<String> arguments, ClassDef from) {
    List<Parameter> parameters = method.parameters();
    boolean spread = method.is(Modifier.VARARGS) && arguments.size() >= parameters.size() - 1;
    if (arguments.size() != parameters.size() && !spread) {
      return Integer.MIN_VALUE;
    }
    int fit = spread ? -1 : 0;
    for (int i = 0; i < arguments.size(); i++) {
      String wanted = parameters.get(Math.min(i, parameters.size() - 1)).type();
      String given = arguments.get(i);
      if (spread && i >= parameters.size() - 1 && !Types.isArray(given)) {
        wanted = wanted.replace("[]", "");
      }
      fit += fit(wanted, given, from);
    }
    return fit;
  }

  private int fit(String wanted, String given, ClassDef from) {
    if (Types.simpleName(wanted).equals(Types.simpleName(given))) {
      return wanted.equals(given) ? 10 : 8;
    }
    if (given.equals(Types.UNKNOWN)) {
      // Most often a lambda or a library's result, which a string or a number is not.
      return isPrimitive(wanted) ? 0 : 2;
    }
    if (wanted.equals(Types.OBJECT)) {
      return 2;
    }
    if (isNumber(wanted) && isNumber(given)) {
      return 4;
    }
    if (names(given, from).contains(wanted)) {
      return 6;
    }
    boolean closed =
        isPrimitive(wanted)
            || isPrimitive(given)
            || wanted.equals(Types.STRING)
            || find(wanted, from) != null;
    return closed ? -20 : -2;
  }

  private static boolean isPrimitive(String type) {
    return type.indexOf('.') < 0 && Character.isLowerCase(type.charAt(0));
  }

  private static boolean isNumber(String type) {
    return switch (Types.simpleName(type).toLowerCase(Locale.ROOT)) {
      case "int", "integer", "long", "short", "byte", "double", "float" -> true;
      default -> false;
    };
  }

  /** What runs when {@code declared} is called on an object of exactly that class. */
  public MethodDef implementation(ClassDef type, MethodDef declared) {
    if (declared.is(Modifier.PRIVATE) || declared.is(Modifier.STATIC)) {
      return declared;
    }
    for (ClassDef ancestor : ancestors(type)) {
      MethodDef found = counterpart(ancestor, declared);
      if (found != null && !found.is(Modifier.ABSTRACT)) {
        return found;
      }
    }
    return declared;
  }

  /** The methods with code that a call can run, going by its declared types. */
  public List<MethodDef> targets(Instruction.Call call, ClassDef from) {
    MethodRef named = call.method();
    ClassDef type = find(named.owner(), from);
    MethodDef declared = type == null ? null : method(type, named.name(), named.parameterTypes());
    if (type == null || declared == null) {
      return List.of();
    }
    return call.exact() ? List.of(declared) : implementations(type, declared);
  }

  /** The methods with code that a call of {@code declared} on a {@code type} can run. */
  public List<MethodDef> implementations(ClassDef type, MethodDef declared) {
    return implementations.computeIfAbsent(
        new Dispatch(type, declared), unused -> findImplementations(type, declared));
  }

  private List<MethodDef> findImplementations(ClassDef type, MethodDef declared) {
    Set<MethodDef> all = new LinkedHashSet<>();
    all.add(implementation(type, declared));
    if (!declared.is(Modifier.PRIVATE)
        && !declared.is(Modifier.STATIC)
        && !declared.is(Modifier.FINAL)) {
      for (ClassDef subtype : descendants(type)) {
        all.add(implementation(subtype, declared));
      }
    }
    all.removeIf(method -> method.is(Modifier.ABSTRACT));
    return List.copyOf(all);
  }

  /** Whether a call of {@code declared} on a {@code type} can run {@code method}. */
  public boolean canRun(ClassDef type, MethodDef declared, MethodDef method) {
    return declared.equals(method)
        || (overridden(method).contains(declared)
            && (ancestors(method.owner()).contains(type)
                || implementation(type, declared).equals(method)));
  }

  /** The method itself, and then the declarations in the program that it overrides. */
  public List<MethodDef> overridden(MethodDef method) {
    return overridden.computeIfAbsent(method, this::findOverridden);
  }

  private List<MethodDef> findOverridden(MethodDef method) {
    Set<MethodDef> all = new LinkedHashSet<>(List.of(method));
    if (!method.is(Modifier.PRIVATE)
        && !method.is(Modifier.STATIC)
        && !method.name().startsWith("<")) {
      for (ClassDef ancestor : ancestors(method.owner())) {
        MethodDef found = ancestor.equals(method.owner()) ? null : counterpart(ancestor, method);
        if (found != null) {
          all.add(found);
        }
      }
    }
    return List.copyOf(all);
  }

  /** The method of {@code type} that overrides {@code method}, or that it overrides. */
  private @Nullable MethodDef counterpart(ClassDef type, MethodDef method) {
    if (type.equals(method.owner())) {
      return method;
    }
    MethodDef erased = null;
    for (MethodDef other : declared(type, method.name())) {
      if (other.parameters().size() != method.parameters().size() || other.is(Modifier.PRIVATE)) {
        continue;
      }
      boolean same = true;
      boolean related = true;
      for (int i = 0; i < method.parameters().size(); i++) {
        String mine = method.parameters().get(i).type();
        String theirs = other.parameters().get(i).type();
        same &= mine.equals(theirs);
        // A type variable erases to its bound, which an override narrows.
        related &=
            mine.equals(theirs) || isBound(mine, theirs, type) || isBound(theirs, mine, type);
      }
      if (same && !other.is(Modifier.FORWARDER)) {
        return other;
      }
      erased = related && (erased == null || erased.is(Modifier.FORWARDER)) ? other : erased;
    }
    return erased;
  }

  private boolean isBound(String bound, String type, ClassDef from) {
    return bound.equals(Types.OBJECT)
        || !Types.isResolved(bound)
        || names(type, from).contains(bound);
  }
}
