package dev.idemlint.scanner.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.idemlint.core.config.Configuration;
import dev.idemlint.core.finding.KeyStatus;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.scanner.MadeUpRun;
import dev.idemlint.scanner.Root;
import dev.idemlint.scanner.ScanRequest;
import dev.idemlint.scanner.ScanResult;
import dev.idemlint.scanner.Scanner;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class MachineReportsTest {
  private static final Path TOP = Path.of("shop").toAbsolutePath();
  private static final String FILE = "billing/a b,50%/Pay&Go.java";
  private static final String MESSAGE = "`\"<b>\" & 100%\n::error::\u0001` is made again.";
  private static final String SOURCE = "@Retry\n  a = next();\n  b = next();\n";

  @Test
  void jsonHasPathsFromTheWorkingFolder() throws IOException {
    JsonNode report = json(Format.JSON, run(SOURCE));

    assertThat(report.get("files").asInt()).isEqualTo(1);
    JsonNode finding = report.at("/findings/1");
    assertThat(finding.get("rule").asText()).isEqualTo("UnstableKeyInRetry");
    assertThat(finding.get("severity").asText()).isEqualTo("error");
    assertThat(finding.get("path").asText()).isEqualTo("a b,50%/Pay&Go.java");
    assertThat(finding.get("line").asInt()).isEqualTo(3);
    assertThat(finding.get("column").asInt()).isEqualTo(7);
    assertThat(finding.get("message").asText()).isEqualTo(MESSAGE + " Make it once.");
    assertThat(finding.at("/trace/0/line").asInt()).isEqualTo(1);
  }

  @Test
  void theAuditsJsonSaysWhereEachKeyComesFrom() throws IOException {
    MadeUpRun run = run(SOURCE).write(KeyStatus.UNKNOWN, "next()", "from a repository");

    JsonNode write =
        new ObjectMapper()
            .readTree(Format.JSON.renderAudit(run.result(), ReportOptions.plain(TOP)))
            .at("/paymentWrites/0");

    assertThat(write.get("key").asText()).isEqualTo("unknown");
    assertThat(write.get("reason").asText()).isEqualTo("from a repository");
    assertThat(write.at("/repeatedBy/0/message").asText()).isEqualTo("this repeats");
  }

  @Test
  void sarifFollowsItsSchemaAndHasFlowsAndRuleHelp() throws IOException {
    JsonNode report = json(Format.SARIF, run(SOURCE).problem("../Elsewhere.java", true));

    assertValidSarif(report);
    JsonNode result = report.at("/runs/0/results/0");
    JsonNode location = result.at("/locations/0/physicalLocation");
    assertThat(URI.create(location.at("/artifactLocation/uri").asText())).hasPath(FILE);
    assertThat(location.at("/region/endColumn").asInt()).isEqualTo(13);
    assertThat(result.at("/codeFlows/0/threadFlows/0/locations")).hasSize(2);
    JsonNode rule = report.at("/runs/0/tool/driver/rules").get(result.get("ruleIndex").asInt());
    assertThat(rule.at("/help/markdown").asText()).startsWith("## UnstableKeyInRetry\n");
    assertThat(report.at("/runs/0/invocations/0/executionSuccessful").asBoolean(true)).isFalse();
  }

  @Test
  void aSarifFixGivesItsEditsAsRegions(@TempDir Path folder) throws Exception {
    Files.writeString(
        folder.resolve("Pay.java"),
        """
        class Pay {
          @Timeout
          @Retry(maxRetries = 2)
          void pay(ChargeCreateParams params, RequestOptions options) {
            Charge.create(params, options);
          }
        }
        """);
    ScanResult result =
        Scanner.scan(ScanRequest.of(List.of(Root.named(folder)), Configuration.DEFAULTS));

    JsonNode report =
        new ObjectMapper().readTree(Format.SARIF.render(result, ReportOptions.plain(folder)));

    assertValidSarif(report);
    JsonNode edits = report.at("/runs/0/results/0/fixes/0/artifactChanges/0/replacements");
    JsonNode edit = edits.get(edits.size() - 1);
    assertThat(edit.at("/insertedContent/text").asText())
        .contains("abortOn = ", "TimeoutException.class");
    assertThat(edit.get("deletedRegion"))
        .hasToString("{\"startLine\":3,\"endLine\":3,\"startColumn\":24,\"endColumn\":24}");
  }

  @Test
  void gitLabFingerprintsAreUniqueAndOutliveMovedLines() throws IOException {
    JsonNode before = json(Format.GITLAB, run(SOURCE));
    JsonNode after = json(Format.GITLAB, run("\n\n" + SOURCE));

    assertThat(before.at("/0/location/path").asText()).isEqualTo(FILE);
    assertThat(after.at("/0/location/lines/begin").asInt()).isEqualTo(4);
    assertThat(before.findValuesAsText("fingerprint"))
        .hasSize(2)
        .doesNotHaveDuplicates()
        .isEqualTo(after.findValuesAsText("fingerprint"));
  }

  @Test
  void gitHubGetsOneEscapedCommandForEachFinding() {
    assertThat(render(Format.GITHUB, run(SOURCE)).lines())
        .hasSize(2)
        .first()
        .asString()
        .startsWith(
            "::error title=UnstableKeyInRetry,file=billing/a b%2C50%25/Pay&Go.java,"
                + "line=2,endLine=2,col=7,endColumn=13::")
        .contains("100%25 ::error::");
  }

  @Test
  void checkstyleIsWellFormedWhateverTheCodeHolds() throws Exception {
    Document xml =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(render(Format.CHECKSTYLE, run(SOURCE)))));

    assertThat(((Element) xml.getElementsByTagName("file").item(0)).getAttribute("name"))
        .isEqualTo(FILE);
    Element error = (Element) xml.getElementsByTagName("error").item(1);
    assertThat(error.getAttribute("line")).isEqualTo("3");
    assertThat(error.getAttribute("message")).startsWith("`\"<b>\" & 100%");
  }

  @ParameterizedTest
  @EnumSource
  void noFormatLooksCleanAfterAnIncompleteRun(Format format) {
    assertThat(render(format, run("").problem("billing/Broken.java", true)))
        .contains("Broken.java", "cannot be parsed");
  }

  private static void assertValidSarif(JsonNode report) throws IOException {
    try (InputStream schema =
        MachineReportsTest.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      SchemaRegistry registry = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
      assertThat(registry.getSchema(schema).validate(report)).isEmpty();
    }
  }

  private static MadeUpRun run(String source) {
    return new MadeUpRun(TOP, FILE, source).finding(Rule.UNSTABLE_KEY_IN_RETRY, "next()", MESSAGE);
  }

  private static String render(Format format, MadeUpRun run) {
    return format.render(run.result(), ReportOptions.plain(TOP.resolve("billing")));
  }

  private static JsonNode json(Format format, MadeUpRun run) throws IOException {
    return new ObjectMapper().readTree(render(format, run));
  }
}
