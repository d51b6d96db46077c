package dev.idemlint.checker.compiled;

import com.sun.source.util.JavacTask;
import dev.idemlint.checker.javac.JavacFile;
import dev.idemlint.checker.javac.JavacProgram;
import dev.idemlint.classfile.ClassFileProgram;
import dev.idemlint.classfile.Use;
import dev.idemlint.core.catalogue.Catalogue;
import java.util.List;

/** The class files around a compilation: earlier output, other modules, and jars. */
public final class Dependencies {
  /** Up to this size a jar is searched whole, which finds the senders behind its interfaces. */
  private static final long SMALL_JAR_BYTES = 512 * 1024;

  private Dependencies() {}

  /** The caller closes the program. */
  public static ClassFileProgram of(
      JavacTask task, JavacProgram compiling, List<JavacFile> sources, Catalogue catalogue) {
    ClassFileProgram.Builder builder = ClassFileProgram.builder(catalogue);
    ReachableClassFiles reach =
        new ReachableClassFiles(
            new ClassLocator(task.getElements()), compiling, EarlierOutput.of(sources), catalogue);
    for (ReachableClassFiles.Part part : reach.parts()) {
      if (part.root().isFolder() || part.path().toFile().length() <= SMALL_JAR_BYTES) {
        builder.search(
            part.root(), entry -> compiling.declares(entry.name()) ? Use.IGNORED : Use.SEARCHED);
      } else {
        builder.searchAmong(part.root(), part.reached());
      }
    }
    return builder.build();
  }
}
