package dev.idemlint.core.catalogue;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What idemlint knows about libraries. Earlier entries win. Safe to share between threads. */
public final class Catalogue {
  private record Typed(Entry entry, List<TypePattern> types) {}

  private static final class BuiltIn {
    static final Catalogue INSTANCE = new Catalogue(CatalogueIndex.load());
  }

  private final List<Entry> entries;
  private final Map<Kind, List<Entry>> byKind = new EnumMap<>(Kind.class);
  private final Map<String, List<Entry>> byType = new ConcurrentHashMap<>();
  private final Map<String, Set<Role>> roles = new ConcurrentHashMap<>();
  private final Map<List<String>, List<TypePattern>> patterns = new ConcurrentHashMap<>();
  private final Map<String, Vendor> vendors = new ConcurrentHashMap<>();
  private final Set<String> libraries = new HashSet<>();
  private final Map<String, CopiedSdk> copied = new HashMap<>();
  private final KeyNames keyNames;
  private volatile @Nullable Lookups lookups;
  private volatile @Nullable List<Clue> clues;
  private volatile @Nullable Endpoints endpoints;
  private volatile @Nullable Vocabulary vocabulary;

  private Catalogue(List<Entry> entries) {
    this.entries = List.copyOf(entries);
    for (Kind kind : Kind.values()) {
      byKind.put(kind, new ArrayList<>());
    }
    for (Entry entry : entries) {
      entries(entry.kind()).add(entry);
      libraries.addAll(entry.texts(Attribute.PACKAGES));
    }
    for (Entry entry : entries(Kind.COPIED)) {
      CopiedSdk sdk = CopiedSdk.of(entry);
      for (String name : sdk.classes()) {
        copied.putIfAbsent(name, sdk);
      }
    }
    keyNames = new KeyNames(entries(Kind.HEADER_NAME), entries(Kind.BODY_KEY));
  }

  public static Catalogue builtIn() {
    return BuiltIn.INSTANCE;
  }

  /** This catalogue with a user's entries, which come first. */
  public Catalogue with(List<Entry> added) {
    if (added.isEmpty()) {
      return this;
    }
    List<Entry> all = new ArrayList<>(added);
    all.addAll(entries);
    return new Catalogue(all);
  }

  public List<Entry> entries() {
    return entries;
  }

  public List<Entry> entries(Kind kind) {
    return Objects.requireNonNull(byKind.get(kind));
  }

  /** The entries about a call, given its owner with all its supertypes. */
  public List<Entry> aboutCall(Collection<String> owners, String method, int arity) {
    return lookups().calls.find(owners, method, arity);
  }

  /** The entries about calls of that name, whatever their owner. */
  public List<Entry> aboutName(String method) {
    return lookups().calls.findAnywhere(method);
  }

  /** The entries about a method of a class with these supertypes. */
  public List<Entry> aboutOverride(Collection<String> supertypes, String method) {
    return lookups().overrides.find(supertypes, method, -1);
  }

  /** The entries that list a type or an annotation. */
  public List<Entry> aboutType(String type) {
    List<Entry> found = byType.get(type);
    if (found == null) {
      found = new ArrayList<>();
      for (Typed typed : lookups().typed) {
        if (TypePattern.anyMatches(typed.types, type)) {
          found.add(typed.entry);
        }
      }
      byType.put(type, found);
    }
    return found;
  }

  public boolean hasRole(String type, Role role) {
    return roles(type).contains(role);
  }

  public Set<Role> roles(String type) {
    Set<Role> found = roles.get(type);
    if (found == null) {
      found = EnumSet.noneOf(Role.class);
      for (Entry entry : aboutType(type)) {
        for (String role :
            entry.kind() == Kind.ROLE ? entry.texts(Attribute.IS) : List.<String>of()) {
          found.add(Role.valueOf(role));
        }
      }
      roles.put(type, found);
    }
    return found;
  }

  /** The direct supertypes of a library type, as far as they matter. */
  public List<String> supertypes(String type) {
    List<String> all = new ArrayList<>();
    for (Entry entry : aboutType(type)) {
      all.addAll(entry.texts(Attribute.EXTENDS));
    }
    return all;
  }

  /** Whether an entry names this very type, so that a wildcard import can bring it in. */
  public boolean knowsType(String binaryName) {
    return lookups().known.contains(binaryName.replace('$', '.'));
  }

  /**
   * The type that a name which nothing declares means in one of these imported packages, going by
   * patterns such as {@code org.apache.http.*Client}. A pattern for a whole package says nothing of
   * a name, which may as well be that of a class out of sight.
   */
  public @Nullable String guessType(List<String> packages, String simpleName) {
    if (simpleName.isEmpty() || !Character.isUpperCase(simpleName.charAt(0))) {
      return null;
    }
    for (String imported : packages) {
      String type = imported + "." + simpleName;
      if (!Types.isJdk(type) && TypePattern.anyMatches(lookups().families, type)) {
        return type;
      }
    }
    return null;
  }

