/**
 * What Kotlin files declare, as the JVM would have it, and what the names in declarations mean. A
 * file is parsed when something first leads into it.
 */
package dev.idemlint.scanner.kotlin.declare;
