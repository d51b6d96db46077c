package dev.idemlint.scanner.source.index;

import dev.idemlint.scanner.source.text.Concordance;
import dev.idemlint.scanner.source.text.Fragments;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which files have a word or a text. An answer is kept, and amended when a file changes. */
public class FileIndex<F extends IndexedFile> {
  /** So many passes over all files cost about as much as a concordance. */
  private static final int WORTH_CONCORDANCE = 20;

  private final Supplier<List<F>> all;
  private final Map<Integer, List<F>> byKey = new HashMap<>();
  private final Map<Set<String>, List<F>> byTexts = new HashMap<>();
  private @Nullable Concordance concordance;
  private int passes;

  /** The files are sorted by path. */
  public FileIndex(Supplier<List<F>> all) {
    this.all = all;
  }

  /** Either is null where a file is added or removed. */
  public void replace(@Nullable F before, @Nullable F after) {
    concordance = null;
    passes = 0;
    for (Map.Entry<Integer, List<F>> known : byKey.entrySet()) {
      boolean has = after != null && after.words().has(known.getKey());
      amend(known.getValue(), before, has ? after : null);
    }
    for (Map.Entry<Set<String>, List<F>> known : byTexts.entrySet()) {
      boolean has = after != null && after.words().hasText(new Fragments(known.getKey()));
      amend(known.getValue(), before, has ? after : null);
    }
  }

  /** Sorted by path. */
  public List<F> with(String word, Words.Use use) {
    int key = use.key(word);
    List<F> found = byKey.get(key);
    if (found == null) {
      found = new ArrayList<>(2);
      List<F> files = all.get();
      if (concordance == null && ++passes > WORTH_CONCORDANCE) {
        concordance = new Concordance(files.stream().map(IndexedFile::words).toList());
      }
      int[] candidates = concordance == null ? null : concordance.candidates(key);
      for (int i = 0; i < (candidates == null ? files.size() : candidates.length); i++) {
        F file = files.get(candidates == null ? i : candidates[i]);
        if (file.words().has(key)) {
          found.add(file);
        }
      }
      byKey.put(key, found);
    }
    return found;
  }

  public List<F> withText(Set<String> texts) {
    List<F> found = texts.isEmpty() ? List.of() : byTexts.get(texts);
    if (found == null) {
      Fragments fragments = new Fragments(texts);
      Stream<F> files = all.get().parallelStream();
      found = new ArrayList<>(files.filter(file -> file.words().hasText(fragments)).toList());
      byTexts.put(texts, found);
    }
    return found;
  }

  private void amend(List<F> files, @Nullable F removed, @Nullable F added) {
    files.remove(removed);
    if (added != null) {
      files.add(-Collections.binarySearch(files, added, IndexedFile.BY_PATH) - 1, added);
    }
  }

  /** The files that have all the words of a package's name, which ends in a dot. */
  public List<F> ofPackage(String prefix) {
    List<String> segments = List.of(prefix.split("\\."));
    List<F> files = new ArrayList<>(with(segments.get(segments.size() - 1), Words.Use.ANY));
    files.removeIf(file -> !file.words().hasAll(segments));
    return files;
  }
}
