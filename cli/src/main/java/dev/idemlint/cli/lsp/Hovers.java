package dev.idemlint.cli.lsp;

import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.fix.EditableText;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.report.MarkdownReport;
import dev.idemlint.scanner.report.ReportOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.jspecify.annotations.Nullable;

/** Shows a payment's row of the audit where it is made, and where it is sent. */
final class Hovers {
  /** Many payments can go out through one send. */
  private static final int MOST_ROWS = 5;

  private Hovers() {}

  static @Nullable Hover at(Workspace workspace, HoverParams request) {
    Path file = FileUris.path(request.getTextDocument().getUri()).orElse(null);
    OpenDocument document = file == null ? null : workspace.document(file).orElse(null);
    if (file == null || document == null) {
      return null;
    }
    int line = request.getPosition().getLine() + 1;
    int column = request.getPosition().getCharacter() + 1;
    Place cursor = new Place(file.toString(), line, column, line, column);
    List<String> rows = new ArrayList<>();
    Place hovered = null;
    for (Project project : workspace.projects()) {
      // Places in the last good text would mislead in half-typed code.
      if (!workspace.belongsTo(file, project)
          || !project.sources().text(file.toString()).equals(Optional.of(document.text()))) {
        continue;
      }
      for (PaymentWrite write : project.paymentWrites()) {
        Place send =
            write.trace().isEmpty()
                ? write.place()
                : write.trace().get(write.trace().size() - 1).place();
        if (write.place().contains(cursor) || send.contains(cursor)) {
          hovered = write.place().contains(cursor) ? write.place() : send;
          rows.add(MarkdownReport.payment(write, ReportOptions.plain(project.roots().get(0))));
        }
      }
    }
    if (hovered == null) {
      return null;
    }
    String text = String.join("\n", rows.subList(0, Math.min(rows.size(), MOST_ROWS)));
    String more = rows.size() > MOST_ROWS ? "\n`idemlint audit` lists the others.\n" : "";
    EditableText source = new EditableText(file.toString(), document.text());
    return new Hover(
        new MarkupContent(MarkupKind.MARKDOWN, text + more),
        Diagnostics.range(source.place(source.start(hovered), source.end(hovered))));
  }
}
