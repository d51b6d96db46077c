/** The {@code idemlint} command. */
package dev.idemlint.cli;
