package dev.idemlint.core.catalogue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;

/** The build step that checks the built-in TOML files and writes the {@link CatalogueIndex}. */
public final class CatalogueIndexer {
  private CatalogueIndexer() {}

  /** Takes the folder of TOML files, and the folder of this package's class files. */
  public static void main(String[] args) throws IOException, CatalogueException {
    List<Entry> entries = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of(args[0]))) {
      for (Path file : files.sorted().toList()) {
        TomlParseResult toml = Toml.parse(file);
        if (toml.hasErrors()) {
          TomlParseError error = toml.errors().get(0);
          throw new CatalogueException(file.toString(), error.position().line(), error.toString());
        }
        entries.addAll(CatalogueReader.read(file.toString(), toml, Set.of()));
      }
    }
    Files.writeString(Path.of(args[1], CatalogueIndex.RESOURCE), CatalogueIndex.format(entries));
  }
}
