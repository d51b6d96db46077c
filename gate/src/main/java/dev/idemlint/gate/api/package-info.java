/**
 * What a build tool tells the gate, and what it gets back. These types need nothing but the JDK and
 * are serializable, since Gradle runs the gate in another JVM.
 */
package dev.idemlint.gate.api;
