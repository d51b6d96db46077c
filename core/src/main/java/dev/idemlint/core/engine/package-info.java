/** Keeps the summaries, analyses what is missing, unrolls cycles, and reuses work between edits. */
package dev.idemlint.core.engine;
