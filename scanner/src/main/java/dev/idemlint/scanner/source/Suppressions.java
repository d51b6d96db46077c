package dev.idemlint.scanner.source;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.AnnotationExpr;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.declare.NameScope;
import dev.idemlint.scanner.source.declare.SourceAnnotations;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.declare.SourceFile;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Snippet;
import dev.idemlint.scanner.source.text.TypeOutline;
import java.util.ArrayList;
import java.util.List;

/** Reads the {@code @SuppressWarnings} annotations of a file. */
final class Suppressions {
  static final String ANNOTATION = "SuppressWarnings";

  private Suppressions() {}

  static List<Suppression> in(SourceFile file) {
    List<Suppression> all = new ArrayList<>();
    if (!file.words().has(ANNOTATION) || file.outline().types().isEmpty()) {
      return all;
    }
    for (SourceClass type : file.allClasses()) {
      TypeOutline outline = type.outline();
      Member header = outline.header();
      if (header.words().has(ANNOTATION)) {
        Place whole = header.source().place(header.span().start(), outline.end());
        all.addAll(file.attempt(() -> in(Snippet.header(outline), whole, type.scope()), List.of()));
      }
      for (Member member : outline.members()) {
        if (member.words().has(ANNOTATION)) {
          Place whole = member.source().place(member.span().start(), member.span().end());
          all.addAll(
              file.attempt(
                  () -> in(Snippet.whole(outline, member), whole, type.scope()), List.of()));
        }
      }
    }
    return all;
  }

  private static List<Suppression> in(Snippet snippet, Place whole, NameScope scope) {
    List<Suppression> all = new ArrayList<>();
    for (AnnotationExpr written : snippet.root().findAll(AnnotationExpr.class)) {
      if (written.getName().getIdentifier().equals(ANNOTATION)) {
        Node declaration = written.getParentNode().orElseThrow();
        boolean outermost = declaration.getRange().equals(snippet.root().getRange());
        Annotation annotation = SourceAnnotations.read(written, snippet, scope);
        for (Object name : annotation.values("value")) {
          Place covered = outermost ? whole : snippet.place(declaration);
          all.add(new Suppression(name.toString(), annotation.place(), covered));
        }
      }
    }
    return all;
  }
}
