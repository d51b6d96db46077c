package dev.idemlint.scanner.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.finding.Problem;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatchTest {
  private static final String BEFORE =
      Shop.with(
          """
          // Café
          String pay(String order) throws Exception {
            return retry(() -> send("é" + order, UUID.randomUUID().toString()));
          }
          """);
  private static final String AFTER =
      Shop.with(
          """
          // Café
          String pay(String order) throws Exception {
            String idempotencyKey = UUID.randomUUID().toString();
            return retry(() -> send("é" + order, idempotencyKey));
          }
          """);

  @TempDir Path folder;

  static Stream<Named<UnaryOperator<String>>> layouts() {
    return Stream.of(
        Named.of("CRLF", text -> text.replace("\n", "\r\n")),
        Named.of("CR", text -> text.replace("\n", "\r")),
        Named.of("tabs", text -> text.replace("  ", "\t")),
        Named.of("byte order mark", text -> "\uFEFF" + text),
        Named.of("no last line end", String::stripTrailing),
        Named.of("surrogate pairs", text -> text.replace("é", "💳")));
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void keepsTheLayout(UnaryOperator<String> layout) throws Exception {
    Shop shop = new Shop(folder);
    shop.write(layout.apply(BEFORE));
    shop.patch().apply();
    assertThat(Files.readString(shop.file())).isEqualTo(layout.apply(AFTER));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ISO-8859-1", "GB18030"})
  void keepsTheEncoding(String encoding) throws Exception {
    new Shop(folder, Charset.forName(encoding)).assertFixes(BEFORE, AFTER);
  }

  @Test
  void keepsBytesThatAreNotOfTheEncoding() throws Exception {
    Shop shop = new Shop(folder);
    Files.writeString(shop.file(), BEFORE, ISO_8859_1);
    shop.patch().apply();
    assertThat(Files.readString(shop.file(), ISO_8859_1)).isEqualTo(AFTER);
  }

  @Test
  void doesNotMoveBytesThatAreNotOfTheEncoding() throws Exception {
    Shop shop = new Shop(folder);
    String text = BEFORE.replace("UUID.randomUUID().toString()", "\"é\" + UUID.randomUUID()");
    Files.writeString(shop.file(), text, ISO_8859_1);
    assertThat(shop.patch().apply().problems())
        .extracting(Problem::message)
        .singleElement()
        .asString()
        .contains("UTF-8");
    assertThat(Files.readString(shop.file(), ISO_8859_1)).isEqualTo(text);
  }

  @Test
  void leavesAFileThatHasChangedSinceItWasRead() throws Exception {
    Shop shop = new Shop(folder);
    shop.write(BEFORE);
    Patch patch = shop.patch();
    shop.write(BEFORE + "// newer\n");

    Patch written = patch.apply();

    assertThat(written.fixed()).isEmpty();
    assertThat(written.problems().get(0).message()).contains("changed after it was read");
    assertThat(Files.readString(shop.file())).isEqualTo(BEFORE + "// newer\n");
  }

  @Test
  void showsAUnifiedDiffAndWritesNothing() throws Exception {
    Shop shop = new Shop(folder);
    shop.write(BEFORE.stripTrailing());

    String diff = new String(shop.patch().diff(path -> "é/Shop.java"), UTF_8);

    assertThat(diff)
        .isEqualTo(
            """
            --- a/é/Shop.java
            +++ b/é/Shop.java
            @@ -34,6 +34,7 @@
            \s
               // Café
               String pay(String order) throws Exception {
            -    return retry(() -> send("é" + order, UUID.randomUUID().toString()));
            +    String idempotencyKey = UUID.randomUUID().toString();
            +    return retry(() -> send("é" + order, idempotencyKey));
               }
             }
            \\ No newline at end of file
            """);
    assertThat(Files.readString(shop.file())).isEqualTo(BEFORE.stripTrailing());
  }
}
