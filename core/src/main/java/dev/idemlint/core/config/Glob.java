package dev.idemlint.core.config;

import java.nio.file.Path;
import java.nio.file.PathMatcher;

/** A path pattern below a folder. One that matches a folder matches everything in it. */
public final class Glob {
  private final Path base;
  private final PathMatcher matcher;

  /**
   * As in {@code .gitignore}, a pattern with no inner slash matches at any depth.
   *
   * @throws IllegalArgumentException if the pattern is malformed
   */
  public Glob(Path base, String pattern) {
    String glob = pattern.replace('\\', '/').replaceFirst("(/\\*\\*)?/?$", "");
    boolean anchored = pattern.replace('\\', '/').replaceFirst("/$", "").contains("/");
    glob = anchored ? glob.replaceFirst("^\\.?/", "") : "**/" + glob;
    this.base = base.toAbsolutePath().normalize();
    // The JDK's "**/" needs at least one folder.
    this.matcher = base.getFileSystem().getPathMatcher("glob:" + glob.replace("**/", "{**/,}"));
  }

  public boolean matches(Path absolute) {
    if (!absolute.startsWith(base)) {
      return false;
    }
    for (Path path = base.relativize(absolute); path != null; path = path.getParent()) {
      if (matcher.matches(path)) {
        return true;
      }
    }
    return false;
  }
}
