package dev.idemlint.gate.api;

import java.io.File;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The options of every goal. One that is null is as {@code idemlint.toml} has it.
 *
 * @param configFile the configuration of all files, in place of the one nearest to each
 */
public record GateOptions(
    @Nullable Boolean includeTests, @Nullable File baseline, @Nullable File configFile)
    implements Serializable {}
