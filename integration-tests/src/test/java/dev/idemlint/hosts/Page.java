package dev.idemlint.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.parser.Parser;

/**
 * A page of the manual. Tests take their recipes from it, so that what is printed is what works.
 */
enum Page {
  README("README.md"),
  MAVEN("docs/maven.md"),
  GRADLE("docs/gradle.md");

  static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

  private final String path;

  Page(String path) {
    this.path = path;
  }

  /** The one code block in that language that contains the text. */
  String recipe(String language, String text) throws IOException {
    List<String> found = new ArrayList<>();
    Parser.builder()
        .build()
        .parse(Files.readString(CHECKOUT.resolve(path)))
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(FencedCodeBlock block) {
                if (block.getInfo().equals(language) && block.getLiteral().contains(text)) {
                  found.add(block.getLiteral());
                }
              }
            });
    assertThat(found).as("%s blocks with '%s' in %s", language, text, path).hasSize(1);
    return found.get(0);
  }
}
