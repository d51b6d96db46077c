package dev.idemlint.scanner.source.index;

import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** A source file of either language, as it is known before anything leads into it. */
public interface IndexedFile {
  Comparator<IndexedFile> BY_PATH = Comparator.comparing(IndexedFile::path);

  String path();

  Words words();

  /** The qualified names of what it declares at its top level. */
  Set<String> topLevelNames();

  /** Orders files that declare one name, as several modules may, by their distance from a path. */
  static <F extends IndexedFile> List<F> nearestFirst(List<F> namesakes, String from) {
    if (namesakes.size() < 2) {
      return namesakes;
    }
    List<F> sorted = new ArrayList<>(namesakes);
    sorted.sort(
        Comparator.<F>comparingInt(file -> -sharedFolders(file.path(), from))
            .thenComparing(BY_PATH));
    return sorted;
  }

  private static int sharedFolders(String path, String other) {
    if (path.equals(other)) {
      return Integer.MAX_VALUE;
    }
    int shared = 0;
    int length = Math.min(path.length(), other.length());
    for (int i = 0; i < length && path.charAt(i) == other.charAt(i); i++) {
      shared += path.charAt(i) == '/' || path.charAt(i) == '\\' ? 1 : 0;
    }
    return shared;
  }
}
