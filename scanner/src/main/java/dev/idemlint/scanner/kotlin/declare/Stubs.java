package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.scanner.Resources;
import dev.idemlint.scanner.source.text.FileText;
import java.util.ArrayList;
import java.util.List;

/**
 * Declarations of Kotlin's libraries, written in Kotlin. They give calls their types, and inline
 * functions their control flow; what a call means is still the catalogue's to say.
 */
public final class Stubs {
  /** The packages whose inline functions make calls that a search may look for. */
  public static final List<String> WITH_INLINED_CALLS = List.of("io.ktor.");

  private static final String FILE_START = "\n(?=@file:JvmName)";
  private static final List<KotlinText> TEXTS =
      read("stdlib", "collections", "coroutines", "libraries");

  private Stubs() {}

  static List<KotlinText> texts() {
    return TEXTS;
  }

  private static List<KotlinText> read(String... resources) {
    List<KotlinText> all = new ArrayList<>();
    for (String resource : resources) {
      for (String file : Resources.text("stubs/" + resource + ".stubs").split(FILE_START, -1)) {
        all.add(new KotlinText(FileText.inMemory(resource + all.size() + ".kt", file)));
      }
    }
    return List.copyOf(all);
  }
}
