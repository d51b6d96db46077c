package dev.idemlint.core.config;

import dev.idemlint.core.catalogue.Glob;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;

/** A path pattern below a folder. One that matches a folder matches everything in it. */
public final class PathGlob {
  private final Path base;
  private final List<PathMatcher> matchers = new ArrayList<>();

  /**
   * As in {@code .gitignore}, a pattern with no inner slash matches at any depth.
   *
   * @throws IllegalArgumentException if the pattern is malformed
   */
  public PathGlob(Path base, String pattern) {
    String glob = pattern.replace('\\', '/').replaceFirst("(/\\*\\*)?/?$", "");
    boolean anchored = pattern.replace('\\', '/').replaceFirst("/$", "").contains("/");
    glob = anchored ? glob.replaceFirst("^\\.?/", "") : "**/" + glob;
    glob = glob.isEmpty() || glob.equals(".") || glob.equals("**/.") ? "**" : glob;
    this.base = base.toAbsolutePath().normalize();
    for (String choice : Glob.expand(glob)) {
      // The JDK's "**/" needs at least one folder, and its braces do not nest.
      matchers.add(base.getFileSystem().getPathMatcher("glob:" + choice.replace("**/", "{**/,}")));
    }
  }

  public boolean matches(Path absolute) {
    if (!absolute.startsWith(base) || absolute.equals(base)) {
      return false;
    }
    for (Path path = base.relativize(absolute); path != null; path = path.getParent()) {
      for (PathMatcher matcher : matchers) {
        if (matcher.matches(path)) {
          return true;
        }
      }
    }
    return false;
  }
}
