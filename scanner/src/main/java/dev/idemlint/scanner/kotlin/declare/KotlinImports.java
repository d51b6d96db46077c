package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.ir.Types;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.source.index.IndexedFile;
import dev.idemlint.scanner.source.resolve.NamingConventions;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a name means at the top of a Kotlin file. */
public final class KotlinImports {
  private static final List<String> DEFAULT_PACKAGES =
      List.of(
          "kotlin",
          "kotlin.text",
          "kotlin.collections",
          "kotlin.ranges",
          "kotlin.sequences",
          "kotlin.comparisons",
          "kotlin.io",
          "java.lang");

  private final KotlinFile file;
  private final Map<String, List<String>> explicit = new HashMap<>();
  private final List<String> wildcards = new ArrayList<>();
  private final Map<String, String> types = new HashMap<>();
  private final Map<String, List<KotlinClass>> facades = new HashMap<>();

  KotlinImports(KotlinFile file) {
    this.file = file;
    for (KtNode line : file.root().child(KtKind.IMPORT_LIST).children(KtKind.IMPORT_DIRECTIVE)) {
      String name = spelling(line.part(0));
      KtNode alias = line.child(KtKind.IMPORT_ALIAS);
      if (line.says("*")) {
        wildcards.add(name);
      } else if (!name.isEmpty()) {
        String simple = alias.exists() ? alias.name() : lastPart(name);
        explicit.computeIfAbsent(simple, unused -> new ArrayList<>(1)).add(name);
      }
    }
  }

  /** The dotted name that an expression is; empty if it is anything else. */
  public static String spelling(KtNode written) {
    String rest = "";
    KtNode first = written;
    while (first.is(KtKind.DOT_QUALIFIED_EXPRESSION)
        && first.part(1).is(KtKind.REFERENCE_EXPRESSION)) {
      rest = "." + first.part(1).name() + rest;
      first = first.part(0);
    }
    return first.is(KtKind.REFERENCE_EXPRESSION) ? first.name() + rest : "";
  }

  public static String lastPart(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** All before the last dot. */
  public static String container(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }

  /** The qualified names that are imported under a simple one. */
  public List<String> explicit(String name) {
    return explicit.getOrDefault(name, List.of());
  }

  /** The packages and classes whose members are all imported. */
  public List<String> wildcards() {
    return wildcards;
  }

  /** The name that is declared elsewhere, where this file imports it under an alias. */
  public String original(String name) {
    return explicit(name).isEmpty() ? name : lastPart(explicit(name).get(0));
  }

  /** The names under which this file imports any of these. */
  public Set<String> aliasesOf(Set<String> names) {
    Set<String> aliases = new HashSet<>();
    for (String name : explicit.keySet()) {
      if (names.contains(original(name))) {
        aliases.add(name);
      }
    }
    return aliases;
  }

  /** The binary name for a fully qualified one, or null if it seems to name a package. */
  public @Nullable String qualified(String name) {
    return file.index().binaryName(name);
  }

  /** The qualified name for a simple one, which is marked as unresolved if nothing declares it. */
  String type(String simpleName) {
    String type = types.get(simpleName);
    if (type == null) {
      types.put(simpleName, Types.unresolved(simpleName));
      type = Objects.requireNonNullElse(lookUp(simpleName), Types.unresolved(simpleName));
      types.put(simpleName, type);
    }
    return type;
  }

  private @Nullable String lookUp(String name) {
    for (String imported : explicit(name)) {
      String last = lastPart(imported);
      boolean isMember = NamingConventions.isFieldLike(last) && !file.index().exists(imported);
      if (!isMember) {
        return qualified(imported);
      }
    }
    for (String container : containers()) {
      String qualified = container.isEmpty() ? name : container + "." + name;
      if (file.index().exists(qualified)) {
        return qualified(qualified);
      }
    }
    for (String container : wildcards) {
      String owner = qualified(container);
      String member = owner == null ? null : file.members().memberType(owner, name);
      if (member != null) {
        return member;
      }
    }
    return file.index().catalogue().guessType(wildcards, name);
  }

  private List<String> containers() {
    List<String> all = new ArrayList<>(List.of(file.packageName()));
    all.addAll(wildcards);
    all.addAll(DEFAULT_PACKAGES);
    return all;
  }

  /** The facades whose functions or properties a simple name may stand for, the likeliest first. */
  public List<KotlinClass> facades(String name) {
    List<KotlinClass> found = facades.get(name);
    if (found == null) {
      Set<KotlinClass> all = new LinkedHashSet<>();
      explicit(name).forEach(imported -> all.addAll(facadesOf(imported)));
      for (String container : containers()) {
        all.addAll(facadesOf(container.isEmpty() ? name : container + "." + name));
      }
      found = List.copyOf(all);
      facades.put(name, found);
    }
    return found;
  }

  /** The facades that may declare a fully qualified name. */
  public List<KotlinClass> facadesOf(String name) {
    List<KotlinClass> all = new ArrayList<>(1);
    for (KotlinFile other : IndexedFile.nearestFirst(file.index().declaring(name), file.path())) {
      if (other.declares(name, Words.Use.MEMBER)) {
        all.add(other.facade());
      }
    }
    return all;
  }
}
