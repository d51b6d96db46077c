/** The code as it was at an earlier commit, read through the {@code git} command. */
package dev.idemlint.scanner.history;
