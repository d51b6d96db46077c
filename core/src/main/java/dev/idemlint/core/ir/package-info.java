/**
 * The intermediate form into which every front end lowers its code, and the {@code Program} that it
 * offers the engine.
 */
package dev.idemlint.core.ir;
