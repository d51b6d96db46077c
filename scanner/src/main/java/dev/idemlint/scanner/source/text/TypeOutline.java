package dev.idemlint.scanner.source.text;

import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a type and its members stand.
 *
 * @param header all before the opening brace
 * @param types its member types, and the enums that are declared in its methods
 */
public record TypeOutline(
    Kind kind, Member header, int end, List<Member> members, List<TypeOutline> types) {

  /** How the type is declared. */
  public enum Kind {
    CLASS,
    INTERFACE,
    ENUM,
    RECORD,
    ANNOTATION,
    /** Has no header: an anonymous class, a compact source file, a class that Lombok makes. */
    IMPLICIT;

    static @Nullable Kind introducedBy(Lexer word) {
      if (word.is("class")) {
        return CLASS;
      } else if (word.is("interface")) {
        return INTERFACE;
      } else if (word.is("enum")) {
        return ENUM;
      }
      return word.is("record") ? RECORD : null;
    }
  }

  /** Skims the local class that is declared at {@code place}. */
  public static TypeOutline local(SourceText source, Place place) {
    return new Skimmer(source, source.startOf(place), source.endOf(place)).localType();
  }

  /** Skims the body that ends a creation, whose type and arguments end before {@code after}. */
  public static TypeOutline anonymous(SourceText source, Place creation, int after) {
    int end = source.endOf(creation) - 1;
    Lexer lexer = new Lexer(source, after, end);
    while (lexer.kind() != '{' && lexer.kind() != Lexer.END) {
      lexer.next();
    }
    return implicit(source, "$", source.startOf(creation), lexer.end(), end);
  }

  /** Skims the members between two offsets, as those of a class with no header. */
  public static TypeOutline implicit(SourceText source, String name, int at, int from, int to) {
    return new Skimmer(source, from, to).implicitType(name, at);
  }

  public String name() {
    return header.name();
  }

  public boolean isGeneric() {
    Member.Span span = header.span();
    String text = header.source().text();
    int at = span.name() + name().length();
    while (at < span.end() && text.charAt(at) <= ' ') {
      at++;
    }
    // A comment may hide the bracket.
    return at < span.end() && (text.charAt(at) == '<' || text.charAt(at) == '/');
  }

  /** False where the header need not be parsed to know that it has neither. */
  public boolean hasGenericsOrSupertypes() {
    Member.Span span = header.span();
    return kind != Kind.IMPLICIT
        && (kind == Kind.ENUM
            || !header.source().text().substring(span.name(), span.end()).strip().equals(name()));
  }

  public List<TypeOutline> withNested() {
    List<TypeOutline> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).types);
    }
    return all;
  }

  /** Whether the name stands among its supertypes, or their arguments. */
  public boolean buildsOn(String simpleName) {
    return header.signatureWords().has(simpleName, Words.Use.BUILT_ON);
  }

  public boolean hasField(String fieldName) {
    for (Member member : members) {
      if (member.isField() && member.names().contains(fieldName)) {
        return true;
      }
    }
    return false;
  }

  public boolean isInterface() {
    return kind == Kind.INTERFACE || kind == Kind.ANNOTATION;
  }
}
