package dev.idemlint.scanner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * A source file or folder, a folder of class files or a jar to check. It is always read, even if it
 * is a test source set.
 *
 * @param named whether a person named it, so that it is reported on even if it is excluded or
 *     generated; a build tool's source roots are not named
 */
public record Root(Path path, Charset encoding, boolean named) {
  public Root {
    path = path.toAbsolutePath().normalize();
  }

  /** A path from a command line, or an editor's workspace folder. */
  public static Root named(Path path) {
    return new Root(path, UTF_8, true);
  }

  /** A source root of a build tool's module. */
  public static Root ofModule(Path path, Charset encoding) {
    return new Root(path, encoding, false);
  }
}
