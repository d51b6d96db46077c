/** Finds class files in folders and jars, and reads their constant pools. */
package dev.idemlint.classfile.store;
