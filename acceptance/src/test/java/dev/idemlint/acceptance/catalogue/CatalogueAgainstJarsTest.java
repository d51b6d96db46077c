package dev.idemlint.acceptance.catalogue;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.CatalogueReader;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Glob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.tomlj.Toml;

/** A misspelt name in the catalogue would silently match nothing. */
class CatalogueAgainstJarsTest {
  private static final Path EXCUSES = Path.of("src/test/resources/unconfirmed-names.txt");

  private static RealTypes real;

  @BeforeAll
  static void open() throws IOException {
    real = new RealTypes();
  }

  @AfterAll
  static void close() throws IOException {
    real.close();
  }

  @Test
  void everyNameIsInARealJarOrExcused() throws IOException {
    List<String> excuses =
        Files.readAllLines(EXCUSES).stream()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .flatMap(line -> Glob.expand(line).stream())
            .toList();
    List<String> unconfirmed = unconfirmed(Catalogue.builtIn().entries());

    assertThat(
            unconfirmed.stream()
                .filter(name -> excuses.stream().noneMatch(excuse -> Glob.matches(excuse, name)))
                .collect(joining("\n")))
        .as("names to correct, or to list in %s", EXCUSES)
        .isEmpty();
    assertThat(excuses)
        .as("excuses that are still needed")
        .allMatch(excuse -> unconfirmed.stream().anyMatch(name -> Glob.matches(excuse, name)));
  }

  @Test
  void noticesEachKindOfMistake() throws Exception {
    String toml =
        """
        [[payment]]
        calls = ["com.stripe.model.{Charge,Chrage}#{create,craete}"]
        [[key]]
        calls = "java.util.UUID#randomUUID"
        argument = 0
        [[returns]]
        calls = "com.stripe.StripeClient#charges"
        type = "com.stripe.service.RefundService"
        [[retry]]
        annotations = "org.eclipse.microprofile.faulttolerance.Retry"
        off = "maxAttempts=1"
        [[subtype]]
        types = "java.util.HashSet"
        extends = "java.util.List"
        [[constant]]
        fields = "com.mercadopago.net.Headers#IDEMPOTENCY_KEY"
        value = "Idempotency-Key"
        """;

    assertThat(unconfirmed(CatalogueReader.read("test", Toml.parse(toml), Set.of())))
        .containsExactlyInAnyOrder(
            "com.stripe.model.Chrage",
            "com.stripe.model.Charge#craete",
            "java.util.UUID#randomUUID takes other arguments",
            "com.stripe.StripeClient#charges returns another type",
            "org.eclipse.microprofile.faulttolerance.Retry#maxAttempts",
            "java.util.HashSet is no java.util.List",
            "com.mercadopago.net.Headers#IDEMPOTENCY_KEY");
  }

  private static List<String> unconfirmed(List<Entry> entries) {
    return entries.stream()
        .flatMap(entry -> EntryCheck.unconfirmed(real, entry).stream())
        .distinct()
        .sorted()
        .toList();
  }
}
