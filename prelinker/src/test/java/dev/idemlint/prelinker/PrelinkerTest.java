package dev.idemlint.prelinker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.spi.ToolProvider;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrelinkerTest {
  @TempDir Path folder;
  private Path jar;

  @BeforeEach
  void prelinkTheTestClasses() throws Exception {
    jar = folder.resolve("forms.jar");
    Path classes = Path.of(Forms.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
    Prelinker.main(new String[] {jar.toString()});
  }

  @Test
  void theCodeGivesWhatItGaveBefore() throws Exception {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      Object forms = loader.loadClass(Forms.class.getName()).getConstructor().newInstance();
      assertThat(forms).isNotInstanceOf(Forms.class);
      assertThat(((Callable<?>) forms).call()).isEqualTo(new Forms().call());
    }
  }

  @Test
  void noLambdaIsLeftToLink() throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      byte[] forms =
          zip.getInputStream(zip.getEntry("dev/idemlint/prelinker/Forms.class")).readAllBytes();
      assertThat(new String(forms, ISO_8859_1)).doesNotContain("LambdaMetafactory");
    }
  }

  @Test
  void aSecondRunChangesNothing() throws IOException {
    byte[] once = Files.readAllBytes(jar);
    Prelinker.main(new String[] {jar.toString()});
    assertThat(jar).hasBinaryContent(once);
  }
}
