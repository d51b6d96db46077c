package dev.idemlint.classfile;

import dev.idemlint.classfile.store.ClassEntry;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds the source file that a class was compiled from. */
@FunctionalInterface
public interface SourceLocator {
  /** The absolute path of a top-level class's source, or null if it is not at hand. */
  @Nullable Path find(ClassEntry type);
}
