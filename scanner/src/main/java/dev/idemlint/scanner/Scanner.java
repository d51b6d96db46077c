package dev.idemlint.scanner;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.finding.Analysis;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks a project on disk. The command, the Maven gate and the editors all come through here. */
public final class Scanner implements AutoCloseable {
  private final ScanRequest request;
  private final Consumer<String> progress;
  private final Passes passes;
  private ProjectFiles files;
  private Baselines baselines;

  Scanner(ScanRequest request, Consumer<String> progress, boolean reusing)
      throws ConfigurationException {
    this.request = request;
    this.progress = progress;
    progress.accept("looking for files");
    this.files = ProjectFiles.collect(request);
    this.baselines = new Baselines(request, files);
    progress.accept("reading " + files.sourceCount() + " source files");
    this.passes = new Passes(request, files, reusing);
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
    return baselines.applyTo(scanWithoutBaselines());
  }

  Baselines baselines() {
    return baselines;
  }

  ScanResult scanWithoutBaselines() {
    progress.accept("following keys through " + passes.code().files() + " files");
    Analysis analysis = passes.analyze();
    return new Triage(request, files, passes.code()).result(analysis);
  }

  public ProjectFiles files() {
    return files;
  }

  /**
   * Lets later scans see another text for one of the project's source files.
   *
   * @param text null to read the disk again
   */
  public void replace(Path file, @Nullable String text) {
    passes.replace(file, text);
  }

  /** Lets later scans see which source files have been created and deleted. */
  public void walkAgain() throws ConfigurationException {
    files = ProjectFiles.collect(request);
    baselines = new Baselines(request, files);
    passes.follow(files);
  }

  @Override
  public void close() {
    passes.close();
  }
}
