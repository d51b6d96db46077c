package dev.idemlint.core.config;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds the Git checkout that holds a path. */
public final class Repository {
  private Repository() {}

  /** The checkout's top folder, or null if the path lies in none. */
  public static @Nullable Path around(Path path) {
    Path folder = path.toAbsolutePath().normalize();
    // In a worktree or a submodule, .git is a file.
    while (folder != null && !Files.exists(folder.resolve(".git"))) {
      folder = folder.getParent();
    }
    return folder;
  }
}
