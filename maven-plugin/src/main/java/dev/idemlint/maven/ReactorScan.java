package dev.idemlint.maven;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;

/**
 * An analysis of the reactor that is ready to run.
 *
 * @param early whether some modules have yet to be built, so that another analysis will follow
 */
record ReactorScan(Reactor reactor, ReactorProgram program, ScanRequest request, boolean early) {
  /** What concerns the modules that this run answers for. */
  ScanResult ofSelection() throws ConfigurationException {
    return program.narrow(Scanner.scan(request), reactor.selected());
  }
}
