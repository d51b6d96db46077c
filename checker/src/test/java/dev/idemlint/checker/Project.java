package dev.idemlint.checker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A Maven-style project on disk, which javac compiles. */
final class Project {
  /** Each message is {@code KIND File.java:line text}. */
  record Outcome(boolean passed, List<String> messages) {}

  private static final Pattern PUBLIC_TYPE = Pattern.compile("public (?:class|interface) (\\w+)");

  private final Path top;
  private final List<String> classPath = new ArrayList<>();

  Project(Path top) throws IOException {
    this.top = Files.createDirectories(top);
    Files.createDirectories(classes());
    classPath.add(classes().toString());
    classPath.add(System.getProperty("java.class.path"));
  }

  Path classes() {
    return top.resolve("target/classes");
  }

  void dependOn(Path root) {
    classPath.add(root.toString());
  }

  String classPath() {
    return String.join(File.pathSeparator, classPath);
  }

  void configure(String toml) throws IOException {
    Files.writeString(top.resolve("idemlint.toml"), toml);
  }

  List<Path> write(String sourceSet, String... sources) throws IOException {
    Path folder = Files.createDirectories(top.resolve("src/" + sourceSet + "/java/shop"));
    List<Path> files = new ArrayList<>();
    for (String source : sources) {
      Matcher name = PUBLIC_TYPE.matcher(source);
      assertThat(name.find()).isTrue();
      files.add(Files.writeString(folder.resolve(name.group(1) + ".java"), source));
    }
    return files;
  }

  /** Writes the shop's helpers and the given caller, which comes first. */
  List<Path> writeShop(String billing) throws IOException {
    return write("main", billing, Shop.GATEWAY, Shop.IDS, Shop.STRIPE_GATEWAY);
  }

  Outcome compile(List<Path> files, String... options) throws IOException {
    List<String> all = new ArrayList<>(List.of(options));
    all.addAll(List.of("-proc:none", "-cp", classPath(), "-d", classes().toString()));
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager manager = javac.getStandardFileManager(null, null, UTF_8)) {
      boolean passed =
          javac
              .getTask(
                  null, manager, messages, all, null, manager.getJavaFileObjectsFromPaths(files))
              .call();
      return new Outcome(passed, messages.getDiagnostics().stream().map(Project::show).toList());
    }
  }

  private static String show(Diagnostic<? extends JavaFileObject> message) {
    String file =
        message.getSource() == null ? "" : new File(message.getSource().getName()).getName();
    return "%s %s:%d %s"
        .formatted(
            message.getKind(), file, message.getLineNumber(), message.getMessage(Locale.ROOT));
  }
}
