package dev.idemlint.scanner.source;

import dev.idemlint.scanner.source.text.Fragments;
import dev.idemlint.scanner.source.text.TypeOutline;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Which files have a word, and what follows from that. It holds until a file changes. */
final class WordIndex {
  /** Fewer files are skimmed sooner than another thread can start. */
  private static final int WORTH_THREADS = 32;

  private final ClassIndex classes;
  private final SourceFile[] files;
  private final Words[] words;
  private final Map<Integer, List<SourceFile>> byKey = new HashMap<>();
  private final Map<Set<String>, List<SourceFile>> byTexts = new HashMap<>();
  private final Map<String, Set<String>> families = new HashMap<>();

  WordIndex(ClassIndex classes) {
    this.classes = classes;
    files = classes.files().toArray(new SourceFile[0]);
    words = new Words[files.length];
    for (int i = 0; i < files.length; i++) {
      words[i] = files[i].words();
    }
  }

  /** Skims files ahead of their use, side by side. */
  static void skim(Collection<SourceFile> files) {
    List<SourceFile> pending = new ArrayList<>();
    for (SourceFile file : files) {
      if (!file.isSkimmed()) {
        pending.add(file);
      }
    }
    if (pending.size() >= WORTH_THREADS) {
      pending.parallelStream().forEach(SourceFile::outline);
    }
  }

  ClassIndex classes() {
    return classes;
  }

  /** Sorted by path. */
  List<SourceFile> with(String word, Words.Use use) {
    int key = use.key(word);
    List<SourceFile> found = byKey.get(key);
    if (found == null) {
      found = new ArrayList<>();
      for (int i = 0; i < files.length; i++) {
        if (words[i].has(key)) {
          found.add(files[i]);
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
      Stream<SourceFile> all = Arrays.stream(files);
      found = all.parallel().filter(file -> file.words().hasText(fragments)).toList();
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
          for (TypeOutline type :
              mayInherit(file) ? file.outline().allTypes() : List.<TypeOutline>of()) {
            if (type.buildsOn(parent) && family.add(type.name())) {
              pending.add(type.name());
            }
          }
        }
      }
      families.put(name, family);
    }
    return family;
  }

  static boolean mayInherit(SourceFile file) {
    return file.words().has("extends") || file.words().has("implements");
  }
}
