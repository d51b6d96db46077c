package dev.idemlint.scanner.source.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds declarations by their brackets and keywords, many times faster than a parser could. */
final class Skimmer {
  private static final List<String> MODIFIERS =
      List.of(
          "public",
          "protected",
          "private",
          "static",
          "final",
          "abstract",
          "default",
          "native",
          "synchronized",
          "transient",
          "volatile",
          "strictfp");

  private final SourceText source;
  private final Lexer lexer;
  private int depth;

  Skimmer(SourceText source, int from, int to) {
    this.source = source;
    this.lexer = new Lexer(source, from, to);
    lexer.next();
  }

  Outline file(String implicitName) {
    List<Outline.Import> imports = new ArrayList<>();
    while (true) {
      int start = lexer.start();
      Draft statement = new Draft(start);
      statement.skipAnnotations();
      if (lexer.is("import")) {
        imports.add(importDeclaration());
      } else if (lexer.is("package") || lexer.kind() == ';') {
        statement.skipThroughSemicolon();
      } else if (lexer.is("module") || lexer.is("open")) {
        return Outline.EMPTY;
      } else {
        lexer.rewind(start);
        break;
      }
    }
    TypeOutline all = implicitType(implicitName, lexer.start());
    return new Outline(imports, all.members().isEmpty() ? all.types() : List.of(all));
  }

  TypeOutline localType() {
    return implicitType("", lexer.start()).types().get(0);
  }

  TypeOutline implicitType(String name, int at) {
    Member.Span span = new Member.Span(at, at, at, at, at);
    Member header =
        new Member(source, Member.Kind.HEADER, List.of(name), span, List.of(), LocalTypes.NONE);
    return body(TypeOutline.Kind.IMPLICIT, header, Lexer.END);
  }

  private Outline.Import importDeclaration() {
    lexer.next();
    String first = lexer.text();
    int start = lexer.start();
    boolean qualified = lexer.next() == Lexer.WORD;
    if (!qualified) {
      lexer.rewind(start);
    }
    StringBuilder name = new StringBuilder();
    for (; lexer.kind() != ';'; lexer.next()) {
      boolean expectsName = name.isEmpty() || name.charAt(name.length() - 1) == '.';
      if (expectsName ? lexer.kind() != Lexer.WORD && lexer.kind() != '*' : lexer.kind() != '.') {
        throw Brackets.unexpected(source, lexer);
      }
      name.append(lexer.text());
    }
    boolean wildcard = name.toString().endsWith(".*");
    name.setLength(name.length() - (wildcard ? 2 : 0));
    return new Outline.Import(
        name.toString().intern(),
        qualified && first.equals("static"),
        wildcard,
        qualified && first.equals("module"));
  }

  private TypeOutline body(TypeOutline.Kind kind, Member header, int closer) {
    if (++depth > Brackets.MAX_DEPTH) {
      throw Brackets.tooDeep(source, lexer);
    }
    List<Member> members = new ArrayList<>();
    List<TypeOutline> types = new ArrayList<>();
    while (kind == TypeOutline.Kind.ENUM && lexer.kind() != ';' && lexer.kind() != closer) {
      if (lexer.kind() == ',') {
        lexer.next();
      } else {
        members.add(new Draft(lexer.start()).enumConstant());
      }
    }
    while (lexer.kind() != closer) {
      if (lexer.kind() == ';') {
        lexer.next();
        continue;
      }
      Draft draft = new Draft(lexer.start());
      TypeOutline.Kind declared = draft.skipToNameOrKeyword();
      if (declared != null) {
        types.add(draft.type(declared));
      } else {
        Member member = draft.member(header.name());
        members.add(member);
        types.addAll(member.localEnums());
      }
    }
    depth--;
    int end = lexer.end();
    lexer.next();
    return new TypeOutline(kind, header, end, members, types);
  }

  /** A declaration that is being read. */
  private final class Draft {
    private final int start;
    private final List<String> modifiers = new ArrayList<>(3);
    private final List<String> names = new ArrayList<>(1);
    private final Brackets brackets =
        new Brackets(source, lexer, depth, at -> new Draft(at).type(TypeOutline.Kind.ENUM));
    private String name = "";
    private int typeStart;
    private int nameStart;

    /** How many words so far are neither modifiers nor type arguments. */
    private int plainWords;

    Draft(int start) {
      this.start = start;
      this.typeStart = start;
      this.nameStart = start;
    }

    /** Stops at {@code @interface} with the lexer on its word, and then returns true. */
    boolean skipAnnotations() {
      while (lexer.kind() == '@') {
        lexer.next();
        if (lexer.is("interface")) {
          return true;
        }
        modifiers.add(Member.ANNOTATED);
        brackets.skip();
        while (lexer.kind() == '.') {
          lexer.next();
          brackets.skip();
        }
        if (lexer.kind() == '(') {
          brackets.skip();
        }
      }
      return false;
    }

