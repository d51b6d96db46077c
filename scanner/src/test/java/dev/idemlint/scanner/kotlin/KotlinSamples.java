package dev.idemlint.scanner.kotlin;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.scanner.kotlin.declare.KotlinFile;
import dev.idemlint.scanner.kotlin.declare.KotlinIndex;
import dev.idemlint.scanner.kotlin.declare.KotlinText;
import dev.idemlint.scanner.kotlin.lower.KotlinBodies;
import dev.idemlint.scanner.source.SourceProgram;
import dev.idemlint.scanner.source.text.FileText;
import java.util.List;
import java.util.Map;

/** Kotlin text as a file . */
final class KotlinSamples {
  private KotlinSamples() {}

  static KotlinFile file(String text) {
    List<KotlinText> texts = List.of(new KotlinText(FileText.inMemory("A.kt", text)));
    SourceProgram java = SourceProgram.of(Map.of(), Catalogue.builtIn());
    return new KotlinIndex(texts, Catalogue.builtIn(), java.declarations(), new KotlinBodies())
        .files()
        .get(0);
  }
}
