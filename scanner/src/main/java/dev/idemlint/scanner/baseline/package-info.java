/**
 * What makes a fault the same one in two versions of the code, and the files that accept faults.
 */
package dev.idemlint.scanner.baseline;
