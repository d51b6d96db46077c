package dev.idemlint.hosts;

import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Stops the tests' daemon after the last of them. It has a Gradle home of its own. */
final class GradleDaemon implements BeforeEachCallback {
  @Override
  public void beforeEach(ExtensionContext context) {
    Tool gradle = Tool.gradle();
    AutoCloseable stop = () -> new Project(Tool.REPOSITORY).run(gradle, "gradle --stop").passes();
    context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).put(GradleDaemon.class, stop);
  }
}
