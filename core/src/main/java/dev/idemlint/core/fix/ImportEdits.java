package dev.idemlint.core.fix;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file's package and imports: what its type names mean, and how to name one more type. */
final class ImportEdits {
  private static final Pattern DECLARATION =
      Pattern.compile("(?U)\\b(package|import)\\s+(static\\s+)?([\\w$.]+\\*?)\\s*;");

  private static final Pattern KOTLIN_DECLARATION =
      Pattern.compile(
          "(?Um)^[ \\t\\uFEFF]*+(package|import)[ \\t]+([\\w$.`]+\\*?)([ \\t]+as[ \\t]+\\w+)?;?");
  private static final Pattern FULL_NAME = Pattern.compile("(?:[a-z]\\w*\\.)+[A-Z]\\w*");

  private record Import(String name, int start, int end) {}

  private final EditableText source;
  private final String code;
  private final List<Import> types = new ArrayList<>();
  private final List<String> members = new ArrayList<>();
  private String packageName = "";
  private int headerEnd = -1;

  ImportEdits(EditableText source, String code) {
    this.source = source;
    this.code = code;
    if (source.isKotlin()) {
      readKotlin();
    } else {
      readJava();
    }
  }

  private void readKotlin() {
    Matcher found = KOTLIN_DECLARATION.matcher(code);
    while (found.find()) {
      headerEnd = found.end();
      if (found.group(1).equals("package")) {
        packageName = found.group(2);
      } else if (found.group(3) == null) {
        types.add(new Import(found.group(2), found.start(1), found.end()));
      }
    }
  }

  private void readJava() {
    Matcher found = DECLARATION.matcher(code);
    while (found.find()) {
      headerEnd = found.end();
      if (found.group(1).equals("package")) {
        packageName = found.group(3);
      } else if (found.group(2) == null) {
        types.add(new Import(found.group(3), found.start(), found.end()));
      } else {
        members.add(found.group(3));
      }
    }
  }

  static String simpleName(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  static String qualifier(String name) {
    return name.substring(0, Math.max(name.lastIndexOf('.'), 0));
  }

  String packageName() {
    return packageName;
  }

  /** The type that is imported under a simple name. */
  Optional<String> typeNamed(String simpleName) {
    return types.stream().map(Import::name).filter(n -> n.endsWith("." + simpleName)).findFirst();
  }

  /** The full names that a written type can have, as far as the imports say. */
  Stream<String> meanings(String written) {
    if (written.contains(".")) {
      return Stream.of(written);
    }
    Stream<String> wildcards =
        Stream.concat(types.stream().map(Import::name), Stream.of("java.lang.*"))
            .filter(name -> name.endsWith(".*"));
    return typeNamed(written)
        .map(Stream::of)
        .orElseGet(() -> wildcards.map(wildcard -> qualifier(wildcard) + "." + written));
  }

  /** The type from which a static member is imported by name. */
  Optional<String> ownerOf(String member) {
    return members.stream()
        .filter(n -> n.endsWith("." + member))
        .map(ImportEdits::qualifier)
        .findFirst();
  }

  /** Whether the type's simple name means that type here, as far as the imports say. */
  boolean sees(String type) {
    return meanings(simpleName(type)).anyMatch(type::equals);
  }

  /**
   * How to write a type here, adding its import to {@code edits} if it needs one. Where the simple
   * name may mean another type, the full name is written.
   */
  String use(String type, List<TextEdit> edits) {
    String simpleName = simpleName(type);
    Optional<String> imported = typeNamed(simpleName);
    if (imported.isPresent()) {
      return imported.get().equals(type) ? simpleName : type;
    }
    String word = Pattern.quote(simpleName) + "\\b";
    if (occurs("\\b(class|interface|enum|record|object)\\s+" + word)) {
      return type;
    }
    // Two wildcards that both brought a name in would not let the file use it.
    if (occurs("(?<![\\w.])" + word)) {
      return sees(type) ? simpleName : type;
    }
    edits.add(add(type));
    return simpleName;
  }

  /** Code that names its types in full, as it is best written here. */
  String shorten(String fullCode, List<TextEdit> edits) {
    return FULL_NAME
        .matcher(fullCode)
        .replaceAll(type -> Matcher.quoteReplacement(use(type.group(), edits)));
  }

  private boolean occurs(String pattern) {
    return Pattern.compile(pattern).matcher(code).find();
  }

  /** Puts the import beside the one that is most like it, which keeps any grouping. */
  private TextEdit add(String type) {
    String line = "import " + type + (source.isKotlin() ? "" : ";");
    Import nearest = null;
    for (Import each : types) {
      int gain = nearest == null ? 1 : likeness(each, type) - likeness(nearest, type);
      if (gain > 0 || (gain == 0 && each.name().compareTo(type) < 0)) {
        nearest = each;
      }
    }
    if (nearest != null && nearest.name().compareTo(type) > 0) {
      return TextEdit.insert(nearest.start(), line + source.separatorBefore(nearest.start()));
    }
    int after = nearest == null ? headerEnd : nearest.end();
    String lineBreak = source.lineBreak(Math.max(after, 0));
    if (after < 0) {
      return TextEdit.insert(source.offset(1, 1), line + lineBreak + lineBreak);
    }
    String rest = source.text().substring(after, source.lineEnd(after)).strip();
    int at = rest.isEmpty() || rest.startsWith("//") ? source.lineEnd(after) : after;
    return TextEdit.insert(at, lineBreak.repeat(nearest == null ? 2 : 1) + line);
  }

  private static int likeness(Import existing, String type) {
    return Arrays.mismatch(existing.name().toCharArray(), type.toCharArray());
  }
}
