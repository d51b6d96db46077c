package dev.idemlint.scanner.fix;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.fix.Fix;
import dev.idemlint.core.fix.TextEdit;
import dev.idemlint.scanner.ScanResult;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnnotationFixTest {
  private static final String TIMEOUT =
      "org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException";
  private static final String PAY =
      """

      @Timeout(500)
      String pay(String order) throws Exception {
        return send(order, order);
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Retry | @Retry(abortOn = TimeoutException.class)
          @Retry() | @Retry(abortOn = TimeoutException.class)
          @Retry(delay = 2 /* ) */) | @Retry(delay = 2, abortOn = TimeoutException.class /* ) */)
          @Retry(abortOn = Error.class) | @Retry(abortOn = {Error.class, TimeoutException.class})
          @Retry(abortOn = {Error.class}) | @Retry(abortOn = {Error.class, TimeoutException.class})
          """)
  void addsAbortOnWithItsImport(String before, String after) throws Exception {
    new Shop(folder).assertFixes(Shop.with(before + PAY), imported(Shop.with(after + PAY)));
  }

  @Test
  void importsOnceForTwoMethods() throws Exception {
    String both = "@Retry" + PAY + "@Retry" + PAY.replace("pay", "refund");
    String fixed = both.replace("@Retry", "@Retry(abortOn = TimeoutException.class)");
    new Shop(folder).assertFixes(Shop.with(both), imported(Shop.with(fixed)));
  }

  @Test
  void writesTheFullNameBesideTheJdksTimeoutException() throws Exception {
    new Shop(folder)
        .assertFixes(
            Shop.with("@Retry(abortOn = TimeoutException.class)" + PAY),
            Shop.with("@Retry(abortOn = {TimeoutException.class, " + TIMEOUT + ".class})" + PAY));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Retry | @SuppressWarnings("RetryOnTimeout")
          @SuppressWarnings("unused") @Retry | @SuppressWarnings({"unused", "RetryOnTimeout"})
          """)
  void suppressesOnTheMethod(String annotations, String suppression) throws Exception {
    Shop shop = new Shop(folder);
    String text = Shop.with(annotations + PAY);
    shop.write(text);
    ScanResult result = shop.scan();
    Fix fix =
        new SourceFixes(result.sources()).suppression(result.findings().get(0).finding()).get();

    String suppressed = TextEdit.apply(fix.edits(), text);
    shop.write(suppressed);

    assertThat(suppressed).containsIgnoringWhitespaces(suppression + "@Retry" + PAY);
    assertThat(shop.scan().findings()).isEmpty();
    shop.assertCompiles();
  }

  private static String imported(String text) {
    return text.replace("import reactor", "import " + TIMEOUT + ";\nimport reactor");
  }
}
