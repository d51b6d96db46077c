/** Finds the source files of either language that have a word or a text, without parsing any. */
package dev.idemlint.scanner.source.index;
