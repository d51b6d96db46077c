package dev.idemlint.scanner;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CompletableFuture;

/** Replaces a file in one step, so that no reader and no crash meets half of it. */
public final class AtomicFile {
  private static final String OWNERSHIP = "unix:uid,gid,nlink";

  private AtomicFile() {}

  /**
   * Writes through a symbolic link, and keeps the owner, group, permissions and hard links of a
   * file that exists. Ctrl-C takes effect after the write, so it leaves no draft behind.
   */
  public static void write(Path file, byte[] content) throws IOException {
    CompletableFuture<Void> written = new CompletableFuture<>();
    Thread delayExit = new Thread(written::join);
    try {
      Runtime.getRuntime().addShutdownHook(delayExit);
    } catch (IllegalStateException exiting) {
      throw new InterruptedIOException("interrupted");
    }
    try {
      replace(file, content);
    } finally {
      written.complete(null);
      forget(delayExit);
    }
  }

  private static void forget(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      // The hook is running, and has nothing left to wait for.
    }
  }

  private static void replace(Path file, byte[] content) throws IOException {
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
      if (exists) {
        Files.copy(target, draft, COPY_ATTRIBUTES);
        Files.write(draft, content);
      } else {
        Files.write(draft, content, StandardOpenOption.CREATE_NEW);
      }
      if (!exists || canStandIn(draft, target)) {
        Files.move(draft, target, ATOMIC_MOVE);
      } else {
        // The draft has shown that the disk has room, and now gives that room back.
        Files.delete(draft);
        overwrite(target, content);
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Only root can give a new file to another user, and no new file has the old one's links. */
  private static boolean canStandIn(Path draft, Path target) throws IOException {
    return !target.getFileSystem().supportedFileAttributeViews().contains("unix")
        || Files.readAttributes(draft, OWNERSHIP).equals(Files.readAttributes(target, OWNERSHIP));
  }

  /** The file is cut only after the write, so it is never empty. */
  private static void overwrite(Path target, byte[] content) throws IOException {
    try (RandomAccessFile open = new RandomAccessFile(target.toFile(), "rw")) {
      open.write(content);
      open.setLength(content.length);
    }
  }
}
