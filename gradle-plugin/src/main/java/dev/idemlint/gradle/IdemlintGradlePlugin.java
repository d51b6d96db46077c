package dev.idemlint.gradle;

import org.gradle.api.InvalidUserCodeException;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.tasks.TaskContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.language.base.plugins.LifecycleBasePlugin;

/** Checks all projects of a build as one program, as part of {@code check}. */
public final class IdemlintGradlePlugin implements Plugin<Project> {
  private static final String ID = "dev.idemlint";
  private static final String EXTENSION = "idemlint";

  @Override
  public void apply(Project root) {
    if (root.getParent() != null) {
      requireInRoot(root);
      return;
    }
    BuildExtension options = root.getExtensions().create(EXTENSION, BuildExtension.class);
    new OptionDefaults(root).applyTo(options);
    root.getTasks().withType(GateTask.class).configureEach(task -> share(options, task));
    cover(root, options, registerTasks(root.getTasks(), options));
  }

  private static void requireInRoot(Project project) {
    if (!project.getRootProject().getPluginManager().hasPlugin(ID)) {
      throw new InvalidUserCodeException(
          "Apply %s to the root project, not to %s: it checks all projects as one program."
              .formatted(ID, project.getPath()));
    }
  }

  private static void share(BuildExtension options, GateTask task) {
    task.setGroup(LifecycleBasePlugin.VERIFICATION_GROUP);
    task.getIncludeTests().convention(options.getIncludeTests());
    task.getSince().convention(options.getSince());
    task.getBaseline().convention(options.getBaseline());
    task.getConfigFile().convention(options.getConfigFile());
  }

  private static TaskProvider<CheckTask> registerTasks(
      TaskContainer tasks, BuildExtension options) {
    TaskProvider<FixTask> fix =
        tasks.register(
            "idemlintFix",
            FixTask.class,
            task -> task.setDescription("Applies the safe fixes, and lists what is left."));
    TaskProvider<BaselineTask> baseline =
        tasks.register(
            "idemlintBaseline",
            BaselineTask.class,
            task -> {
              task.setDescription("Accepts today's findings, so that only new ones fail.");
              task.mustRunAfter(fix);
            });
    tasks.register(
        "idemlintAudit",
        AuditTask.class,
        task -> {
          task.setDescription("Lists every payment write, with where its key comes from.");
          report(options, task, "audit");
          task.mustRunAfter(fix);
        });
    return tasks.register(
        "idemlintCheck",
        CheckTask.class,
        task -> {
          task.setDescription("Fails when a retry can charge a customer twice.");
          report(options, task, "check");
          task.getFailOn().convention(options.getFailOn());
          task.getFailOnViolation().convention(options.getFailOnViolation());
          task.mustRunAfter(fix, baseline);
          task.getOutputs().upToDateWhen(CheckTask::needsNoHistory);
          task.getOutputs().cacheIf("Git's history is not an input", CheckTask::needsNoHistory);
        });
  }

  private static void report(BuildExtension options, ReportingTask task, String folder) {
    task.getFormat().convention(options.getFormat());
    task.getOutputDirectory().convention(options.getOutputDirectory().dir(folder));
  }

  /** Makes a project and those below it part of the program. */
  private static void cover(
      Project project, ProjectExtension options, TaskProvider<CheckTask> check) {
    TaskProvider<DescribeTask> describe =
        project
            .getTasks()
            .register(
                DescribeTask.NAME,
                DescribeTask.class,
                task -> new ProjectSources(project).describe(task, options));
    project
        .getRootProject()
        .getTasks()
        .withType(GateTask.class)
        .configureEach(
            task -> {
              // Only a task's path has its project configured under --configure-on-demand.
              task.dependsOn(project.absoluteProjectPath(DescribeTask.NAME));
              task.getDescriptions().from(describe.flatMap(DescribeTask::getDescriptionFile));
            });
    project
        .getTasks()
        .named(LifecycleBasePlugin.CHECK_TASK_NAME::equals)
        .configureEach(task -> task.dependsOn(check));
    for (Project child : project.getChildProjects().values()) {
      ProjectExtension own = child.getExtensions().create(EXTENSION, ProjectExtension.class);
      OptionDefaults.inherit(own, options);
      cover(child, own, check);
    }
  }
}
