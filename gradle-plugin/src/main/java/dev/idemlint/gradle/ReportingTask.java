package dev.idemlint.gradle;

import dev.idemlint.gate.api.Goal;
import java.util.ArrayList;
import java.util.List;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.work.DisableCachingByDefault;

/** A task that writes its result to files. */
@DisableCachingByDefault(because = "Each subclass decides")
public abstract class ReportingTask extends GateTask {
  @Input
  public abstract ListProperty<String> getFormat();

  @OutputDirectory
  public abstract DirectoryProperty getOutputDirectory();

  /** The text report is always among them, since a task that is up to date logs nothing. */
  protected Goal.Reports reports() {
    List<String> formats = new ArrayList<>(getFormat().get());
    formats.add("text");
    return new Goal.Reports(formats, getOutputDirectory().get().getAsFile());
  }
}
