package dev.idemlint.core.fix;

import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Adds exceptions to a retry annotation, for the methods that pay and for no others. */
final class AbortOnEdit {
  private final SourceTree file;
  private final SyntaxNode annotation;
  private final Repair.AddException repair;

  private AbortOnEdit(SourceTree file, SyntaxNode annotation, Repair.AddException repair) {
    this.file = file;
    this.annotation = annotation;
    this.repair = repair;
  }

  static Optional<Fix> plan(SourceTree file, Place annotation, Repair.AddException repair) {
    return file.innermost(Kind.ANNOTATION, annotation)
        .flatMap(node -> new AbortOnEdit(file, node, repair).plan());
  }

  private Optional<Fix> plan() {
    List<TextEdit> edits = new ArrayList<>();
    List<String> classes = new ArrayList<>();
    for (String type : repair.exceptionTypes()) {
      classes.add(file.imports().use(type, edits) + ".class");
    }
    List<TextEdit> additions = AnnotationEdit.add(file, annotation, repair.attribute(), classes);
    if (annotation.parent().is(Kind.METHOD)) {
      edits.addAll(additions);
      return fix("", edits);
    }
    // On a class, it also serves methods that pay nothing. One on a method takes its place there.
    String copy = file.edited(annotation, additions);
    String indentation = file.source().indentation(annotation.start());
    for (Place name : repair.payingMethods()) {
      SyntaxNode method = file.innermost(Kind.METHOD, name).orElse(null);
      if (method == null || !method.parent().equals(annotation.parent())) {
        return Optional.empty();
      }
      int start = method.start();
      String moved = file.source().reindented(copy, indentation, start);
      edits.add(TextEdit.insert(start, moved + file.source().separatorBefore(start)));
    }
    return repair.payingMethods().isEmpty()
        ? Optional.empty()
        : fix(" on the methods that pay", edits);
  }

  private Optional<Fix> fix(String where, List<TextEdit> edits) {
    List<String> names = repair.exceptionTypes().stream().map(ImportEdits::simpleName).toList();
    String title = "Add " + String.join(" and ", names) + " to " + repair.attribute() + where;
    return Optional.of(new Fix(title, file.source().path(), edits));
  }
}
