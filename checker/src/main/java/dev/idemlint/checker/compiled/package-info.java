/** The class files around a compilation. */
package dev.idemlint.checker.compiled;