  /** Whether entries stand in for the type's code, so that its class file need not be read. */
  public boolean isLibrary(String binaryName) {
    for (int end = binaryName.indexOf('.'); end >= 0; end = binaryName.indexOf('.', end + 1)) {
      if (libraries.contains(binaryName.substring(0, end))) {
        return true;
      }
    }
    int nested = binaryName.indexOf('$');
    return libraries.contains(nested < 0 ? binaryName : binaryName.substring(0, nested));
  }

  /** Whether a method out of sight says that it fills an object which it is given. */
  public boolean fillsArgument(String owner, String name) {
    return means(Meaning.FILLS_ARGUMENT, name) && !Types.isJdk(owner);
  }

  /** The SDK that a class of this name may have been copied from. */
  public @Nullable CopiedSdk copiedSdk(String type) {
    return copied.get(type.substring(type.lastIndexOf('.') + 1));
  }

  public KeyNames keyNames() {
    return keyNames;
  }

  public Endpoints endpoints() {
    Endpoints known = endpoints;
    if (known == null) {
      known = new Endpoints(this);
      endpoints = known;
    }
    return known;
  }

  public Vocabulary vocabulary() {
    Vocabulary known = vocabulary;
    if (known == null) {
      known = new Vocabulary(entries(Kind.WORDS), entries(Kind.HARMLESS));
      vocabulary = known;
    }
    return known;
  }

  public boolean means(Meaning meaning, String name) {
    return vocabulary().is(meaning, name);
  }

  /** The provider of the entry's library, or else one of that name about which nothing is known. */
  public Vendor vendorOf(Entry entry) {
    return vendors.computeIfAbsent(entry.text(Attribute.LIBRARY), this::vendorOfLibrary);
  }

  private Vendor vendorOfLibrary(String library) {
    for (Entry vendor : entries(Kind.VENDOR)) {
      if (vendor.text(Attribute.LIBRARY).equals(library)) {
        return Vendor.of(vendor);
      }
    }
    return Vendor.named(library);
  }

  /** The value of a library's string constant. */
  public @Nullable String constant(String owner, String field) {
    for (Entry entry : entries(Kind.CONSTANT)) {
      for (String text : entry.texts(Attribute.FIELDS)) {
        if (namesField(text, owner, field)) {
          return entry.text(Attribute.VALUE);
        }
      }
    }
    return null;
  }

  private static boolean namesField(String text, String owner, String field) {
    // Every static read comes here, and few need the pattern parsed.
    if (!text.endsWith(field) && text.indexOf('{', text.indexOf('#')) < 0) {
      return false;
    }
    MethodPattern pattern = MethodPattern.parse(text);
    return pattern.names().contains(field) && TypePattern.anyMatches(pattern.owners(), owner);
  }

  /** The types that an entry lists under one of its keys. */
  public List<TypePattern> types(Entry entry, Attribute attribute) {
    return patterns.computeIfAbsent(entry.texts(attribute), TypePattern::parse);
  }

  /** What any method that sets a key or makes a payment must hold. */
  public List<Clue> clues() {
    List<Clue> known = clues;
    if (known == null) {
      known = SinkClues.of(this);
      clues = known;
    }
    return known;
  }

  /** Built on first use, which a run that finds no clue never reaches. */
  private Lookups lookups() {
    Lookups known = lookups;
    if (known == null) {
      known = new Lookups(entries);
      lookups = known;
    }
    return known;
  }

  private static final class Lookups {
    private static final List<Attribute> NAMING_TYPES =
        List.of(
            Attribute.HOLDER, Attribute.WITH, Attribute.REQUEST, Attribute.CLIENTS, Attribute.TYPE);

    final MethodIndex calls;
    final MethodIndex overrides;
    final List<Typed> typed = new ArrayList<>();
    final Set<String> known = new HashSet<>();
    final List<TypePattern> families = new ArrayList<>();

    Lookups(List<Entry> entries) {
      calls = new MethodIndex(entries, Attribute.CALLS);
      overrides = new MethodIndex(entries, Attribute.OVERRIDES);
      for (Entry entry : entries) {
        List<TypePattern> types = TypePattern.parse(entry.texts(Attribute.TYPES));
        types.addAll(TypePattern.parse(entry.texts(Attribute.ANNOTATIONS)));
        if (!types.isEmpty()) {
          typed.add(new Typed(entry, types));
        }
        remember(types);
        for (Attribute naming : NAMING_TYPES) {
          remember(TypePattern.parse(entry.texts(naming)));
        }
      }
      remember(calls.owners());
      remember(overrides.owners());
    }

    private void remember(List<TypePattern> types) {
      for (TypePattern type : types) {
        String name = type.glob();
        // A trailing wildcard adds nested types, such as a builder, to the one that it names.
        known.add(name.endsWith("*") ? name.substring(0, name.length() - 1) : name);
        if (type.isFamily() && !families.contains(type)) {
          families.add(type);
        }
      }
    }
  }
}
