package dev.idemlint.maven;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.SourceKind;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import java.nio.file.Path;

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

  /** Whether a problem matters, and is not one that building the remaining modules may end. */
  boolean isLasting(Problem problem) {
    return problem.matters()
        && (!early
            || (problem.path().endsWith(".java")
                && SourceKind.ofFile(Path.of(problem.path())) == SourceKind.MAIN));
  }
}
