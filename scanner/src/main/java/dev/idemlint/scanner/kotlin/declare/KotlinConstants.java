package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.source.resolve.Arithmetic;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Works out literals and compile-time constants. A value is in the box of its Java type. */
public final class KotlinConstants {
  /** What a class file can hold. Constants that double each other would outgrow any heap. */
  private static final int MAX_TEXT = 65_535;

  private static final String ESCAPES = "tbnr";
  private static final String ESCAPED = "\t\b\n\r";

  private KotlinConstants() {}

  /** Null if the expression is not a constant. Local variables are not seen. */
  static @Nullable Object fold(KtNode written, TypeScope scope) {
    Object value =
        switch (written.kind()) {
          case PARENTHESIZED -> fold(written.part(0), scope);
          case STRING_TEMPLATE -> template(written, scope);
          case BINARY_EXPRESSION ->
              Arithmetic.binary(
                  written.part(1).text(),
                  fold(written.part(0), scope),
                  fold(written.part(2), scope));
          case PREFIX_EXPRESSION ->
              Arithmetic.binary(written.part(0).text(), 0, fold(written.part(1), scope));
          case REFERENCE_EXPRESSION, DOT_QUALIFIED_EXPRESSION ->
              named(KotlinImports.spelling(written), scope);
          default -> literal(written);
        };
    return value instanceof String text && text.length() > MAX_TEXT ? null : value;
  }

  /** The value of a number, character or truth value; null for anything else. */
  public static @Nullable Object literal(KtNode written) {
    try {
      return switch (written.kind()) {
        case BOOLEAN_CONSTANT -> written.reads("true");
        case INTEGER_CONSTANT -> integer(written.text().replace("_", "").toLowerCase(Locale.ROOT));
        case FLOAT_CONSTANT -> Double.parseDouble(written.text().replace("_", ""));
        case CHARACTER_CONSTANT -> unescape(written.text().substring(1));
        default -> null;
      };
    } catch (NumberFormatException | IndexOutOfBoundsException e) {
      // A number that is out of range, or a bad escape, which the compiler will report.
      return null;
    }
  }

  private static Object integer(String text) {
    String digits = text.replace("l", "").replace("u", "");
    int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0b") ? 2 : 10;
    long value = Long.parseLong(radix == 10 ? digits : digits.substring(2), radix);
    return text.endsWith("l") || value > Integer.MAX_VALUE ? (Object) value : (Object) (int) value;
  }

  private static char unescape(String text) {
    if (text.charAt(0) != '\\') {
      return text.charAt(0);
    } else if (text.matches("(?s)\\\\u\\p{XDigit}{4}.*")) {
      return (char) Integer.parseInt(text.substring(2, 6), 16);
    }
    char mark = text.charAt(Math.min(1, text.length() - 1));
    return ESCAPES.indexOf(mark) < 0 ? mark : ESCAPED.charAt(ESCAPES.indexOf(mark));
  }

  /** The text of a piece of a string template; null if it is an expression. */
  public static @Nullable String piece(KtNode entry) {
    return switch (entry.kind()) {
      case SHORT_STRING_TEMPLATE_ENTRY, LONG_STRING_TEMPLATE_ENTRY -> null;
      case LITERAL_STRING_TEMPLATE_ENTRY -> entry.text().replace("\r", "");
      case ESCAPE_STRING_TEMPLATE_ENTRY -> String.valueOf(unescape(entry.text()));
      default -> "";
    };
  }

  private static @Nullable Object template(KtNode written, TypeScope scope) {
    StringBuilder text = new StringBuilder();
    for (KtNode entry : written.parts()) {
      Object piece = piece(entry);
      piece = piece != null ? piece : fold(entry.part(0), scope);
      if (piece == null) {
        return null;
      }
      text.append(piece);
    }
    return text.toString();
  }

  private static @Nullable Object named(String spelling, TypeScope scope) {
    KotlinFile file = scope.file();
    String name = KotlinImports.lastPart(spelling);
    if (spelling.contains(".")) {
      Object value = of(scope.qualified(KotlinImports.container(spelling), List.of()), name, file);
      return value != null ? value : in(file.imports().facadesOf(spelling), name);
    }
    for (KotlinClass type = scope.owner(); type != null; type = type.outer()) {
      Object value = of(type.thisType(), name, file);
      if (value != null) {
        return value;
      }
    }
    String original = file.imports().original(name);
    List<String> owners = new ArrayList<>(file.imports().wildcards());
    file.imports()
        .explicit(name)
        .forEach(imported -> owners.add(0, KotlinImports.container(imported)));
    Object value = in(file.imports().facades(name), original);
    for (int i = 0; value == null && i < owners.size(); i++) {
      String owner = file.imports().qualified(owners.get(i));
      value = owner == null ? null : of(JavaType.of(owner), original, file);
    }
    return value;
  }

  private static @Nullable Object in(List<KotlinClass> types, String name) {
    for (KotlinClass type : types) {
      for (KotlinProperty property : type.members().properties(name)) {
        if (property.constant() != null) {
          return property.constant();
        }
      }
    }
    return null;
  }

  private static @Nullable Object of(JavaType owner, String name, KotlinFile file) {
    for (Members.Ancestor ancestor : file.members().ancestors(owner)) {
      Object value;
      if (ancestor.declaration() instanceof KotlinClass type) {
        KotlinClass companion = type.companion();
        value = in(companion == null ? List.of(type) : List.of(type, companion), name);
      } else {
        Declaration.Field field =
            ancestor.declaration() == null ? null : ancestor.declaration().field(name);
        value = field == null ? null : field.constant();
      }
      if (value != null) {
        return value;
      }
    }
    return file.index().catalogue().constant(owner.name(), name);
  }
}
