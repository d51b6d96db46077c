package dev.idemlint.prelinker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/**
 * Copies into a class folder the library code that one of its classes can reach. The copies move to
 * another package, so that they never meet the whole library on a class path. It reads only what it
 * keeps, so it is quick even on the Kotlin compiler.
 */
public final class Shrinker {
  private static final String HOME = "idemlint/shrunk/";

  private Shrinker() {}

  /** Takes the folder and the class's internal name. The libraries are on the class path. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    Path entry = folder.resolve(arguments[1] + ".class");
    if (Files.readString(entry, ISO_8859_1).contains(HOME)) {
      return;
    }
    deleteAll(folder.resolve(HOME));
    ReachableCode code = new ReachableCode(Thread.currentThread().getContextClassLoader());
    ClassNode start = code.startAt(arguments[1]);
    Remapper names = new Relocation(code);
    for (ClassNode type : code.libraryClasses()) {
      write(type, names, folder);
    }
    // Last, since it marks the work as done.
    write(start, names, folder);
  }

  private static void write(ClassNode type, Remapper names, Path folder) throws IOException {
    ClassWriter writer = new ClassWriter(0);
    type.accept(new ClassRemapper(writer, names));
    Path file = folder.resolve(names.map(type.name) + ".class");
    Files.createDirectories(file.getParent());
    Files.write(file, writer.toByteArray());
  }

  private static void deleteAll(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        List<Path> deepestFirst = files.sorted(Comparator.reverseOrder()).toList();
        for (Path file : deepestFirst) {
          Files.delete(file);
        }
      }
    }
  }

  private static final class Relocation extends Remapper {
    private final ReachableCode code;

    Relocation(ReachableCode code) {
      super(Opcodes.ASM9);
      this.code = code;
    }

    @Override
    public String map(String name) {
      return code.isLibrary(name) ? HOME + name : name;
    }

    /** A class that is loaded by its name moves too. */
    @Override
    public Object mapValue(Object value) {
      return value instanceof String text && code.isLoadedByName(text)
          ? HOME.replace('/', '.') + text
          : super.mapValue(value);
    }
  }
}
