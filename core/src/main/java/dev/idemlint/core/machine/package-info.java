/**
 * The state of one analysis of one method: where it stands, what its path has written and learnt,
 * and which calls it has left out. The interpreter and the library models both work on it.
 */
package dev.idemlint.core.machine;
