package dev.idemlint.gate.api;

import java.io.File;
import java.io.Serializable;
import java.util.List;

/**
 * One run of the gate over a whole build.
 *
 * @param top the folder that the reports' paths start at
 */
public record GateRequest(
    BuildTool tool, File top, List<BuildModule> modules, GateOptions options, Goal goal)
    implements Serializable {}
