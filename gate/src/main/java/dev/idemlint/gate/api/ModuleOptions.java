package dev.idemlint.gate.api;

import java.io.Serializable;
import java.util.List;

/**
 * Which of a module's files get findings. Values are followed through all of them.
 *
 * @param includes Ant patterns, relative to a source root or to the module; an element may hold
 *     several, separated by commas
 * @param excludes the same
 */
public record ModuleOptions(boolean skip, List<String> includes, List<String> excludes)
    implements Serializable {}
