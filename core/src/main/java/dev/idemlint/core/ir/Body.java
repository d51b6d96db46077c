package dev.idemlint.core.ir;

import java.util.List;

/**
 * A method's code. Block 0 is the entry. Variables are numbered from 0 and may be assigned many
 * times: first {@code this} unless the method is static, then one for each parameter.
 */
public record Body(List<Block> blocks, int variables) {}
