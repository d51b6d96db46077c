package dev.idemlint.gradle;

import dev.idemlint.gate.api.BuildModule;
import dev.idemlint.gate.api.ModuleOptions;
import dev.idemlint.gate.api.ObjectFile;
import java.io.File;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.ProjectLayout;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/** Writes down a project's roots and class path. Only its own tasks may resolve that class path. */
@DisableCachingByDefault(because = "The description holds this machine's paths")
@SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements those methods.
public abstract class DescribeTask extends DefaultTask {
  static final String NAME = "idemlintDescribe";

  @Internal
  public abstract Property<Boolean> getSkip();

  @Internal
  public abstract ListProperty<String> getIncludes();

  @Internal
  public abstract ListProperty<String> getExcludes();

  @Internal
  public abstract Property<String> getEncoding();

  @Internal
  public abstract ConfigurableFileCollection getRoots();

  @Internal
  public abstract ConfigurableFileCollection getTestRoots();

  @InputFiles
  @PathSensitive(PathSensitivity.ABSOLUTE)
  public abstract ConfigurableFileCollection getClassPath();

  @OutputFile
  public abstract RegularFileProperty getDescriptionFile();

  @Inject
  protected abstract ProjectLayout getLayout();

  /** All that is written, and not the sources' content, decides whether to write it again. */
  @Input
  protected String getContent() {
    return module().toString();
  }

  @TaskAction
  protected void describe() {
    ObjectFile.write(getDescriptionFile().get().getAsFile(), module());
  }

  private BuildModule module() {
    File folder = getLayout().getProjectDirectory().getAsFile();
    return new BuildModule(
        folder,
        getEncoding().get(),
        List.copyOf(getRoots().getFiles()),
        List.copyOf(getTestRoots().getFiles()),
        List.copyOf(getClassPath().getFiles()),
        new ModuleOptions(
            getSkip().get(), List.copyOf(getIncludes().get()), List.copyOf(getExcludes().get())),
        true);
  }
}
