package dev.idemlint.gate;

import dev.idemlint.gate.api.BuildModule;
import dev.idemlint.gate.api.ModuleOptions;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.codehaus.plexus.util.SelectorUtils;

/** Applies a module's {@code skip}, {@code includes} and {@code excludes}. */
record ModuleFilter(Path base, boolean skip, List<String> includes, List<String> excludes) {
  static ModuleFilter of(BuildModule module) {
    ModuleOptions options = module.options();
    return new ModuleFilter(
        module.folder().toPath(),
        options.skip(),
        CommaLists.elements(options.includes()),
        CommaLists.elements(options.excludes()));
  }

  /** Whether a file below that source root may get a finding. */
  boolean accepts(Path root, Path file) {
    return !skip
        && (includes.isEmpty() || matches(includes, root, file))
        && !matches(excludes, root, file);
  }

  private boolean matches(List<String> patterns, Path root, Path file) {
    for (String pattern : patterns) {
      // As in Ant, a trailing slash stands for all that the folder holds.
      String ant =
          pattern.replace('\\', '/').replaceFirst("/$", "/**").replace('/', File.separatorChar);
      if (Stream.of(root, base)
          .filter(file::startsWith)
          .anyMatch(folder -> SelectorUtils.matchPath(ant, folder.relativize(file).toString()))) {
        return true;
      }
    }
    return false;
  }
}
