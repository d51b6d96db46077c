/**
 * The Gradle plugin. A task in each project describes that project to a file, and a task in the
 * root project hands all descriptions to the gate, which runs in a JVM of its own.
 */
package dev.idemlint.gradle;
