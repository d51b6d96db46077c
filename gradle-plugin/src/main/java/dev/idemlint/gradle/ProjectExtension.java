package dev.idemlint.gradle;

import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/** A project's {@code idemlint} block. What it leaves out is as in its parent project. */
public interface ProjectExtension {
  /** Gives this project no findings. Values are still followed through it. */
  Property<Boolean> getSkip();

  /** Ant patterns for the files that get findings, relative to a source root or to the project. */
  ListProperty<String> getIncludes();

  /** Ant patterns for the files that get no findings. */
  ListProperty<String> getExcludes();
}
