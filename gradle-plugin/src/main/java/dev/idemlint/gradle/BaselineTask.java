package dev.idemlint.gradle;

import dev.idemlint.gate.api.Goal;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.UntrackedTask;
import org.gradle.api.tasks.options.Option;

/** {@code idemlintBaseline}. */
@UntrackedTask(because = "It changes a file of the project")
public abstract class BaselineTask extends GateTask {
  @Internal
  @Option(option = "prune", description = "Only drops the entries of faults that are gone.")
  public abstract Property<Boolean> getPrune();

  @Override
  protected Goal goal() {
    return new Goal.Accept(getPrune().getOrElse(false));
  }
}
