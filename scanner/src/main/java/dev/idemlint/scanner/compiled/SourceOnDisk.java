package dev.idemlint.scanner.compiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.classfile.store.ClassEntry;
import dev.idemlint.classfile.store.UnreadFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A source file whose code is read from class files. */
record SourceOnDisk(Path path, TopLevelNames outline, boolean maySuppress) {
  private static final long MAX_BYTES = 16 << 20;

  static SourceOnDisk read(Path path) throws IOException {
    String text = textOf(path);
    return new SourceOnDisk(path, TopLevelNames.of(text), text.contains("Suppress"));
  }

  /** Kotlin sources are always UTF-8. */
  private static String textOf(Path path) throws IOException {
    if (Files.size(path) > MAX_BYTES) {
      throw new IOException("it is larger than the limit of 16 MB for a Kotlin file");
    }
    return new String(Files.readAllBytes(path), UTF_8);
  }

  /** All that a class file says of its source. */
  static String keyOf(ClassEntry type) {
    return type.packageName() + "/" + type.sourceFile();
  }

  String key() {
    return outline.packageName() + "/" + path.getFileName();
  }

  /** Whether these top-level classes are all that the file needs. */
  boolean isCoveredBy(List<ClassEntry> types) {
    Set<String> names =
        types.stream().map(type -> localName(type.name())).collect(Collectors.toSet());
    return names.containsAll(outline.classes())
        && (!outline.hasMembers() || names.size() > outline.classes().size());
  }

  /** The file as one whose code is missing from the program. */
  UnreadFile unread(String message) {
    try {
      String text = Tokens.withoutComments(textOf(path));
      return new UnreadFile(path.toString(), message, text, name -> declares(name, text));
    } catch (IOException e) {
      return UnreadFile.unreadable(path.toString(), e);
    }
  }

  private boolean declares(String binaryName, String text) {
    String prefix = outline.packageName().isEmpty() ? "" : outline.packageName() + ".";
    String name = localName(binaryName);
    if (!binaryName.equals(prefix + name)) {
      return false;
    }
    String top = name.split("\\$", 2)[0];
    String facade = String.valueOf(path.getFileName()).replace(".kt", "Kt");
    return outline.classes().contains(top)
        || top.equalsIgnoreCase(facade)
        || text.contains("JvmName(\"" + top + "\")");
  }

  private static String localName(String binaryName) {
    return binaryName.substring(binaryName.lastIndexOf('.') + 1);
  }
}
