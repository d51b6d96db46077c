package dev.idemlint.scanner.kotlin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SuppressAnnotationsTest {
  private static final String DECLARATIONS =
      """
      class A(
          @Suppress("parameter") val key: String = next(1, 2),
          val other: String,
      ) {
          @Retry
          @Suppress("block", "second")
          fun block(
              id: String,
          ): Charge
          {
              val text = "}" + '}' + "${run { "}" }}" // }
          }
          fun after() {}

          @kotlin.Suppress(names = ["expression"])
          fun expression() =
              Mono.just(1)
          .retry()
          fun after() {}

          @[Inject Suppress("property")]
          val key: String
              get() = next()
          fun statement() {
              @SuppressWarnings("statement") val key = next()
              send(key)
          }
      }
      """;

  @Test
  void coversTheAnnotatedDeclarationAndNoMore() {
    assertThat(spans(DECLARATIONS))
        .containsExactly(
            "parameter 2-2",
            "block 5-12",
            "second 5-12",
            "expression 15-18",
            "property 21-23",
            "statement 25-25");
  }

  @Test
  void lineEndsAndAByteOrderMarkChangeNothing() {
    assertThat(spans("\uFEFF" + DECLARATIONS.replace("\n", "\r\n").replace("    ", "\t")))
        .isEqualTo(spans(DECLARATIONS));
  }

  @Test
  void aFileAnnotationCoversTheFile() {
    assertThat(spans("@file:Suppress(\"all\")\npackage a\n\nfun f() {}\nfun g() {}\n"))
        .containsExactly("all 1-5");
  }

  @Test
  void commentsAndStringsSuppressNothing() {
    assertThat(
            spans(
                """
                // @Suppress("a")
                /* /* nested */ @Suppress("b") */
                val text = \"""
                    @Suppress("c")
                \"""
                """))
        .isEmpty();
  }

  @Test
  void brokenTextNeverCrashes() {
    Random random = new Random(3);
    for (int round = 0; round < 1_000; round++) {
      int from = random.nextInt(DECLARATIONS.length());
      int to = round % 2 == 0 ? DECLARATIONS.length() : Math.min(from + 9, DECLARATIONS.length());
      String broken = DECLARATIONS.substring(0, from) + DECLARATIONS.substring(to);

      assertThat(spans(broken)).hasSizeLessThan(12);
    }
  }

  private static List<String> spans(String text) {
    return SuppressAnnotations.in(KotlinSamples.file(text)).stream()
        .map(it -> it.name() + " " + it.declaration().line() + "-" + it.declaration().endLine())
        .toList();
  }
}
