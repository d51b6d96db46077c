/** Types and their members, as Java and Kotlin sources both see them. */
package dev.idemlint.scanner.source.resolve;
