package dev.idemlint.classfile;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Finds class files by name where there is no folder or jar to open, as inside a compiler. */
@FunctionalInterface
public interface ClassLookup {
  /** The class file of a name such as {@code shop.Outer$Inner}, or null if there is none. */
  @Nullable ClassBytes find(String binaryName) throws IOException;
}
