package dev.idemlint.benchmarks;

import java.util.List;

/** Writes the small POMs that the benchmarks hand to Maven. */
final class Poms {
  private Poms() {}

  static String of(String artifact, String packaging, String content) {
    return """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>benchmark</groupId>
          <artifactId>%s</artifactId>
          <version>1</version>
          <packaging>%s</packaging>
          %s
        </project>
        """
        .formatted(artifact, packaging, content);
  }

  /** Each is {@code group:artifact:version}, with or without a classifier after it. */
  static String dependencies(String... artifacts) {
    StringBuilder all = new StringBuilder("<dependencies>");
    for (String artifact : artifacts) {
      List<String> elements = List.of("groupId", "artifactId", "version", "classifier");
      String[] parts = artifact.split(":", -1);
      all.append("<dependency>");
      for (int i = 0; i < parts.length; i++) {
        all.append("<%1$s>%2$s</%1$s>".formatted(elements.get(i), parts[i]));
      }
      all.append("</dependency>");
    }
    return all.append("</dependencies>").toString();
  }
}
