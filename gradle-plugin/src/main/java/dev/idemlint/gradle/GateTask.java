package dev.idemlint.gradle;

import dev.idemlint.gate.api.BuildModule;
import dev.idemlint.gate.api.BuildTool;
import dev.idemlint.gate.api.GateOptions;
import dev.idemlint.gate.api.GateOutcome;
import dev.idemlint.gate.api.GateRequest;
import dev.idemlint.gate.api.Goal;
import dev.idemlint.gate.api.ObjectFile;
import java.io.File;
import java.io.IOException;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.GradleException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.ProjectLayout;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Optional;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.VerificationException;
import org.gradle.process.ExecOperations;
import org.gradle.work.DisableCachingByDefault;

/** Runs one of the gate's goals on all projects. */
@DisableCachingByDefault(because = "Each subclass decides")
@SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements those methods.
public abstract class GateTask extends DefaultTask {
  /** What each project's {@link DescribeTask} has written. */
  @Internal
  public abstract ConfigurableFileCollection getDescriptions();

  @Input
  @Optional
  public abstract Property<Boolean> getIncludeTests();

  @Input
  @Optional
  public abstract Property<String> getSince();

  @Internal
  public abstract RegularFileProperty getBaseline();

  @Internal
  public abstract RegularFileProperty getConfigFile();

  @Inject
  protected abstract ProjectLayout getLayout();

  @Inject
  protected abstract ExecOperations getProcesses();

  protected abstract Goal goal();

  /** How to log what is neither a warning nor an error. What was asked for shows under -q too. */
  protected LogLevel plainLevel() {
    return LogLevel.QUIET;
  }

  @TaskAction
  protected void run() throws IOException {
    GateRequest request = new GateRequest(BuildTool.GRADLE, top(), modules(), options(), goal());
    GateOutcome outcome = new GateLauncher(getProcesses(), getTemporaryDir()).run(request);
    for (GateOutcome.LogLine line : outcome.log()) {
      LogLevel level =
          switch (line.level()) {
            case INFO -> plainLevel();
            case WARNING -> LogLevel.WARN;
            case ERROR -> LogLevel.ERROR;
          };
      getLogger().log(level, line.text());
    }
    switch (outcome.ending()) {
      case PASSED -> {}
      case FINDINGS -> throw new VerificationException(outcome.reason());
      case NOT_DONE -> throw new GradleException(outcome.reason());
    }
  }

  protected File top() {
    return getLayout().getProjectDirectory().getAsFile();
  }

  protected List<BuildModule> modules() {
    return getDescriptions().getFiles().stream()
        .map(file -> ObjectFile.read(file, BuildModule.class))
        .toList();
  }

  protected GateOptions options() {
    return new GateOptions(
        getIncludeTests().getOrNull(),
        getBaseline().getAsFile().getOrNull(),
        getConfigFile().getAsFile().getOrNull(),
        getSince().getOrNull());
  }
}
