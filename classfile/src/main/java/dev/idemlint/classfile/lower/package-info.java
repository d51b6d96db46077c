/** Lowers bytecode to the engine's instructions. */
package dev.idemlint.classfile.lower;
