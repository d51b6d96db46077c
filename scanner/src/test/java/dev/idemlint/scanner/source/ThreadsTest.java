package dev.idemlint.scanner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.Analyzer;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Analysis;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The number of cores makes no difference to a report, or to the work that is done for it. */
class ThreadsTest {
  private static Analysis analyze(Map<String, String> files, int threads) {
    Catalogue catalogue = Catalogue.builtIn();
    return new Analyzer(catalogue, threads).analyze(SourceProgram.of(files, catalogue));
  }

  @Test
  void manyThreadsFindWhatOneDoes() throws IOException {
    Map<String, String> files = Corpus.read(Path.of("../acceptance/src/test/cases"));

    Analysis alone = analyze(files, 1);

    assertThat(alone.findings()).hasSizeGreaterThan(100);
    assertThat(analyze(files, 3)).isEqualTo(alone);
    assertThat(analyze(files, 16)).isEqualTo(alone);
  }
}
