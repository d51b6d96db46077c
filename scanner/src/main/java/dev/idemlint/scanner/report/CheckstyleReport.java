package dev.idemlint.scanner.report;

import dev.idemlint.core.catalogue.Spelling;
import dev.idemlint.scanner.ScanResult;
import java.util.Map;
import java.util.TreeMap;

/** Checkstyle's XML, which Jenkins, reviewdog and most review tools read. */
final class CheckstyleReport {
  private CheckstyleReport() {}

  static String render(ScanResult result, ReportOptions options) {
    Map<String, StringBuilder> byFile = new TreeMap<>();
    for (Remark remark : Remark.all(result)) {
      StringBuilder out =
          byFile.computeIfAbsent(options.path(remark.place().path()), path -> new StringBuilder());
      out.append("    <error").append(attribute("line", remark.line()));
      if (remark.place().column() > 0) {
        out.append(attribute("column", remark.place().column()));
      }
      String severity = remark.level() == Remark.Level.NOTE ? "info" : Spelling.of(remark.level());
      out.append(attribute("severity", severity)).append(attribute("message", remark.message()));
      out.append(attribute("source", "idemlint." + remark.name())).append("/>\n");
    }
    StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml.append("<checkstyle version=\"8.0\">\n");
    for (Map.Entry<String, StringBuilder> file : byFile.entrySet()) {
      xml.append("  <file").append(attribute("name", file.getKey())).append(">\n");
      xml.append(file.getValue()).append("  </file>\n");
    }
    return xml.append("</checkstyle>\n").toString();
  }

  private static String attribute(String name, Object value) {
    return " " + name + "=\"" + Printable.markup(value.toString()) + "\"";
  }
}
