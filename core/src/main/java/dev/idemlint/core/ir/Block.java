package dev.idemlint.core.ir;

import java.util.List;

/**
 * Straight-line code.
 *
 * @param handlers where an exception from this block can go, innermost first
 * @param place where the block starts; for the head of a loop, the loop statement's first line
 */
public record Block(
    List<Instruction> instructions, Exit exit, List<Handler> handlers, Place place) {}