    /** Stops on a type's keyword, whose kind it returns, or just after a member's name. */
    TypeOutline.@Nullable Kind skipToNameOrKeyword() {
      for (int angles = 0; ; lexer.next()) {
        if (skipAnnotations()) {
          return TypeOutline.Kind.ANNOTATION;
        }
        int kind = lexer.kind();
        if (kind == '<' || kind == '>') {
          angles += kind == '<' ? 1 : -1;
        } else if (kind == Lexer.WORD && angles == 0) {
          TypeOutline.Kind declared = TypeOutline.Kind.introducedBy(lexer);
          if (declared != null && (declared != TypeOutline.Kind.RECORD || isWordNext())) {
            return declared;
          }
          String modifier = modifier();
          if (modifier != null) {
            modifiers.add(modifier);
          } else {
            takeName();
          }
        } else if (kind != Lexer.WORD && (angles > 0 ? ".[],?&" : ".[]-").indexOf(kind) < 0) {
          return null;
        }
      }
    }

    TypeOutline type(TypeOutline.Kind kind) {
      lexer.next();
      expect(lexer.kind() == Lexer.WORD);
      takeName();
      while (lexer.kind() != '{') {
        expect(lexer.kind() != ';');
        brackets.skip();
      }
      Member header = finish(Member.Kind.HEADER, lexer.start(), lexer.start());
      lexer.next();
      return body(kind, header, '}');
    }

    Member enumConstant() {
      skipAnnotations();
      expect(lexer.kind() == Lexer.WORD);
      takeName();
      int code = lexer.end();
      int end = brackets.skip();
      while (lexer.kind() == '(' || lexer.kind() == '{') {
        end = brackets.skip();
      }
      expect(",;}".indexOf(lexer.kind()) >= 0);
      modifiers.addAll(List.of("static", "final"));
      return finish(Member.Kind.ENUM_CONSTANT, code, end);
    }

    Member member(String typeName) {
      boolean constructor = plainWords == 1 && name.equals(typeName);
      int code = lexer.start();
      if (lexer.kind() == '{' && (plainWords == 0 || constructor)) {
        Member.Kind kind = constructor ? Member.Kind.CONSTRUCTOR : Member.Kind.INITIALISER;
        return finish(kind, code, brackets.skip());
      } else if (lexer.kind() == '(' && (plainWords > 1 || constructor)) {
        return method(constructor ? Member.Kind.CONSTRUCTOR : Member.Kind.METHOD);
      }
      expect(plainWords > 1 && "=,;".indexOf(lexer.kind()) >= 0);
      return field();
    }

    int skipThroughSemicolon() {
      while (lexer.kind() != ';') {
        brackets.skip();
      }
      return brackets.skip();
    }

    private Member method(Member.Kind kind) {
      while (lexer.kind() != '{' && lexer.kind() != ';' && !lexer.is("default")) {
        brackets.skip();
      }
      int code = lexer.start();
      if (lexer.kind() == '{') {
        return finish(kind, code, brackets.skip());
      }
      int end = skipThroughSemicolon();
      return finish(kind, end, end);
    }

    private Member field() {
      int code = Integer.MAX_VALUE;
      while (lexer.kind() != ';') {
        int kind = lexer.kind();
        code = kind == '=' ? Math.min(code, lexer.start()) : code;
        brackets.skip();
        if (kind == ',' && lexer.kind() == Lexer.WORD) {
          names.add(lexer.text());
        }
      }
      int end = brackets.skip();
      return finish(Member.Kind.FIELD, Math.min(code, end), end);
    }

    private Member finish(Member.Kind kind, int code, int end) {
      names.add(0, name.intern());

      return new Member(
          source,
          kind,
          List.copyOf(names),
          new Member.Span(start, typeStart, nameStart, code, end),
          List.copyOf(modifiers),
          brackets.localTypes());
    }

    private @Nullable String modifier() {
      for (int i = 0; i < MODIFIERS.size(); i++) {
        if (lexer.is(MODIFIERS.get(i))) {
          return MODIFIERS.get(i);
        }
      }
      return null;
    }

    private void takeName() {
      name = lexer.text();
      nameStart = lexer.start();
      typeStart = plainWords++ == 0 ? nameStart : typeStart;
    }

    private boolean isWordNext() {
      int here = lexer.start();
      boolean word = lexer.next() == Lexer.WORD && !lexer.is("throws");
      lexer.rewind(here);
      return word;
    }

    private void expect(boolean wellFormed) {
      if (!wellFormed) {
        throw Brackets.unexpected(source, lexer);
      }
    }
  }
}
