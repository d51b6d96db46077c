package dev.idemlint.gradle;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.gate.api.BuildModule;
import dev.idemlint.gate.api.Goal;
import dev.idemlint.gate.api.ObjectFile;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import javax.inject.Inject;
import org.gradle.api.Task;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.FileTree;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.model.ObjectFactory;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;

/** {@code idemlintCheck}. Its inputs are all that can change the verdict. */
@CacheableTask
@SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements those methods.
public abstract class CheckTask extends ReportingTask {
  @Input
  public abstract Property<String> getFailOn();

  @Input
  public abstract Property<Boolean> getFailOnViolation();

  @Inject
  protected abstract ObjectFactory getObjects();

  /** Tests are among them, since {@code idemlint.toml} may ask for them. */
  @InputFiles
  @IgnoreEmptyDirectories
  @PathSensitive(PathSensitivity.RELATIVE)
  protected FileTree getSources() {
    return described(BuildModule::roots)
        .plus(described(BuildModule::testRoots))
        .getAsFileTree()
        .matching(files -> files.include("**/*.java", "**/*.kt", "**/" + Configuration.FILE_NAME));
  }

  @Classpath
  protected FileCollection getLibraries() {
    return described(BuildModule::classPath);
  }

  @Input
  protected List<String> getSetting() throws IOException {
    return new CheckSetting(top().toPath(), modules(), options()).lines(getSources().getFiles());
  }

  /** With {@code since}, the verdict also depends on where that ref points. */
  static boolean needsNoHistory(Task check) {
    return ((CheckTask) check).getSince().getOrElse("").isBlank();
  }

  @Override
  protected Goal goal() {
    return new Goal.Check(getFailOn().get(), getFailOnViolation().get(), reports(), false);
  }

  @Override
  protected LogLevel plainLevel() {
    return LogLevel.LIFECYCLE;
  }

  /** Files that are known only once the projects have been described. */
  private FileCollection described(Function<BuildModule, List<File>> files) {
    return getObjects()
        .fileCollection()
        .from(
            getDescriptions()
                .getElements()
                .map(
                    descriptions ->
                        descriptions.stream()
                            .map(
                                it ->
                                    files.apply(ObjectFile.read(it.getAsFile(), BuildModule.class)))
                            .toList()));
  }
}
