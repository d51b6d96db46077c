package dev.idemlint.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.scanner.AtomicFile;
import dev.idemlint.scanner.report.Format;
import dev.idemlint.scanner.report.ReportOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** A goal that can write its result to files. */
abstract class ReportingMojo extends ReactorMojo {
  /**
   * The reports to write, separated by commas: text, json, html and, but for an audit, sarif,
   * gitlab, github and checkstyle.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.format")
  private @Nullable String format;

  /**
   * Where the reports go, relative to the top project. By default that project's build directory.
   *
   * @since 0.1.0
   */
  @Parameter(property = "idemlint.outputDirectory")
  private @Nullable String outputDirectory;

  ReportingMojo(RepositorySystem repositories) {
    super(repositories);
  }

  List<Format> formats(List<Format> choices) throws MojoExecutionException {
    try {
      return format == null
          ? List.of()
          : PluginSettings.split(format)
              .map(name -> Format.named(name, choices))
              .distinct()
              .toList();
    } catch (IllegalArgumentException e) {
      throw new MojoExecutionException(e.getMessage());
    }
  }

  void write(
      List<Format> formats,
      Function<Format, String> fileName,
      BiFunction<Format, ReportOptions, String> render)
      throws IOException {
    Reactor reactor = reactor();
    Path folder =
        reactor.resolve(
            outputDirectory == null ? reactor.top().getBuild().getDirectory() : outputDirectory);
    for (Format chosen : formats) {
      Path file = folder.resolve(fileName.apply(chosen));
      String report = render.apply(chosen, ReportOptions.plain(reactor.resolve(".")));
      AtomicFile.write(file, report.getBytes(UTF_8));
      getLog().info("Wrote " + file);
    }
  }
}
