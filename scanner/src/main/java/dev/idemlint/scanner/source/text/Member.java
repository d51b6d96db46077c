package dev.idemlint.scanner.source.text;

import dev.idemlint.core.ir.Place;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One declaration in a type, or the type's header. It is parsed only when it is asked for. */
public final class Member {
  /** What is declared. */
  public enum Kind {
    HEADER,
    FIELD,
    ENUM_CONSTANT,
    METHOD,
    CONSTRUCTOR,
    INITIALISER
  }

  /**
   * Offsets in the file.
   *
   * @param type where what follows the modifiers starts
   * @param name where the first declared name starts
   * @param code where the body or first initialiser starts, or {@code end} if there is none
   */
  public record Span(int start, int type, int name, int code, int end) {}

  /** Stands among the modifiers for any annotation. */
  static final String ANNOTATED = "@";

  private final SourceText source;
  private final Kind kind;
  private final List<String> names;
  private final Span span;
  private final List<String> modifiers;
  private final LocalTypes localTypes;
  private volatile @Nullable Words words;
  private volatile @Nullable Words signatureWords;
  private volatile @Nullable Words leadingWords;

  /** Its parse, if that has been started ahead of its use. */
  volatile Lookahead.@Nullable Job ahead;

  Member(
      SourceText source,
      Kind kind,
      List<String> names,
      Span span,
      List<String> modifiers,
      LocalTypes localTypes) {
    this.source = source;
    this.kind = kind;
    this.names = names;
    this.span = span;
    this.modifiers = modifiers;
    this.localTypes = localTypes;
  }

  public SourceText source() {
    return source;
  }

  public Kind kind() {
    return kind;
  }

  public String name() {
    return names.get(0);
  }

  /** At least the names that are declared: several for {@code int a, b;}. */
  public List<String> names() {
    return names;
  }

  public Span span() {
    return span;
  }

  public Place place() {
    return source.place(span.name(), Math.min(span.name() + name().length(), span.end()));
  }

  /** Whether this modifier is written. */
  public boolean says(String modifier) {
    return modifiers.contains(modifier);
  }

  public boolean isField() {
    return kind == Kind.FIELD || kind == Kind.ENUM_CONSTANT;
  }

  public boolean isCallable() {
    return kind == Kind.METHOD || kind == Kind.CONSTRUCTOR;
  }

  /** Whether an annotation stands before its name. */
  public boolean isAnnotated() {
    return says(ANNOTATED);
  }

  /** All before its body or initialiser. */
  public String signature() {
    return source.text().substring(span.start(), span.code());
  }

  /** The type of a field that is declared alone, as it is written; null if that takes parsing. */
  public @Nullable String fieldType() {
    String text = source.text();
    if (kind != Kind.FIELD
        || names.size() > 1
        || !text.substring(span.name() + name().length(), hasCode() ? span.code() : span.end() - 1)
            .isBlank()) {
      return null;
    }
    String type = text.substring(span.type(), span.name()).strip();
    return type.indexOf('/') < 0 && type.indexOf('@') < 0 ? type : null;
  }

  /** The type of such a field, or of a plain getter, if it is just a class's simple name. */
  public @Nullable String simpleType() {
    String type = kind == Kind.METHOD ? getterType() : fieldType();
    for (int i = 0; type != null && i < type.length(); i++) {
      if (i == 0
          ? !Character.isUpperCase(type.charAt(i))
          : !Character.isLetterOrDigit(type.charAt(i))) {
        return null;
      }
    }
    return type;
  }

  private @Nullable String getterType() {
    String signature = signature();
    boolean plain =
        !isAnnotated()
            && !hasParameters()
            && signature.indexOf('<') < 0
            && signature.indexOf('[') < 0;
    return plain ? source.text().substring(span.type(), span.name()).strip() : null;
  }

