package dev.idemlint.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sources in a scratch folder, where no front end takes them for tests. */
public final class Project {
  private static final Pattern EXPECTATION = Pattern.compile("// expect: (.+)");

  private final Path folder;
  private final Javac javac;
  private final List<Path> files = new ArrayList<>();
  private Path classes;

  public Project(Path folder, Javac javac) {
    this.folder = folder;
    this.javac = javac;
  }

  public Project add(String relativePath, String text) throws IOException {
    Path file = sources().resolve(relativePath);
    assertThat(files.stream().filter(other -> other.endsWith(file.getFileName())))
        .as("other files named like %s", relativePath)
        .isEmpty();
    Files.createDirectories(file.getParent());
    files.add(Files.writeString(file, text));
    return this;
  }

  /** Adds the sources under {@code root}, in a folder of that name. */
  public Project addAll(Path root, String name) throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
        add(Path.of(name).resolve(root.relativize(file)).toString(), Files.readString(file));
      }
    }
    return this;
  }

  Path sources() {
    return folder.resolve("sources");
  }

  List<Path> files() {
    return files;
  }

  /** The folder of class files, compiled without the checker. */
  public Path classes() throws IOException, InterruptedException {
    if (classes == null) {
      Path output = Files.createDirectories(folder.resolve("classes"));
      Javac.Outcome outcome = javac.compile(files, output, List.of());
      assertThat(outcome.status()).as(outcome.output()).isZero();
      classes = output;
    }
    return classes;
  }

  Javac.Outcome compileWith(List<String> options) throws IOException, InterruptedException {
    return javac.compile(files, Files.createTempDirectory(folder, "checked"), options);
  }

  /** The findings that the sources ask for, each in a comment on its line. */
  public List<Spot> expected() throws IOException {
    List<Spot> spots = new ArrayList<>();
    for (Path file : files) {
      List<String> lines = Files.readAllLines(file);
      for (int i = 0; i < lines.size(); i++) {
        Matcher comment = EXPECTATION.matcher(lines.get(i));
        if (comment.find()) {
          for (String rule : comment.group(1).split(",", -1)) {
            spots.add(Spot.at(file.toString(), i + 1, rule.strip()));
          }
        }
      }
    }
    return spots.stream().sorted().toList();
  }
}
