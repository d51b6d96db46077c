package dev.idemlint.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * What a new user has after following the README: a clone with nothing built, in which the install
 * command has run, and a local repository that had no artifact of idemlint before. All tests use
 * what that command installed. {@code -Dinstalled} keeps the last run's, to work on a test.
 */
final class FreshClone {
  private static final Path FOLDER = Tool.TARGET.resolve("my clone");
  private static final FutureTask<Project> INSTALLATION = new FutureTask<>(FreshClone::install);

  private FreshClone() {}

  /** Installs once. If that fails, so does every test. */
  static Project installed() {
    INSTALLATION.run();
    try {
      return INSTALLATION.get();
    } catch (ExecutionException | InterruptedException e) {
      throw new AssertionError("The README's install command did not work.", e);
    }
  }

  private static Project install() throws IOException, InterruptedException {
    Project clone = new Project(Files.createDirectories(FOLDER));
    Project repository = new Project(Files.createDirectories(Tool.REPOSITORY));
    repository.run("rm -rf shop").passes();
    if (Boolean.getBoolean("installed")) {
      return clone;
    }
    repository.run("rm -rf dev/idemlint " + Tool.quoted(FOLDER)).passes();
    copyWhatWouldBeCommitted();
    clone.run(Tool.mavenAlone("3.9"), Page.README.recipe("sh", "mvn install")).passes();
    // One that is missing here could be taken from the outer repository, and so go unnoticed.
    for (String artifact :
        List.of("checker", "cli", "gate", "gradle-plugin", "maven-plugin", "scanner")) {
      assertThat(repository.path("dev/idemlint/idemlint-" + artifact))
          .isDirectoryRecursivelyContaining("glob:**.jar");
    }
    return clone;
  }

  private static void copyWhatWouldBeCommitted() throws IOException {
    Process git =
        new ProcessBuilder("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
            .directory(Page.CHECKOUT.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String names = new String(git.getInputStream().readAllBytes(), UTF_8);
    assertThat(names).as("the files of the Git checkout").isNotEmpty();
    for (String name : names.split("\0", -1)) {
      if (Files.isRegularFile(Page.CHECKOUT.resolve(name))) {
        Files.createDirectories(FOLDER.resolve(name).getParent());
        Files.copy(Page.CHECKOUT.resolve(name), FOLDER.resolve(name));
      }
    }
  }
}
