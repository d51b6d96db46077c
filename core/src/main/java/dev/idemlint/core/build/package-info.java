/**
 * Builds the intermediate form from statements and expressions, for the front ends that read
 * source.
 */
package dev.idemlint.core.build;
