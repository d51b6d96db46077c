package dev.idemlint.scanner.source.search;

import dev.idemlint.scanner.source.declare.SourceFile;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Does, ahead of its use and on all cores, the work on files that needs no other file. */
final class SideBySide {
  /** Fewer files are done sooner than another thread can wake. */
  private static final int WORTH_THREADS = 6;

  private SideBySide() {}

  static void skim(Collection<SourceFile> files) {
    run(files, SourceFile::isSkimmed, SourceFile::outline);
  }

  static void readWords(Collection<SourceFile> files) {
    run(files, SourceFile::hasWordsOfMembers, SourceFile::readWordsOfMembers);
  }

  private static void run(
      Collection<SourceFile> files, Predicate<SourceFile> done, Consumer<SourceFile> work) {
    List<SourceFile> pending =
        files.size() < WORTH_THREADS
            ? List.of()
            : files.stream().filter(done.negate()).distinct().toList();
    if (pending.size() >= WORTH_THREADS) {
      pending.parallelStream().forEach(work);
    }
  }
}
