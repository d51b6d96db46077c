/** The Maven plugin: describes the reactor to the gate, once for the whole build. */
package dev.idemlint.maven;
