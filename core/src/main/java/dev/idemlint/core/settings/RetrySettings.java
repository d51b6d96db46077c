package dev.idemlint.core.settings;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What configuration says of a retry, in all profiles but those for trials. Null means that it says
 * nothing, so that the code decides.
 *
 * @param retryOn the exceptions that some profile retries; empty if one retries anything
 * @param abortOn the exceptions that no profile retries
 */
public record RetrySettings(
    @Nullable Boolean on, @Nullable List<String> retryOn, @Nullable List<String> abortOn) {
  static final RetrySettings SILENT = new RetrySettings(null, null, null);
}
