package dev.idemlint.gate.api;

import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Configurations;
import java.io.File;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The options of every goal. One that the user has not set is null.
 *
 * @param configFile the configuration of all files, in place of the one nearest to each
 * @param since a Git ref, to report only what has come in since the merge base with it
 */
public record GateOptions(
    @Nullable Boolean includeTests,
    @Nullable File baseline,
    @Nullable File configFile,
    @Nullable String since)
    implements Serializable {

  /** Each file's configuration, with these options in place of what it says. */
  public Configurations configurations() throws ConfigurationException {
    Configurations found =
        configFile == null
            ? Configurations.nearest()
            : Configurations.only(Configuration.read(configFile.toPath()));
    return found.with(this::override);
  }

  private Configuration override(Configuration found) {
    Configuration tested = includeTests == null ? found : found.withTests(includeTests);
    return baseline == null ? tested : tested.withBaseline(baseline.toPath());
  }
}
