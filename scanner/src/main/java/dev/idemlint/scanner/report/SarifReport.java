package dev.idemlint.scanner.report;

import dev.idemlint.core.catalogue.Spelling;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.fix.Fix;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.Release;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.fix.SourceFixes;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** SARIF 2.1.0, within what GitHub's code scanning accepts. */
final class SarifReport {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  private static final List<Rule> RULES = List.of(Rule.values());

  private final ReportOptions options;
  private final Fingerprints fingerprints;
  private final SourceFixes fixes;

  private SarifReport(ScanResult result, ReportOptions options) {
    this.options = options;
    this.fingerprints = new Fingerprints(result.sources(), options);
    this.fixes = new SourceFixes(result.sources());
  }

  static String render(ScanResult result, ReportOptions options) {
    SarifReport report = new SarifReport(result, options);
    List<Json> results = new ArrayList<>();
    List<Json> notifications = new ArrayList<>();
    for (Remark remark : Remark.all(result)) {
      Finding finding = remark.finding();
      if (finding == null) {
        notifications.add(
            report.remark(Json.of("descriptor", Json.of("id", remark.name())), remark));
      } else {
        results.add(report.result(remark, finding));
      }
    }
    Json driver =
        Json.of("name", "idemlint")
            .with("semanticVersion", Release.current())
            .with("rules", RULES, SarifReport::rule);
    Json invocation =
        Json.of("executionSuccessful", result.isComplete())
            .with("toolExecutionNotifications", notifications);
    Json run =
        Json.of("tool", Json.of("driver", driver))
            .with("invocations", List.of(invocation))
            .with("columnKind", "utf16CodeUnits")
            .with("results", results);
    return Json.document(
        Json.of("$schema", SCHEMA).with("version", "2.1.0").with("runs", List.of(run)));
  }

  private static Json rule(Rule rule) {
    String manual =
        RuleManual.section(rule)
            + "\nMore: `idemlint explain "
            + rule.id()
            + "`, or `"
            + rule.link()
            + "`.\n";
    String level = rule.defaultSeverity().label();
    Json json = Json.of("id", rule.id()).with("name", rule.id());
    // SARIF takes only an absolute address, and the manual has none until a team publishes it.
    String address = System.getenv().getOrDefault("IDEMLINT_RULES_URL", "").strip();
    if (!address.isEmpty()) {
      json.with("helpUri", address + rule.link().substring(rule.link().indexOf('#')));
    }
    return json.with("shortDescription", Json.of("text", rule.summary()))
        .with("fullDescription", Json.of("text", rule.summary()))
        .with("help", Json.of("text", manual).with("markdown", manual))
        .with("defaultConfiguration", Json.of("level", level))
        .with(
            "properties",
            Json.of("tags", List.of("correctness", "payments"))
                .with("precision", "high")
                .with("problem.severity", level));
  }

  private Json result(Remark remark, Finding finding) {
    Json result = Json.of("ruleId", remark.name()).with("ruleIndex", RULES.indexOf(finding.rule()));
    // GitHub computes primaryLocationLineHash itself, and warns about any other value for it.
    remark(result, remark)
        .with("partialFingerprints", Json.of("idemlint/v1", fingerprints.next(remark)));
    if (!finding.trace().isEmpty()) {
      Json thread = new Json().with("locations", finding.trace(), this::step);
      result.with("codeFlows", List.of(Json.of("threadFlows", List.of(thread))));
    }
    fixes.fix(finding).ifPresent(fix -> result.with("fixes", List.of(fix(fix))));
    return result;
  }

  private Json fix(Fix fix) {
    Json change =
        Json.of("artifactLocation", artifact(fix.path()))
            .with(
                "replacements",
                fix.edits(),
                edit ->
                    Json.of("deletedRegion", region(fixes.place(fix, edit)))
                        .with("insertedContent", Json.of("text", edit.replacement())));
    return Json.of("description", message(fix.title())).with("artifactChanges", List.of(change));
  }

  private Json remark(Json json, Remark remark) {
    return json.with("level", Spelling.of(remark.level()))
        .with("message", message(remark.message()))
        .with("locations", List.of(location(remark.place())));
  }

  private Json step(Step step) {
    return Json.of("location", location(step.place()).with("message", message(step.message())));
  }

  private Json location(Place place) {
    Json physical = Json.of("artifactLocation", artifact(place.path()));
    if (place.line() > 0) {
      physical.with("region", region(place));
    }
    return Json.of("physicalLocation", physical);
  }

  private Json artifact(String absolute) {
    String path = options.path(absolute);
    String uri =
        URLEncoder.encode(path, StandardCharsets.UTF_8).replace("+", "%20").replace("%2F", "/");
    if (path.startsWith("/")) {
      return Json.of("uri", "file://" + uri);
    }
    return Json.of("uri", path.startsWith(":/", 1) ? "file:///" + uri.replace("%3A", ":") : uri);
  }

  private static Json region(Place place) {
    Json region = Json.of("startLine", place.line()).with("endLine", place.endLine());
    return place.column() == 0
        ? region
        : region.with("startColumn", place.column()).with("endColumn", place.endColumn());
  }

  /** In SARIF's plain text, square brackets make links. */
  private static Json message(String text) {
    return Json.of("text", text.replace("[", "\\[").replace("]", "\\]"));
  }
}
