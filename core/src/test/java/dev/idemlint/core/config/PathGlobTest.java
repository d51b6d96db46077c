package dev.idemlint.core.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathGlobTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          legacy                | a/legacy/Old.java      | true
          legacy/               | a/legacy/Old.java      | true
          legacy                | a/legacy2/Old.java     | false
          legacy/**             | legacy/a/Old.java      | true
          legacy/**             | a/legacy/Old.java      | false
          /legacy               | legacy/Old.java        | true
          ./legacy              | a/legacy/Old.java      | false
          *Stub.java            | PayStub.java           | true
          **/old/*.java         | old/A.java             | true
          **/old/*.java         | a/old/b/A.java         | false
          a/**/A.java           | a/A.java               | true
          {demo,sandbox}/**     | sandbox/A.java         | true
          {**/demo,sandbox}/**  | a/demo/A.java          | true
          a\\old                | a/old/A.java           | true
          old code              | a/old code/A.java      | true
          **                    | a/A.java               | true
          ./**                  | A.java                 | true
          /**                   | a/A.java               | true
          **                    | .                      | false
          *.java                | ../elsewhere/A.java    | false
          """)
  void matchesAsGitignoreDoes(String pattern, String path, boolean matches) {
    Path base = Path.of("project").toAbsolutePath();

    assertThat(new PathGlob(base, pattern).matches(base.resolve(path).normalize()))
        .isEqualTo(matches);
  }
}
