package dev.idemlint.acceptance;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The real libraries' jars, which the build copies. */
public final class Libraries {
  private Libraries() {}

  public static List<Path> jars() throws IOException {
    try (Stream<Path> jars = Files.list(Path.of("target/libraries").toAbsolutePath())) {
      return jars.sorted().toList();
    }
  }

  /** Loads a folder of classes and the libraries, sharing with the tests what they have too. */
  public static URLClassLoader loaderWith(Path classes) throws IOException {
    List<URL> urls = new ArrayList<>(List.of(classes.toUri().toURL()));
    for (Path jar : jars()) {
      urls.add(jar.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), Libraries.class.getClassLoader());
  }
}
