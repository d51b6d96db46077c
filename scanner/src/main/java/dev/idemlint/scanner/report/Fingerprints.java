package dev.idemlint.scanner.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.scanner.Sources;
import dev.idemlint.scanner.baseline.Snapshot;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Names by which a code host follows remarks across commits: unique, and free of line numbers. */
final class Fingerprints {
  private final Snapshot code;
  private final ReportOptions options;
  private final Map<String, Integer> copies = new HashMap<>();

  Fingerprints(Sources sources, ReportOptions options) {
    this.code = new Snapshot(sources::text);
    this.options = options;
  }

  /** Call it once for each remark, in the report's order. */
  String next(Remark remark) {
    String identity = remark.name() + "\n" + options.path(remark.place().path());
    Finding finding = remark.finding();
    if (finding != null) {
      identity += "\n" + finding.member() + "\n" + code.plainCode(finding.place());
    }
    String numbered = identity + "\n" + copies.merge(identity, 1, Integer::sum);
    return UUID.nameUUIDFromBytes(numbered.getBytes(UTF_8)).toString().replace("-", "");
  }
}
