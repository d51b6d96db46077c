package dev.idemlint.core.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueTest {
  private final Catalogue builtIn = Catalogue.builtIn();

  @Test
  void theIndexHoldsWhatTheFilesSay() throws Exception {
    List<Entry> written = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/main/catalogue"))) {
      for (Path file : files.sorted().toList()) {
        written.addAll(CatalogueReaderTest.read(Files.readString(file)));
      }
    }
    assertThat(CatalogueIndex.format(builtIn.entries())).isEqualTo(CatalogueIndex.format(written));
  }

  @Test
  void matchesACallByOwnerNameAndArity() {
    List<String> date = List.of("java.util.Date");

    assertThat(builtIn.aboutCall(date, MethodDef.CONSTRUCTOR, 0))
        .extracting(Entry::kind)
        .containsExactly(Kind.FRESH);
    assertThat(builtIn.aboutCall(date, MethodDef.CONSTRUCTOR, 1)).isEmpty();
    assertThat(builtIn.aboutCall(List.of("shop.Date"), MethodDef.CONSTRUCTOR, 0)).isEmpty();
  }

  @Test
  void matchesThroughASupertype() {
    assertThat(builtIn.aboutOverride(List.of("shop.Nightly", "org.quartz.Job"), "execute"))
        .extracting(Entry::kind)
        .containsExactly(Kind.SCHEDULE);
  }

  @Test
  void aUsersEntriesComeFirstAndLeaveTheBuiltInOnesAlone() throws CatalogueException {
    Catalogue own =
        builtIn.with(CatalogueReaderTest.read("[[stable]]\ncalls = 'java.util.UUID#random*'"));
    List<String> uuid = List.of("java.util.UUID");

    assertThat(own.aboutCall(uuid, "randomUUID", 0))
        .extracting(Entry::kind)
        .containsExactly(Kind.STABLE, Kind.FRESH);
    assertThat(builtIn.aboutCall(uuid, "randomUUID", 0))
        .extracting(Entry::kind)
        .containsExactly(Kind.FRESH);
  }

  @Test
  void aUsersPaymentsAndHeadersBecomeClues() throws CatalogueException {
    Catalogue own =
        builtIn.with(
            CatalogueReaderTest.read(
                """
                [[payment]]
                calls = "shop.Bank.Wire#{send,recall}"
                [[header-name]]
                names = "X-Once-*"
                """));

    assertThat(own.clues())
        .contains(new Clue(Set.of("send", "recall"), Set.of("shop.Bank$Wire"), Set.of()))
        .anyMatch(clue -> clue.texts().contains("x-once-"));
  }

  @ParameterizedTest
  @CsvSource({
    "Idempotency-Key, true",
    "IDEMPOTENCY-KEY, true",
    "Cko-Idempotency-Key, true",
    "Idempotence-Key, true",
    "paypal-request-id, true",
    "X-Request-Id, false",
    "Idempotent-Replayed, false",
    "idempotency.enabled, false",
  })
  void knowsKeyHeadersInAnyLetterCase(String name, boolean expected) {
    assertThat(builtIn.keyNames().isKeyHeader(name)).isEqualTo(expected);
  }

  @Test
  void aLibrarysPackageEndsAtADot() {
    assertThat(builtIn.isLibrary("feign.RequestTemplate")).isTrue();
    assertThat(builtIn.isLibrary("feigned.RequestTemplate")).isFalse();
  }

  @Test
  void aConstantsFieldsMayBeListedInBraces() {
    Entry entry =
        new Entry(
            Kind.CONSTANT,
            Map.of(
                Attribute.FIELDS,
                List.of("acme.Headers#{KEY,ALIAS}"),
                Attribute.VALUE,
                List.of("Idempotency-Key")));
    Catalogue own = Catalogue.builtIn().with(List.of(entry));
    assertThat(own.constant("acme.Headers", "KEY")).isEqualTo("Idempotency-Key");
    assertThat(own.constant("acme.Headers", "OTHER")).isNull();
  }
}
