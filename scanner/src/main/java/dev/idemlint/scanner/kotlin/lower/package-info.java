/**
 * Kotlin bodies to IR, in the form that compiled Kotlin has: inline functions and default arguments
 * stand at their calls, and properties are fields and accessors. Types are inferred on the way.
 */
package dev.idemlint.scanner.kotlin.lower;
