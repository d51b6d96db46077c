package dev.idemlint.cli;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Configurations;
import dev.idemlint.core.config.PathGlob;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The arguments that say what to read, for {@code check} and {@code audit} alike. */
final class ScanOptions {
  private final WrittenArguments arguments;
  private final Terminal terminal;

  ScanOptions(WrittenArguments arguments, Terminal terminal) {
    this.arguments = arguments;
    this.terminal = terminal;
  }

  static void declare(CommandSpec spec) {
    spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel("PATH")
            .arity("0..*")
            .type(List.class)
            .auxiliaryTypes(Path.class)
            .description(
                "A source file or folder, a folder of class files or a jar. All are read as one"
                    + " program. Default: the current folder.")
            .build());
    spec.addOption(
        OptionKinds.text(
            "--since",
            "REF",
            "Show only what has come in since the merge base with this Git ref."));
    spec.addOption(OptionKinds.file("--config", "Use this in place of every idemlint.toml."));
    spec.addOption(OptionKinds.repeated("--exclude", "GLOB", "Report nothing in these files."));
    spec.addOption(OptionKinds.flag("--include-tests", "Check test source sets too."));
    spec.addOption(
        OptionKinds.text("--encoding", "NAME", "The sources' encoding. Default: UTF-8."));
    spec.addOption(
        OptionKinds.repeated(
            "--classes", "FOLDERS", "Read Kotlin from the class files in these folders."));
    spec.addOption(
        OptionKinds.flag(
            "--built", "Read Kotlin from the last build's class files, not from source."));
    spec.addOption(
        OptionKinds.repeated(
            "--class-path", "PATHS", "Jars and class folders to follow values into."));
  }

  ScanRequest request() throws Refusal, ConfigurationException {
    List<PathGlob> excludes = excludes();
    ScanRequest request =
        ScanRequest.of(roots(), configurations())
            .withOption(configuration -> configuration.withExcludes(excludes))
            .withClassFolders(pathList("--classes", true))
            .withBuilt(arguments.has("--built"))
            // A build's class path may name the output folder of a module that has no code.
            .withClassPath(pathList("--class-path", false));
    return arguments.has("--include-tests") ? request.withTests(true) : request;
  }

  private List<Root> roots() throws Refusal {
    Charset encoding = encoding();
    List<Root> roots = new ArrayList<>();
    boolean anyExists = false;
    for (String path : arguments.operands().isEmpty() ? List.of(".") : arguments.operands()) {
      if (path.isEmpty()) {
        throw new Refusal("a path is empty; write `.` for the current folder");
      }
      Path absolute = terminal.resolve(path);
      roots.add(new Root(absolute, encoding, true));
      anyExists |= !Files.notExists(absolute);
    }
    if (!anyExists) {
      throw missing(roots.get(0).path());
    }
    return roots;
  }

  Charset encoding() throws Refusal {
    String name = arguments.value("--encoding", "UTF-8");
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new Refusal("unknown encoding `" + name + "`; try UTF-8, ISO-8859-1 or windows-1252");
    }
  }

  private Configurations configurations() throws Refusal, ConfigurationException {
    return arguments.has("--config")
        ? Configurations.only(Configuration.read(terminal.resolve(arguments.value("--config", ""))))
        : Configurations.nearest();
  }

  private List<PathGlob> excludes() throws Refusal {
    List<PathGlob> globs = new ArrayList<>();
    for (String pattern : arguments.values("--exclude")) {
      try {
        globs.add(new PathGlob(terminal.resolve("."), pattern));
        // A project that is named from outside takes patterns from its own top.
        for (Root root : roots()) {
          if (!root.path().startsWith(terminal.resolve("."))) {
            globs.add(new PathGlob(root.path(), pattern));
          }
        }
      } catch (IllegalArgumentException e) {
        throw new Refusal("`" + pattern + "` is not a valid path pattern");
      }
    }
    return globs;
  }

  private List<Path> pathList(String option, boolean mustExist) throws Refusal {
    List<Path> paths = new ArrayList<>();
    for (String joined : arguments.values(option)) {
      for (String name : joined.strip().split(File.pathSeparator, -1)) {
        Path path = terminal.resolve(name);
        if (Files.notExists(path) && (mustExist || name.endsWith(".jar"))) {
          throw missing(path);
        }
        if (!name.isEmpty() && Files.exists(path)) {
          paths.add(path);
        }
      }
    }
    return paths;
  }

  private Refusal missing(Path path) {
    return new Refusal(terminal.shown(path) + ": no such file or folder");
  }
}
