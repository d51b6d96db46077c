package dev.idemlint.core.config;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gives each file of a run its configuration, and reads each {@code idemlint.toml} once. */
public final class Configurations {
  private final @Nullable Configuration only;
  private final UnaryOperator<Configuration> options;
  private final Configuration otherwise;
  private final Map<Path, Configuration> byFile = new LinkedHashMap<>();
  private final Map<Path, Configuration> byPath = new HashMap<>();

  private Configurations(@Nullable Configuration only, UnaryOperator<Configuration> options) {
    this.only = only;
    this.options = options;
    this.otherwise = options.apply(only == null ? Configuration.DEFAULTS : only);
  }

  /** Each file gets the {@code idemlint.toml} nearest to it. */
  public static Configurations nearest() {
    return new Configurations(null, UnaryOperator.identity());
  }

  /** All files get the one that was asked for. */
  public static Configurations only(Configuration configuration) {
    return new Configurations(configuration, UnaryOperator.identity());
  }

  /** With an option of a command line or a build, which wins over every file. */
  public Configurations with(UnaryOperator<Configuration> option) {
    return new Configurations(only, found -> option.apply(options.apply(found)));
  }

  /** The configuration of a file or folder, by its absolute path. */
  public Configuration of(Path path) throws ConfigurationException {
    Configuration found = only == null ? byPath.get(path) : otherwise;
    if (found == null) {
      Path file = Configuration.locate(path);
      found = file == null ? otherwise : read(file);
      byPath.put(path, found);
    }
    return found;
  }

  /** The same for a place's path, among those that {@link #of} has met. It reads nothing. */
  public Configuration known(String path) {
    try {
      for (Path above = Path.of(path); above != null; above = above.getParent()) {
        Configuration found = byPath.get(above);
        if (found != null) {
          return found;
        }
      }
      return otherwise;
    } catch (InvalidPathException e) {
      return otherwise;
    }
  }

  /** Those that {@link #of} has given so far, or else the one for files that have none. */
  public Collection<Configuration> all() {
    if (byFile.isEmpty()) {
      return List.of(otherwise);
    }
    List<Configuration> all = new ArrayList<>(byFile.values());
    if (byPath.containsValue(otherwise)) {
      all.add(otherwise);
    }
    return all;
  }

  private Configuration read(Path file) throws ConfigurationException {
    Configuration read = byFile.get(file);
    if (read == null) {
      read = options.apply(withOuterBaseline(Configuration.read(file), file.resolveSibling("")));
      byFile.put(file, read);
      byPath.put(file.resolveSibling(""), read);
    }
    return read;
  }

  /** One baseline can serve a repository whose services have settings of their own. */
  private static Configuration withOuterBaseline(Configuration own, Path folder)
      throws ConfigurationException {
    Path above = folder.equals(Repository.around(folder)) ? null : folder.getParent();
    Path outer = own.baseline() != null || above == null ? null : Configuration.locate(above);
    return outer == null
        ? own
        : own.withBaseline(
            withOuterBaseline(Configuration.read(outer), outer.resolveSibling("")).baseline());
  }
}