  /** The words before its name, among which is its type. */
  public Words leadingWords() {
    Words found = leadingWords;
    if (found == null) {
      found = Words.of(source, span.start(), span.name());
      leadingWords = found;
    }
    return found;
  }

  /** The words between its name and its body: a header's supertypes, a record's components. */
  public Words trailingWords() {
    return isAnnotated()
        ? Words.without(source, span.name(), span.code(), span.name())
        : signatureWords();
  }

  /** Whether it declares a variable of that name, and never uses the name as that of a member. */
  public boolean hasOnlyAsVariable(String name) {
    Lexer lexer = new Lexer(source, span.start(), span.end());
    int hash = name.hashCode();
    boolean declared = false;
    boolean afterType = false;
    int previous = Lexer.END;
    for (int token = lexer.next(); token != Lexer.END; token = lexer.next()) {
      if (token == Lexer.WORD && lexer.hash() == hash && lexer.start() != span.name()) {
        declared |= afterType;
        token = lexer.next();
        if (previous == '.' || previous == ':' || token == '(') {
          return false;
        }
      }
      // Only a type's name starts with a capital and stands straight before another name.
      afterType = token == Lexer.WORD && Character.isUpperCase(source.text().charAt(lexer.start()));
      previous = token;
    }
    return declared;
  }

  /** Whether it may call, refer to or assign a member of that name, and not just read one. */
  public boolean callsOrAssigns(String name) {
    Lexer lexer = new Lexer(source, span.start(), span.end());
    int previous = Lexer.END;
    for (int token = lexer.next(); token != Lexer.END; token = lexer.next()) {
      if (token == Lexer.WORD && lexer.hash() == name.hashCode()) {
        boolean declaresMethod = isCallable() && lexer.start() == span.name();
        token = lexer.next();
        boolean assigns = token == '=' && !source.text().startsWith("==", lexer.start());
        if (previous == ':' || assigns || (token == '(' && !declaresMethod)) {
          return true;
        }
      }
      previous = token;
    }
    return false;
  }

  /** Whether one of the names stands between angle brackets in its signature. */
  public boolean hasAsTypeArgument(Set<String> typeNames) {
    Lexer lexer = new Lexer(source, span.name(), span.code());
    int depth = 0;
    for (int token = lexer.next(); token != Lexer.END; token = lexer.next()) {
      depth += token == '<' ? 1 : token == '>' ? -1 : 0;
      if (depth > 0 && token == Lexer.WORD && typeNames.contains(lexer.text())) {
        return true;
      }
    }
    return false;
  }

  public String text() {
    return source.text().substring(span.start(), span.end());
  }

  /** False if its name is followed by empty brackets. */
  public boolean hasParameters() {
    Lexer lexer = new Lexer(source, span.name(), span.code());
    lexer.next();
    return lexer.next() != '(' || lexer.next() != ')';
  }

  public boolean hasCode() {
    return span.code() < span.end();
  }

  /**
   * Whether its code may declare a local or anonymous subtype of the type with that simple name.
   */
  public boolean mayDeclareSubtype(String name) {
    for (String supertype : localTypes.anonymous()) {
      if (supertype.contains(name)) {
        return true;
      }
    }
    return (kind == Kind.ENUM_CONSTANT && source.text().charAt(span.end() - 1) == '}')
        || (localTypes.hasNamed() && words().has(name, Words.Use.BUILT_ON));
  }

  List<TypeOutline> localEnums() {
    return localTypes.enums();
  }

  /** All its words, but for the place where a method declares its own name. */
  public Words words() {
    Words found = words;
    if (found == null) {
      int skipped = isCallable() ? span.name() : -1;
      found = Words.without(source, span.start(), span.end(), skipped);
      words = found;
    }
    return found;
  }

  /** The words before its body or initialiser. */
  public Words signatureWords() {
    Words found = signatureWords;
    if (found == null) {
      found = Words.without(source, span.start(), span.code(), span.name());
      signatureWords = found;
    }
    return found;
  }
}
