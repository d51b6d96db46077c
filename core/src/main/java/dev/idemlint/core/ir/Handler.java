package dev.idemlint.core.ir;

import java.util.List;

/**
 * An exception edge.
 *
 * @param types the types caught; empty for {@code finally}, whose copy of the code throws again
 * @param variable receives the exception
 */
public record Handler(List<String> types, int variable, int target) {}
