package dev.idemlint.scanner.kotlin;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinFile;
import dev.idemlint.scanner.kotlin.declare.KotlinImports;
import dev.idemlint.scanner.kotlin.declare.KotlinIndex;
import dev.idemlint.scanner.source.index.FileIndex;
import dev.idemlint.scanner.source.index.IndexedFile;
import dev.idemlint.scanner.source.resolve.NamingConventions;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells which files can get hold of a value of some types. Kotlin infers types, so a file need not
 * name one: it may name something that is declared in a file which does, and so on.
 */
final class KotlinSight {
  /**
   * A chain such as {@code shop.gateways.stripe.charges} passes through this many files at most.
   */
  private static final int MAX_STEPS = 4;

  private static final Pattern DOTTED_PACKAGE = Pattern.compile("[a-z]\\w*(\\.[a-z]\\w*)+");

  private final List<FileIndex<?>> indexes;
  private final Set<IndexedFile> naming = new LinkedHashSet<>();
  private final Set<IndexedFile> reached = new HashSet<>();
  private final Set<String> followed = new HashSet<>();
  private List<IndexedFile> frontier;
  private boolean anyType;
  private int steps;

  /** The types are as {@link Clue#types} has them. */
  KotlinSight(Set<String> types, KotlinIndex index, List<FileIndex<?>> indexes) {
    this.indexes = indexes;
    anyType = types.isEmpty();
    for (String type : types) {
      KotlinClass declared = index.find(type, "");
      // Kotlin has other names for the JDK's types, and a facade has none.
      boolean isFacade = type.endsWith("Kt") || (declared != null && declared.isFacade());
      String prefix =
          type.endsWith(".") || isFacade ? type.substring(0, type.lastIndexOf('.') + 1) : "";
      anyType |=
          type.matches("(java\\.(lang|util)|kotlin(\\.\\w+)?)\\.[^.]*")
              || (isFacade && prefix.isEmpty());
      for (FileIndex<?> files : indexes) {
        List<? extends IndexedFile> found =
            prefix.isEmpty() ? naming(type, files) : files.ofPackage(prefix);
        found.stream()
            .filter(file -> prefix.isEmpty() || namesPackage(file, prefix))
            .forEach(naming::add);
      }
    }
    reached.addAll(naming);
    frontier = List.copyOf(naming);
  }

  /** Without the words of its package, a name stands for the type only in a fragment. */
  private static List<IndexedFile> naming(String type, FileIndex<?> files) {
    String name = outerName(type);
    List<IndexedFile> found = new ArrayList<>(files.with(name, Words.Use.ANY));
    boolean taken = !files.with(name, Words.Use.CLASS).isEmpty();
    found.removeIf(
        file ->
            !namesPackage(file, type)
                && (taken || hasOtherMeaning(file.words(), name, file instanceof KotlinFile)));
    return found;
  }

  private static boolean hasOtherMeaning(Words words, String name, boolean isKotlin) {
    return words.has(name, Words.Use.IMPORTED)
        || (isKotlin && (!words.has(name, Words.Use.BARE) || NamingConventions.isFieldLike(name)));
  }

  /** Whether the file lies in the package of that name, imports from it, or writes it out. */
  private static boolean namesPackage(IndexedFile file, String name) {
    if (name.indexOf('.') < 0) {
      return true;
    }
    String container = KotlinImports.container(name);
    return (file instanceof KotlinFile && DOTTED_PACKAGE.matcher(container).matches())
        ? file.words().has(container, Words.Use.QUALIFIED)
        : file.words().hasAll(List.of(container.split("\\.")));
  }

  /** The simple name of the top-level type that is, or holds, this one. */
  static String outerName(String type) {
    String local = type.substring(type.lastIndexOf('.') + 1).replace(Types.UNKNOWN, "");
    return local.indexOf('$') > 0 ? local.substring(0, local.indexOf('$')) : local;
  }

  /** The files that name one of the types. */
  Set<IndexedFile> naming() {
    return naming;
  }

  boolean isNamedIn(IndexedFile file) {
    return anyType || naming.contains(file);
  }

  boolean reaches(IndexedFile file) {
    while (!anyType && !reached.contains(file) && steps < MAX_STEPS) {
      step();
    }
    return anyType || reached.contains(file);
  }

  private void step() {
    List<IndexedFile> next = new ArrayList<>();
    for (IndexedFile file : frontier) {
      for (String name : file.topLevelNames()) {
        if (followed.add(name)) {
          addUsers(name, next);
        }
      }
    }
    frontier = next;
    steps++;
  }

  private void addUsers(String name, List<IndexedFile> next) {

    for (FileIndex<?> files : indexes) {
      for (IndexedFile user : files.with(KotlinImports.lastPart(name), Words.Use.ANY)) {
        if (!reached.contains(user) && namesPackage(user, name)) {
          reached.add(user);
          next.add(user);
        }
      }
    }
  }
}
