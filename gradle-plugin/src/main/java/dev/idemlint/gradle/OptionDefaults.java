package dev.idemlint.gradle;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.gradle.api.InvalidUserDataException;
import org.gradle.api.Project;
import org.gradle.api.file.Directory;
import org.gradle.api.provider.Provider;

/** Gives each option that a script leaves out the value of its {@code idemlint.*} property. */
record OptionDefaults(Project root) {
  void applyTo(BuildExtension options) {
    Directory top = root.getLayout().getProjectDirectory();
    options.getSkip().convention(flag("skip").orElse(false));
    options.getIncludes().convention(list("includes"));
    options.getExcludes().convention(list("excludes"));
    options.getFailOn().convention(text("failOn").orElse("error"));
    options.getFailOnViolation().convention(flag("failOnViolation").orElse(true));
    options.getIncludeTests().convention(flag("includeTests"));
    options.getSince().convention(text("since"));
    options.getFormat().convention(list("format"));
    options.getBaseline().convention(top.file(text("baseline")));
    options.getConfigFile().convention(top.file(text("configFile")));
    options
        .getOutputDirectory()
        .convention(
            top.dir(text("outputDirectory"))
                .orElse(root.getLayout().getBuildDirectory().dir("reports/idemlint")));
  }

  static void inherit(ProjectExtension options, ProjectExtension parent) {
    options.getSkip().convention(parent.getSkip());
    options.getIncludes().convention(parent.getIncludes());
    options.getExcludes().convention(parent.getExcludes());
  }

  private Provider<String> property(String option) {
    return root.getProviders().gradleProperty("idemlint." + option);
  }

  /** An empty value, as an unset variable in CI gives, is no value. */
  private Provider<String> text(String option) {
    return property(option).filter(value -> !value.isBlank()).map(String::strip);
  }

  private Provider<List<String>> list(String option) {
    // The configuration cache of Gradle 8 cannot load what List.of makes.
    return text(option).map(Collections::singletonList).orElse(Collections.emptyList());
  }

  private Provider<Boolean> flag(String option) {
    return property(option)
        .map(
            value ->
                switch (value.strip().toLowerCase(Locale.ROOT)) {
                  case "", "true" -> true;
                  case "false" -> false;
                  default ->
                      throw new InvalidUserDataException(
                          "idemlint.%s is '%s', but must be true or false."
                              .formatted(option, value));
                });
  }
}
