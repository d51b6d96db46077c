/**
 * What a build tool tells the gate, and what it gets back. These types need no more than the core
 * module, and are serializable, since Gradle runs the gate in another JVM.
 */
package dev.idemlint.gate.api;
