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
      if (SUPPRESS_WARNINGS.matcher(file.code(annotation)).lookingAt()) {
        return AnnotationEdit.add(file, annotation, "value", List.of(name));
      }
    }
    String separator = file.source().separatorBefore(member.start());
    return List.of(TextEdit.insert(member.start(), "@SuppressWarnings(" + name + ")" + separator));
  }
}
