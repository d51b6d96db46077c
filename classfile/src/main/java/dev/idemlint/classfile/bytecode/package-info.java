/** Reads bytecode, and undoes what compilers add to it. */
package dev.idemlint.classfile.bytecode;
