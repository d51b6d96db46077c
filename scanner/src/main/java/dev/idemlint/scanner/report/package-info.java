/** Turns a run's result into text, and into the formats that other tools read. */
package dev.idemlint.scanner.report;
