package dev.idemlint.classfile.store;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A folder of class files.
 *
 * @param start the folder itself, or the one class file in it that is wanted
 */
record Folder(Path top, Path start) implements Storage {
  @Override
  public List<String> list() throws IOException {
    List<String> names = new ArrayList<>();
    Files.walkFileTree(
        start,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String name = top.relativize(file).toString().replace(File.separatorChar, '/');
            if (attributes.isRegularFile() && Storage.isCode(name)) {
              names.add(name);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (e instanceof FileSystemLoopException) {
              return FileVisitResult.CONTINUE;
            }
            throw e;
          }
        });
    names.sort(null);
    return names;
  }

  @Override
  public byte @Nullable [] read(String name) throws IOException {
    // A name from a damaged class file may be no valid path, which File tolerates.
    File file = new File(top.toFile(), name);
    if (!file.isFile()) {
      return null;
    }
    try (InputStream content = Files.newInputStream(file.toPath())) {
      return Storage.readClass(content, file.length());
    }
  }

  @Override
  public String locationOf(String name) {
    return new File(top.toFile(), name).getPath();
  }
}
