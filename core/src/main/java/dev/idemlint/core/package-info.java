/** The engine. {@link dev.idemlint.core.Analyzer} takes a front end's program and analyses it. */
package dev.idemlint.core;
