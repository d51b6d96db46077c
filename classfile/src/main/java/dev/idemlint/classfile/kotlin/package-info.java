/** Undoes what the Kotlin compiler adds to bytecode. */
package dev.idemlint.classfile.kotlin;
