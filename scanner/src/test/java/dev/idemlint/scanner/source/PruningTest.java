package dev.idemlint.scanner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.Analyzer;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Analysis;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Passing over code by its words loses nothing. */
class PruningTest {
  private static Analysis analyze(Map<String, String> files, boolean pruned) {
    SourceProgram program = SourceProgram.of(files, Catalogue.builtIn());
    return new Analyzer(Catalogue.builtIn()).analyze(pruned ? program : program.unpruned());
  }

  @ParameterizedTest
  @ValueSource(strings = {"../samples", "../acceptance/src/test/cases"})
  void prunedRunEqualsOneThatParsesEverything(String folder) throws IOException {
    Map<String, String> files = Corpus.read(Path.of(folder));

    Analysis pruned = analyze(files, true);
    Analysis whole = analyze(files, false);

    assertThat(whole.findings()).hasSizeGreaterThan(10);
    assertThat(whole.findings().stream().filter(it -> !pruned.findings().contains(it))).isEmpty();
    assertThat(pruned.findings()).isEqualTo(whole.findings());
    assertThat(pruned.paymentWrites()).containsExactlyElementsOf(whole.paymentWrites());
  }
}
