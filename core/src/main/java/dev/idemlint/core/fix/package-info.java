/** Turns the repair that a rule has found safe into edits of the source text. */
package dev.idemlint.core.fix;
