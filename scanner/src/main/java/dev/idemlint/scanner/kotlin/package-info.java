/**
 * Kotlin sources as a program, with no build and no class path. This package searches, {@code
 * declare} knows the declarations, and {@code lower} turns bodies into IR.
 */
package dev.idemlint.scanner.kotlin;
