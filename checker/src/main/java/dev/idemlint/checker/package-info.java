/** The check of one compilation, and the javac plugin that shows it. */
package dev.idemlint.checker;
