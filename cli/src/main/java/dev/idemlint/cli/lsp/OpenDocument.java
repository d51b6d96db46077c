package dev.idemlint.cli.lsp;

import dev.idemlint.scanner.kotlin.declare.KotlinText;
import dev.idemlint.scanner.source.text.SyntaxCheck;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file that is open in the editor. */
final class OpenDocument {
  private final String uri;
  private final Deque<String> unparsed = new ArrayDeque<>();
  private final SyntaxCheck javaSyntax = new SyntaxCheck();
  private int version;
  private String text = "";
  private @Nullable String lastGoodText;

  OpenDocument(String uri, int version, String text) {
    this.uri = uri;
    edit(version, text);
  }

  /** As the editor spells it. */
  String uri() {
    return uri;
  }

  int version() {
    return version;
  }

  String text() {
    return text;
  }

  void edit(int newVersion, String newText) {
    version = newVersion;
    text = newText.startsWith("\uFEFF") ? newText.substring(1) : newText;
    if (isSource()) {
      unparsed.push(text);
    }
  }

  /** The newest text that had no syntax error. Half-typed code is never analysed. */
  Optional<String> lastGoodText() {
    unparsed.stream().filter(this::parses).findFirst().ifPresent(good -> lastGoodText = good);
    unparsed.clear();
    return Optional.ofNullable(lastGoodText);
  }

  private boolean parses(String candidate) {
    return uri.endsWith(".kt") ? KotlinText.parses(candidate) : javaSyntax.passes(candidate);
  }

  boolean isSource() {
    return isSource(uri);
  }

  static boolean isSource(String name) {
    return name.endsWith(".java") || name.endsWith(".kt");
  }
}
