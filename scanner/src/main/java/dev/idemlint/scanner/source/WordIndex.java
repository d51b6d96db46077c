package dev.idemlint.scanner.source;

import dev.idemlint.scanner.source.text.Concordance;
import dev.idemlint.scanner.source.text.Fragments;
import dev.idemlint.scanner.source.text.Outline;
import dev.idemlint.scanner.source.text.TypeOutline;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which files have a word or a text. An answer is kept, and amended when a file changes. */
final class WordIndex {
  static final Comparator<SourceFile> BY_PATH = Comparator.comparing(SourceFile::path);

  /** So many passes over all files cost about as much as a concordance. */
  private static final int WORTH_CONCORDANCE = 20;

  private final ClassIndex classes;
  private final Map<Integer, List<SourceFile>> byKey = new HashMap<>();
  private final Map<Set<String>, List<SourceFile>> byTexts = new HashMap<>();
  private final Map<String, Set<String>> families = new HashMap<>();

  private @Nullable Concordance concordance;
  private int passes;

  WordIndex(ClassIndex classes) {
    this.classes = classes;
  }

  static boolean mayInherit(SourceFile file) {
    return file.words().has("extends") || file.words().has("implements");
  }

  /** Whether a class in the file has that name among its supertypes' words. */
  static boolean inherits(SourceFile file, String name) {
    return !heirs(file, name).isEmpty();
  }

  private static List<TypeOutline> heirs(SourceFile file, String name) {
    List<TypeOutline> types = (mayInherit(file) ? file.outline() : Outline.EMPTY).allTypes();
    types.removeIf(type -> !type.buildsOn(name));
    return types;
  }

  ClassIndex classes() {
    return classes;
  }

  /** Either is null where a file is added or removed. */
  void replace(@Nullable SourceFile before, @Nullable SourceFile after) {
    families.clear();
    concordance = null;
    passes = 0;
    for (Map.Entry<Integer, List<SourceFile>> known : byKey.entrySet()) {
      boolean has = after != null && after.words().has(known.getKey());
      amend(known.getValue(), before, has ? after : null);
    }
    for (Map.Entry<Set<String>, List<SourceFile>> known : byTexts.entrySet()) {
      boolean has = after != null && after.words().hasText(new Fragments(known.getKey()));
      amend(known.getValue(), before, has ? after : null);
    }
  }

  /** Sorted by path. */
  List<SourceFile> with(String word, Words.Use use) {
    int key = use.key(word);
    List<SourceFile> found = byKey.get(key);
    if (found == null) {
      found = new ArrayList<>(2);
      List<SourceFile> files = classes.files();
      if (concordance == null && ++passes > WORTH_CONCORDANCE) {
        concordance = new Concordance(files.stream().map(SourceFile::words).toList());
      }
      int[] candidates = concordance == null ? null : concordance.candidates(key);
      for (int i = 0; i < (candidates == null ? files.size() : candidates.length); i++) {
        SourceFile file = files.get(candidates == null ? i : candidates[i]);
        if (file.words().has(key)) {
          found.add(file);
        }
      }
      byKey.put(key, found);
    }
    return found;
  }

  List<SourceFile> withText(Set<String> texts) {
    List<SourceFile> found = texts.isEmpty() ? List.of() : byTexts.get(texts);
    if (found == null) {
      Fragments fragments = new Fragments(texts);
      Stream<SourceFile> all = classes.files().parallelStream();
      found = new ArrayList<>(all.filter(file -> file.words().hasText(fragments)).toList());
      byTexts.put(texts, found);
    }
    return found;
  }

  /** A simple name, with those of all classes that have it among their supertypes' words. */
  Set<String> family(String name) {
    Set<String> family = families.get(name);
    if (family == null) {
      family = new LinkedHashSet<>(List.of(name));
      List<String> pending = new ArrayList<>(family);
      while (!pending.isEmpty()) {
        String parent = pending.remove(pending.size() - 1);
        for (SourceFile file : with(parent, Words.Use.BUILT_ON)) {
          for (TypeOutline type : heirs(file, parent)) {
            if (family.add(type.name())) {
              pending.add(type.name());
            }
          }
        }
      }
      families.put(name, family);
    }
    return family;
  }

  private static void amend(
      List<SourceFile> files, @Nullable SourceFile removed, @Nullable SourceFile added) {
    files.remove(removed);
    if (added != null) {
      files.add(-Collections.binarySearch(files, added, BY_PATH) - 1, added);
    }
  }
}
