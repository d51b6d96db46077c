/** Finds the Java methods and subtypes that may matter, by words alone. */
package dev.idemlint.scanner.source.search;
