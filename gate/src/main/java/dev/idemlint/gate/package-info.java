/**
 * The gate: what the Maven and Gradle plugins do once they have described a build. {@link
 * dev.idemlint.gate.Gate} takes a request and gives the lines to log and a verdict.
 */
package dev.idemlint.gate;
