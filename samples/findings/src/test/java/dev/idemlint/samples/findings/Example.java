package dev.idemlint.samples.findings;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A block of code in a page, with the sample that the line above it links to. */
record Example(Path sample, String code) {
  private static final Pattern LINKED_BLOCK =
      Pattern.compile("\\[sample]\\(([^)]+)\\)[^\n]*\n\n```\\w+\n(.*?)```", Pattern.DOTALL);

  static List<Example> in(Path page, String text) {
    return LINKED_BLOCK
        .matcher(text)
        .results()
        .map(match -> new Example(page.resolveSibling(match.group(1)).normalize(), match.group(2)))
        .toList();
  }
}
