package dev.idemlint.gradle;

import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/** The root project's {@code idemlint} block, which also has the options of the whole build. */
public interface BuildExtension extends ProjectExtension {
  /** The lowest severity that fails the build: error or warning. */
  Property<String> getFailOn();

  /** If false, findings are only logged. Code that could not be analysed still fails the build. */
  Property<Boolean> getFailOnViolation();

  /** Whether test sources are checked too. By default as in idemlint.toml, or else not. */
  Property<Boolean> getIncludeTests();

  /** The reports to write beside the text report. */
  ListProperty<String> getFormat();

  /** Where the reports go, in a folder for each task. */
  DirectoryProperty getOutputDirectory();

  /** The file of findings that are accepted for now. By default as in idemlint.toml. */
  RegularFileProperty getBaseline();

  /** The configuration. By default the idemlint.toml nearest to each file. */
  RegularFileProperty getConfigFile();

  /** A Git ref. Only what has come in since the merge base with it is reported. */
  Property<String> getSince();
}
