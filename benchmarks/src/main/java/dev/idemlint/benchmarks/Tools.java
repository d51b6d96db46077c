package dev.idemlint.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The command lines of idemlint and its peers. */
final class Tools {
  private static final Path JDK = Path.of(System.getProperty("java.home"), "bin");
  private static final String PMD_VERSION = "7.17.0";

  private final Path root;
  private final Path rules;
  private final BenchmarkInputs inputs;

  /** What the start of the JVM alone costs. */
  static final class Empty {
    private Empty() {}

    public static void main(String[] arguments) {}
  }

  Tools(Path root, BenchmarkInputs inputs) {
    this.root = root;
    this.rules = root.resolve("benchmarks/peers");
    this.inputs = inputs;
  }

  Path root() {
    return root;
  }

  static ProcessCommand jdk(String tool, Object... arguments) {
    return ProcessCommand.of(JDK.resolve(tool)).with(arguments);
  }

  ProcessCommand emptyJvm() {
    return jdk("java", "-cp", root.resolve("benchmarks/target/classes"), Empty.class.getName());
  }

  ProcessCommand idemlint(Object... arguments) {
    return ProcessCommand.of(root.resolve("idemlint")).with(arguments).accepting(0, 1);
  }

  /** Real projects hold broken files, which give status 2. */
  ProcessCommand checkAll(List<Path> folders) {
    return idemlint("check", "--include-tests", "--format", "json")
        .with(folders.toArray())
        .accepting(0, 1, 2);
  }

  ProcessCommand astGrep(Path folder) {
    return ProcessCommand.of("ast-grep", "scan", "--rule", rules.resolve("ast-grep-rule.yml"))
        .with("--no-ignore", "parent", "--no-ignore", "vcs", "--no-ignore", "hidden")
        .with("--json=stream", folder)
        .accepting(0, 1);
  }

  ProcessCommand pmd(Path folder) throws IOException {
    String classPath =
        inputs.classPath(
            "net.sourceforge.pmd:pmd-cli:" + PMD_VERSION,
            "net.sourceforge.pmd:pmd-java:" + PMD_VERSION);
    return jdk("java", "-cp", classPath, "net.sourceforge.pmd.cli.PmdCli", "check")
        .with("--no-cache", "--no-progress", "--threads", "1C")
        .with("--rulesets", rules.resolve("pmd-ruleset.xml"), "--dir", folder)
        .accepting(0, 4, 5);
  }
}
