/** A rough outline of Java or Kotlin text, for questions that need no parser and no types. */
package dev.idemlint.core.outline;
