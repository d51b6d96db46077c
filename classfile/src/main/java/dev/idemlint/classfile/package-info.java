/** Class files and jars as a program. */
package dev.idemlint.classfile;
