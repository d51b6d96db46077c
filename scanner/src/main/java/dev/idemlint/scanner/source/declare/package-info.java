/** What Java files declare, with what a compiler adds, and what the names in them mean. */
package dev.idemlint.scanner.source.declare;
