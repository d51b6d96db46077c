/**
 * Searches the program for the code that can lead to a payment, so that the rest is never parsed.
 */
package dev.idemlint.core.reach;
