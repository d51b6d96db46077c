package dev.idemlint.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.parser.Parser;

/**
 * A page of the manual. Tests take their recipes from it, so that what is printed is what works.
 */
record Page(String path) {
  static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
  static final Page README = new Page("README.md");
  static final Page MAVEN = new Page("docs/maven.md");
  static final Page GRADLE = new Page("docs/gradle.md");
  static final Page CI = new Page("docs/ci.md");
  static final Page COMMAND = new Page("docs/command.md");
  static final Page COMPILER = new Page("docs/compiler.md");

  static List<Page> all() throws IOException {
    List<Page> pages =
        new ArrayList<>(List.of(README, new Page("samples/README.md"), new Page("rules.md")));
    try (Stream<Path> files = Files.list(CHECKOUT.resolve("docs"))) {
      files
          .map(file -> "docs/" + file.getFileName())
          .filter(name -> name.endsWith(".md"))
          .sorted()
          .forEach(name -> pages.add(new Page(name)));
    }
    return pages;
  }

  /** The one code block in that language that contains the text. */
  String recipe(String language, String text) throws IOException {
    List<String> found = blocks(language).stream().filter(block -> block.contains(text)).toList();
    assertThat(found).as("%s blocks with '%s' in %s", language, text, path).hasSize(1);
    return found.get(0);
  }

  /** Fails if the page has gained a shell block that none of these texts picks out. */
  void hasOnlyCommandsWith(String... texts) throws IOException {
    assertThat(blocks("sh")).allMatch(block -> Stream.of(texts).anyMatch(block::contains));
  }

  /** The commands of all shell blocks, in order and without their comments. */
  List<String> commands() throws IOException {
    return blocks("sh").stream()
        .flatMap(block -> block.replace("\\\n", "").lines())
        .map(line -> line.replaceFirst("(^|\\s+)# .*", ""))
        .filter(line -> !line.isBlank())
        .toList();
  }

  List<String> blocks(String language) throws IOException {
    List<String> found = new ArrayList<>();
    Parser.builder()
        .build()
        .parse(Files.readString(CHECKOUT.resolve(path)))
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(FencedCodeBlock block) {
                if (block.getInfo().equals(language)) {
                  found.add(block.getLiteral());
                }
              }
            });
    return found;
  }
}
