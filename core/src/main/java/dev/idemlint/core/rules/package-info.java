/**
 * Judges what one analysis of a method has seen. A rule reads {@link
 * dev.idemlint.core.rules.Evidence} and gives faults; it changes nothing and asks for nothing.
 * {@link dev.idemlint.core.rules.FindingMerger} then weighs the judgements of all methods.
 */
package dev.idemlint.core.rules;
