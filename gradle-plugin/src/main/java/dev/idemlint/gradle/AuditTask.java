package dev.idemlint.gradle;

import dev.idemlint.gate.api.Goal;
import org.gradle.api.tasks.UntrackedTask;

/** {@code idemlintAudit}. */
@UntrackedTask(because = "It prints the audit each time")
public abstract class AuditTask extends ReportingTask {
  @Override
  protected Goal goal() {
    return new Goal.Audit(reports());
  }
}
