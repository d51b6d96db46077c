package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.build.CodeTooLargeException;
import dev.idemlint.kotlin.KotlinParser;
import dev.idemlint.kotlin.KtTree;
import dev.idemlint.scanner.source.text.FileText;
import dev.idemlint.scanner.source.text.KotlinSkimmer;
import dev.idemlint.scanner.source.text.SourceText;
import org.jspecify.annotations.Nullable;

/** A file's text and syntax tree, which depend on no other file. Safe to share between threads. */
public final class KotlinText {
  /** Far above what people write, and below what the parser's stack takes. */
  private static final int MAX_NESTING = 200;

  private final FileText text;
  private volatile @Nullable KtTree tree;
  private volatile @Nullable SourceText source;

  public KotlinText(FileText text) {
    this.text = text;
  }

  /** Whether a text is free of syntax errors, and within the limits. */
  public static boolean parses(String text) {
    try {
      return parse(text).error().isEmpty();
    } catch (CodeTooLargeException | StackOverflowError e) {
      return false;
    }
  }

  /**
   * The tree of a text that has no byte order mark.
   *
   * @throws CodeTooLargeException if it is nested too deeply
   */
  public static KtTree parse(String text) {
    if (KotlinSkimmer.deepestNesting(text) > MAX_NESTING) {
      throw new CodeTooLargeException("its brackets are nested more than " + MAX_NESTING + " deep");
    }
    return KotlinParser.parse(text);
  }

  public FileText file() {
    return text;
  }

  public boolean isParsed() {
    return tree != null;
  }

  public synchronized SourceText source() {
    SourceText known = source;
    if (known == null) {
      known = new SourceText(text.path(), text.text());
      source = known;
    }
    return known;
  }

  synchronized KtTree tree() {
    KtTree known = tree;
    if (known == null) {
      known = parse(source().text());
      tree = known;
    }
    return known;
  }
}
