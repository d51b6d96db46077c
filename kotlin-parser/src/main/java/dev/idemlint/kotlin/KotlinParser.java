package dev.idemlint.kotlin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jetbrains.kotlin.com.intellij.lang.LighterASTNode;
import org.jetbrains.kotlin.com.intellij.lang.impl.PsiBuilderFactoryImpl;
import org.jetbrains.kotlin.com.intellij.lang.impl.PsiBuilderImpl;
import org.jetbrains.kotlin.com.intellij.openapi.util.Ref;
import org.jetbrains.kotlin.com.intellij.psi.tree.IElementType;
import org.jetbrains.kotlin.com.intellij.util.diff.FlyweightCapableTreeStructure;
import org.jetbrains.kotlin.lexer.KotlinLexer;
import org.jetbrains.kotlin.lexer.KtToken;
import org.jetbrains.kotlin.lexer.KtTokens;
import org.jetbrains.kotlin.parsing.KotlinLightParser;
import org.jetbrains.kotlin.parsing.KotlinParserDefinition;

/** Runs the compiler's light-tree parser. No other class names the compiler. */
public final class KotlinParser {
  private static final String PUNCTUATION = "(){}[],;:\"";
  private static final Map<IElementType, KtKind> KINDS = new ConcurrentHashMap<>();

  /** Made first, so that one thread alone initialises the compiler's tables of tokens. */
  private static final KotlinParserDefinition LANGUAGE = new KotlinParserDefinition();

  private final String text;
  private final FlyweightCapableTreeStructure<LighterASTNode> tree;
  private String error = "";
  private int errorOffset;

  static {
    parse("val a = 1");
  }

  private KotlinParser(String text) {
    this.text = text;
    // The lexer knows only line feeds. Offsets stay as they are.
    String plain = text.replace("\r\n", " \n").replace('\r', '\n');
    this.tree =
        KotlinLightParser.INSTANCE.parse(
            new PsiBuilderFactoryImpl().createBuilder(LANGUAGE, new KotlinLexer(), plain), false);
  }

  /** Safe to call from several threads. The text has no byte order mark. */
  public static KtTree parse(String text) {
    KotlinParser parser = new KotlinParser(text);
    KtNode root = parser.convert(parser.tree.getRoot());
    return new KtTree(root, parser.error, parser.errorOffset);
  }

  private KtNode convert(LighterASTNode node) {
    KtKind kind = KINDS.computeIfAbsent(node.getTokenType(), KotlinParser::kindOf);
    if (kind == KtKind.ERROR_ELEMENT && error.isEmpty()) {
      error = Objects.requireNonNullElse(PsiBuilderImpl.getErrorMessage(node), "syntax error");
      errorOffset = node.getStartOffset();
    }
    if (kind == KtKind.TOKEN || kind == KtKind.IDENTIFIER) {
      return new KtNode(kind, text, node.getStartOffset(), node.getEndOffset(), List.of());
    }
    Ref<LighterASTNode[]> holder = new Ref<>();
    int count = tree.getChildren(node, holder);
    List<KtNode> children = new ArrayList<>(count);
    // A declaration takes in the comments around it, which are no part of its place.
    int start = -1;
    int end = node.getStartOffset();
    for (int i = 0; i < count; i++) {
      LighterASTNode child = holder.get()[i];
      IElementType type = child.getTokenType();
      boolean blank = KtTokens.WHITESPACES.contains(type) || KtTokens.COMMENTS.contains(type);
      if (!blank) {
        start = start < 0 ? child.getStartOffset() : start;
        end = child.getEndOffset();
        if (!isPunctuation(child)) {
          children.add(convert(child));
        }
      }
    }
    return new KtNode(kind, text, start < 0 ? end : start, end, List.copyOf(children));
  }

  private boolean isPunctuation(LighterASTNode node) {
    return node.getTokenType() instanceof KtToken
        && node.getEndOffset() - node.getStartOffset() == 1
        && PUNCTUATION.indexOf(text.charAt(node.getStartOffset())) >= 0;
  }

  private static KtKind kindOf(IElementType type) {
    if (type instanceof KtToken) {
      return type.equals(KtTokens.IDENTIFIER) ? KtKind.IDENTIFIER : KtKind.TOKEN;
    }
    for (KtKind kind : KtKind.values()) {
      if (kind.name().equals(type.toString())) {
        return kind;
      }
    }
    return KtKind.OTHER;
  }
}
