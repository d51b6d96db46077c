package dev.idemlint.core.finding;

import java.util.List;

/** All that the engine found, sorted by place, before severities and suppressions are applied. */
public record Analysis(
    List<Finding> findings, List<PaymentWrite> paymentWrites, List<Problem> problems) {}
