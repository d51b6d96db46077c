package dev.idemlint.core.fix;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds values to an annotation's array attribute, in the layout that the annotation has. */
final class AnnotationEdit {
  private static final Pattern NAMED = Pattern.compile("(\\w+)\\s*=\\s*");

  private record Span(int start, int end) {}

  private final SourceTree file;
  private final String code;

  private AnnotationEdit(SourceTree file) {
    this.file = file;
    this.code = file.code();
  }

  static List<TextEdit> add(
      SourceTree file, SyntaxNode annotation, String attribute, List<String> values) {
    return new AnnotationEdit(file).add(annotation, attribute, values);
  }

  /** For Kotlin, where an annotation with brackets takes any number of values. */
  static TextEdit addArgument(SourceTree file, SyntaxNode annotation, String value) {
    int open = annotation.start() + file.code(annotation).indexOf('(');
    return new AnnotationEdit(file).append(new Span(open, annotation.end()), value);
  }

  private List<TextEdit> add(SyntaxNode annotation, String attribute, List<String> values) {
    String value = String.join(", ", values);
    String pair = attribute + " = " + (values.size() == 1 ? value : "{" + value + "}");
    int open = file.code(annotation).indexOf('(');
    if (open < 0) {
      return List.of(TextEdit.insert(annotation.end(), "(" + pair + ")"));
    }
    Span list = new Span(annotation.start() + open, annotation.end());
    for (Span item : items(list)) {
      Matcher named = NAMED.matcher(code).region(item.start(), item.end());
      boolean hasName = named.lookingAt();
      if (attribute.equals(hasName ? named.group(1) : "value")) {
        return extend(new Span(hasName ? named.end() : item.start(), item.end()), value);
      }
    }
    return List.of(append(list, pair));
  }

  private List<TextEdit> extend(Span existing, String value) {
    return code.charAt(existing.start()) == '{'
        ? List.of(append(existing, value))
        : List.of(
            TextEdit.insert(existing.start(), "{"),
            TextEdit.insert(existing.end(), ", " + value + "}"));
  }

  private TextEdit append(Span list, String item) {
    List<Span> items = items(list);
    if (items.isEmpty()) {
      return TextEdit.insert(list.start() + 1, item);
    }
    Span last = items.get(items.size() - 1);
    String remark = file.source().text().substring(last.end(), file.source().lineEnd(last.end()));
    String separator = file.source().separatorBefore(last.start());
    // A comment at the end of the line stays with the item that it is about.
    return remark.strip().startsWith("//") && !separator.equals(" ")
        ? new TextEdit(last.end(), last.end() + remark.length(), "," + remark + separator + item)
        : TextEdit.insert(last.end(), "," + separator + item);
  }

  /** What stands between the commas of a bracketed list. */
  private List<Span> items(Span list) {
    List<Span> items = new ArrayList<>();
    int from = list.start() + 1;
    int depth = 0;
    for (int at = from; at < list.end(); at++) {
      char c = code.charAt(at);
      depth += c == '(' || c == '{' ? 1 : c == ')' || c == '}' ? -1 : 0;
      if (depth < 0 || (depth == 0 && c == ',')) {
        if (file.startOfCodeFrom(from) < at) {
          items.add(new Span(file.startOfCodeFrom(from), file.endOfCodeBefore(at)));
        }
        from = at + 1;
      }
    }
    return items;
  }
}
