package dev.idemlint.core.fix;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Suppresses a finding on the nearest method, field or class around it. */
public final class SuppressionEdit {
  private static final Pattern SUPPRESS_WARNINGS =
      Pattern.compile("@\\s*(java\\.lang\\.)?SuppressWarnings\\b");
  private static final Pattern SUPPRESS = Pattern.compile("@(kotlin\\.)?Suppress\\(");

  private SuppressionEdit() {}

  public static Optional<Fix> of(SourceTree file, Finding finding) {
    int offset = file.source().start(finding.place());
    return file.root()
        .walk()
        .filter(node -> node.contains(offset) && isMember(node))
        .reduce((outer, inner) -> inner)
        .map(
            member ->
                new Fix(
                    "Suppress " + finding.rule().id() + " in '" + member.name() + "'",
                    file.source().path(),
                    edits(file, member, '"' + finding.rule().id() + '"')));
  }

  private static boolean isMember(SyntaxNode node) {
    return !node.name().isEmpty()
        && (node.is(Kind.METHOD)
            || node.is(Kind.CLASS)
            || (node.is(Kind.VARIABLE) && node.parent().is(Kind.CLASS)));
  }

  private static List<TextEdit> edits(SourceTree file, SyntaxNode member, String name) {
    for (SyntaxNode annotation : member.children(Kind.ANNOTATION)) {
      if (file.isKotlin() && SUPPRESS.matcher(file.code(annotation)).lookingAt()) {
        return List.of(AnnotationEdit.addArgument(file, annotation, name));
      }
      if (!file.isKotlin() && SUPPRESS_WARNINGS.matcher(file.code(annotation)).lookingAt()) {
        return AnnotationEdit.add(file, annotation, "value", List.of(name));
      }
    }
    int start = file.startOfCodeFrom(member.start());
    String annotation = (file.isKotlin() ? "@Suppress(" : "@SuppressWarnings(") + name + ")";
    return List.of(TextEdit.insert(start, annotation + file.source().separatorBefore(start)));
  }
}
