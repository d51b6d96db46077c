package dev.idemlint.scanner.report;

import dev.idemlint.core.catalogue.Spelling;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.Comparison;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.baseline.StaleEntry;
import java.util.Map;

/** idemlint's own JSON. Later releases may add fields, but keep those that are there. */
final class JsonReport {
  private final ReportOptions options;

  private JsonReport(ReportOptions options) {
    this.options = options;
  }

  static String findings(ScanResult result, ReportOptions options) {
    JsonReport report = new JsonReport(options);
    return Json.document(
        head(result)
            .with(
                "counts",
                Json.of("errors", result.count(Severity.ERROR))
                    .with("warnings", result.count(Severity.WARNING))
                    .with("suppressed", result.suppressed())
                    .with("baselined", result.baselined().size())
                    .with("paymentWrites", result.paymentWrites().size()))
            .with("findings", result.findings(), report::finding)
            .with("problems", result.problems(), report::problem)
            .with(
                "unusedSuppressions",
                result.unusedSuppressions(),
                unused -> report.located(Json.of("name", unused.name()), unused.annotation()))
            .with("staleBaselineEntries", result.staleEntries(), report::staleEntry));
  }

  static String audit(ScanResult result, ReportOptions options) {
    JsonReport report = new JsonReport(options);
    return Json.document(
        head(result)
            .with(
                "paymentWrites",
                result.paymentWrites(),
                write -> report.paymentWrite(write, result))
            .with("problems", result.problems(), report::problem));
  }

  private static Json head(ScanResult result) {
    Json json = Json.of("files", result.files()).with("complete", result.isComplete());
    Comparison comparison = result.comparison();
    return comparison == null ? json : json.with("since", comparison.ref());
  }

  private Json finding(Reported reported) {
    Finding finding = reported.finding();
    Json json = Json.of("rule", finding.rule().id()).with("severity", reported.severity().label());
    return located(json, finding.place())
        .with("endLine", finding.place().endLine())
        .with("endColumn", Math.max(1, finding.place().endColumn()))
        .with("member", finding.member())
        .with("message", finding.message() + " " + finding.remedy())
        .with("remedy", finding.remedy())
        .with("link", finding.rule().link())
        .with("trace", finding.trace(), this::step);
  }

  private Json paymentWrite(PaymentWrite write, ScanResult result) {
    Json json =
        located(new Json(), write.place())
            .with("member", write.member())
            .with("provider", write.provider())
            .with("operation", write.operation())
            .with("inferred", write.inferred())
            .with("key", Spelling.of(write.key()))
            .with("reason", write.reason())
            .with("claim", write.claim())
            .with("repeatedBy", write.repeatedBy(), this::step)
            .with("trace", write.trace(), this::step);
    Map<PaymentWrite, PaymentWrite> altered = result.alteredPayments();
    return altered == null
        ? json
        : json.with("change", altered.containsKey(write) ? "altered" : "added");
  }

  private Json step(Step step) {
    return located(new Json(), step.place()).with("message", step.message());
  }

  private Json problem(Problem problem) {
    return Json.of("path", options.path(problem.path()))
        .with("message", problem.message())
        .with("matters", problem.matters());
  }

  private Json staleEntry(StaleEntry entry) {
    return Json.of("rule", entry.fault().rule())
        .with("path", options.path(entry.fault().path()))
        .with("member", entry.fault().member())
        .with("count", entry.count());
  }

  private Json located(Json json, Place place) {
    return json.with("path", options.path(place.path()))
        .with("line", place.line())
        .with("column", Math.max(1, place.column()));
  }
}
