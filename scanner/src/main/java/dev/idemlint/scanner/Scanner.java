package dev.idemlint.scanner;

import dev.idemlint.core.Analyzer;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.scanner.baseline.Baseline;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks a project on disk. The command, the Maven gate and the editors all come through here. */
public final class Scanner implements AutoCloseable {
  private final ScanRequest request;
  private final Consumer<String> progress;
  private final Baseline baseline;
  private final FrontEnds code;
  private final Analyzer analyzer;
  private ProjectFiles files;

  private Scanner(ScanRequest request, Consumer<String> progress, boolean reusing)
      throws ConfigurationException {
    this.request = request;
    this.progress = progress;
    Path baselineFile = request.baseline();
    this.baseline = baselineFile == null ? Baseline.empty() : Baseline.read(baselineFile);
    progress.accept("looking for files");
    this.files = ProjectFiles.collect(request);
    progress.accept("reading " + files.sourceCount() + " source files");
    Catalogue catalogue = request.configuration().catalogue();
    this.code = new FrontEnds(request, files, catalogue);
    Preload.await();
    this.analyzer = reusing ? Analyzer.reusing(catalogue) : new Analyzer(catalogue);
  }

  /** Reads the project for any number of scans, which reuse what has not changed. */
  public static Scanner open(ScanRequest request) throws ConfigurationException {
    return new Scanner(request, stage -> {}, true);
  }

  public static ScanResult scan(ScanRequest request) throws ConfigurationException {
    return scan(request, stage -> {});
  }

  /** Scans once, and tells {@code progress} in a few words what it is doing. */
  public static ScanResult scan(ScanRequest request, Consumer<String> progress)
      throws ConfigurationException {
    try (Scanner scanner = new Scanner(request, progress, false)) {
      return scanner.scan();
    }
  }

  public ScanResult scan() {
    progress.accept("following keys through " + code.files() + " files");
    Analysis analysis = analyzer.analyze(code.program());
    return new Triage(request, files, code).result(analysis, baseline);
  }

  public ProjectFiles files() {
    return files;
  }

  /**
   * Lets later scans see another text for one of the project's Java files.
   *
   * @param text null to read the disk again
   */
  public void replace(Path javaFile, @Nullable String text) {
    code.replace(javaFile, text);
  }

  /** Lets later scans see which Java files have been created and deleted. */
  public void walkAgain() {
    files = ProjectFiles.collect(request);
    code.follow(files);
  }

  @Override
  public void close() {
    code.close();
  }
}
