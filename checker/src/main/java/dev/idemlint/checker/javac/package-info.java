/** Lowers the trees that javac has attributed. */
package dev.idemlint.checker.javac;
