package dev.idemlint.scanner;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;

/** Replaces a file in one step, so that no reader and no crash meets half of it. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes through a symbolic link, and keeps the permissions of a file that exists. */
  public static void write(Path file, byte[] content) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      throw new FileSystemException(file.toString(), null, "not a regular file");
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    if (!Files.isDirectory(target.resolveSibling(""))) {
      Files.createDirectories(target.resolveSibling(""));
    }
    Path draft = target.resolveSibling(".idemlint-" + Long.toHexString(System.nanoTime()) + ".tmp");
    try {
      Files.write(draft, content, CREATE_NEW);
      if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
      Files.move(draft, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
