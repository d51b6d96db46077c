package dev.idemlint.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import org.assertj.core.api.AbstractStringAssert;

/** How a command ended. Each check of the status goes on to check the log. */
record Build(int status, String log) {
  AbstractStringAssert<?> passes() {
    assertThat(status).withFailMessage("The build failed:%n%s", log).isZero();
    return assertThat(log);
  }

  AbstractStringAssert<?> fails() {
    assertThat(status).withFailMessage("The build passed:%n%s", log).isNotZero();
    return assertThat(log);
  }
}
