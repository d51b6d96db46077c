package dev.idemlint.scanner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class AtomicFileTest {
  private static final int LARGE = 4 << 20;

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeTheOldText() throws IOException {
    file = Files.writeString(folder.resolve("Pay.java"), "the old text");
  }

  @Test
  void keepsThePermissions() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxrw----"));

    AtomicFile.write(file, "new".getBytes(UTF_8));

    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rwxrw----");
  }

  @Test
  void keepsTheOwnerAndGroup() throws IOException {
    assumeTrue(Files.getAttribute(file, "unix:uid").equals(0), "only root can give a file away");
    Files.setAttribute(file, "unix:uid", 1234);
    Files.setAttribute(file, "unix:gid", 1235);

    AtomicFile.write(file, "new".getBytes(UTF_8));

    assertThat(file).hasContent("new");
    assertThat(Files.readAttributes(file, "unix:uid,gid"))
        .containsEntry("uid", 1234)
        .containsEntry("gid", 1235);
  }

  @Test
  void keepsLinksOfBothKinds() throws IOException {
    Path hard = Files.createLink(folder.resolve("hard"), file);
    Path symbolic = Files.createSymbolicLink(folder.resolve("symbolic"), file);

    AtomicFile.write(symbolic, "new".getBytes(UTF_8));

    assertThat(symbolic).isSymbolicLink();
    assertThat(hard).hasContent("new");
    assertThat(files()).containsExactlyInAnyOrder(file, hard, symbolic);
  }

  @RepeatedTest(3)
  void aSignalLeavesTheFileWholeAndNoDraft() throws Exception {
    Process writer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                EndlessWriter.class.getName(),
                file.toString())
            .start();
    try {
      while (writer.isAlive() && (Files.size(file) != LARGE || files().size() == 1)) {
        Thread.sleep(1);
      }
    } finally {
      writer.destroy();
    }
    writer.waitFor();

    assertThat(files()).containsExactly(file);
    assertThat(file).hasSize(LARGE);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.toList();
    }
  }

  static final class EndlessWriter {
    public static void main(String[] arguments) throws IOException {
      while (true) {
        AtomicFile.write(Path.of(arguments[0]), new byte[LARGE]);
      }
    }
  }
}
