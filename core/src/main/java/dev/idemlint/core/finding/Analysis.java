package dev.idemlint.core.finding;

import java.util.List;

/**
 * All that the engine found, sorted by place, before severities and suppressions are applied.
 *
 * @param work the instructions executed and values copied, by which tests measure how cost grows
 */
public record Analysis(
    List<Finding> findings, List<PaymentWrite> paymentWrites, List<Problem> problems, long work) {}
