package dev.idemlint.cli.lsp;

import dev.idemlint.core.finding.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Links into the rules.md that the checkout, the archive and the extension keep near the jar. */
final class ManualLink {
  private static final Optional<Path> FOLDER =
      FileUris.path(ManualLink.class.getProtectionDomain().getCodeSource().getLocation().toString())
          .stream()
          .flatMap(jar -> Stream.iterate(jar.getParent(), Objects::nonNull, Path::getParent))
          .limit(4)
          .filter(folder -> Files.isRegularFile(folder.resolve("rules.md")))
          .findFirst();

  private ManualLink() {}

  static Optional<String> to(Rule rule) {
    return FOLDER.map(folder -> folder.toUri() + rule.link());
  }
}
