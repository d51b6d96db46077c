package dev.idemlint.scanner.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.idemlint.core.finding.KeyStatus;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.scanner.MadeUpRun;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The page in a real browser. It needs {@code chromium} and {@code chromedriver} on the path. */
class HtmlReportTest {
  private static final String MARKUP = "</pre><script>document.title='run'</script><img src=x>";
  private static final String SOURCE =
      "@Retry\n  a = next(\""
          + MARKUP
          + "\");\n  b = \"é\" + now(); // "
          + "long ".repeat(40)
          + "\n";

  @TempDir static Path top;
  private static ChromeDriver browser;

  @BeforeAll
  static void startBrowser() {
    Optional<File> chromium = onPath("chromium");
    Optional<File> driver = onPath("chromedriver");
    assumeTrue("true".equals(System.getenv("CI")) || (chromium.isPresent() && driver.isPresent()));
    ChromeOptions options = new ChromeOptions().setBinary(chromium.orElseThrow());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox");
    }
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.orElseThrow()).build(),
            options);
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void openPage() throws IOException {
    MadeUpRun run =
        new MadeUpRun(top, "src/main/java/com/example/shop/billing/renewals/Pay.java", SOURCE)
            .finding(
                Rule.UNSTABLE_KEY_IN_RETRY, "next(\"" + MARKUP + "\")", "`" + MARKUP + "` is new.")
            .finding(Rule.UNSTABLE_KEY_IN_BATCH, "now()", "It is new.")
            .write(KeyStatus.FRESH, "now()", MARKUP)
            .problem("Broken.java", true);
    Path page = top.resolve("report.html");
    Files.writeString(page, Format.HTML.render(run.result(), ReportOptions.plain(top)));
    browser.get(page.toUri().toString());
  }

  @Test
  void showsEachFindingsPathThroughTheSource() {
    assertThat(texts("#finding-2 .trace mark")).containsExactly("@Retry", "now()");
    assertThat(texts("#finding-2 > pre").get(0)).contains("b = \"é\" + now();");
    assertThat(texts("#notes li").get(0)).contains("Broken.java", "cannot be parsed");
  }

  @Test
  void sourceTextStaysText() {
    assertThat(browser.getTitle()).isEqualTo("idemlint report");
    assertThat(texts("script, img, link, [src]")).isEmpty();
    assertThat(texts("#finding-1 > pre mark").get(0)).contains(MARKUP);
    assertThat(texts("tbody td")).contains("fresh", MARKUP);
  }

  @Test
  void theIndexLeadsToAFindingWhoseTraceFolds() {
    browser.findElements(By.cssSelector(".index a")).get(1).click();
    WebElement finding = browser.findElement(By.cssSelector("article:target"));
    assertThat(finding.getText()).contains("UnstableKeyInBatch", "made here");

    finding.findElement(By.tagName("summary")).click();
    assertThat(finding.getText()).doesNotContain("made here");
  }

  @Test
  void fitsANarrowWindow() {
    browser.manage().window().setSize(new Dimension(500, 800));

    assertThat(browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo(true);
  }

  private static List<String> texts(String selector) {
    return browser.findElements(By.cssSelector(selector)).stream()
        .map(WebElement::getText)
        .toList();
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
