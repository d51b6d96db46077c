package dev.idemlint.gradle;

import dev.idemlint.gate.api.Goal;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** {@code idemlintFix}. */
@UntrackedTask(because = "It changes the project's sources")
public abstract class FixTask extends GateTask {
  @Internal
  @Option(option = "diff", description = "Shows the fixes as a diff, and changes no file.")
  public abstract Property<Boolean> getDiff();

  @Override
  protected Goal goal() {
    return new Goal.Fix(getDiff().getOrElse(false));
  }
}
