package dev.idemlint.scanner;

import dev.idemlint.core.finding.PaymentWrite;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a result that shows only a change stands to the code before it.
 *
 * @param ref as the user wrote it
 * @param olderFindings how many findings are left out since they were there before
 * @param unchangedPayments how many payments are left out, which only an audit does
 * @param altered for each payment that is not new, what it was; null unless payments are compared
 */
public record Comparison(
    String ref,
    int olderFindings,
    int unchangedPayments,
    @Nullable Map<PaymentWrite, PaymentWrite> altered) {}
