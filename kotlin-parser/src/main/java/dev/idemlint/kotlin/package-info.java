/**
 * Kotlin text to a syntax tree. The build puts the parts of the Kotlin compiler that {@code
 * KotlinParser} can reach beside these classes, under another package name.
 */
package dev.idemlint.kotlin;
