/**
 * Questions about the program that need no values: its hierarchy, its annotations and what they
 * declare.
 */
package dev.idemlint.core.program;
