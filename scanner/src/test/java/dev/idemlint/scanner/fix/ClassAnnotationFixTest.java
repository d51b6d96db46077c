package dev.idemlint.scanner.fix;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.fix.EditableText;
import dev.idemlint.core.fix.TextEdit;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.Sources;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A retry on a class also serves methods that pay nothing, and those must stay as they are. */
class ClassAnnotationFixTest {
  private static final List<String> EXCEPTIONS = List.of("ft.TimeoutException", "sdk.NoAnswer");

  @Test
  void givesEachPayingMethodItsOwnAnnotation() {
    String before =
        """
        import ft.Retry;

        @Retry(
            maxRetries = 2, // Agreed with the bank.
            abortOn = Error.class)
        class Shop {
          /** Pays. */
          @Override
          public void pay() {}

          void rates() {}

          void refund() {}
        }
        """;
    assertThat(fixed(before, "pay()", "refund()"))
        .hasValue(
            """
            import ft.Retry;
            import ft.TimeoutException;
            import sdk.NoAnswer;

            @Retry(
                maxRetries = 2, // Agreed with the bank.
                abortOn = Error.class)
            class Shop {
              /** Pays. */
              @Retry(
                  maxRetries = 2, // Agreed with the bank.
                  abortOn = {Error.class, TimeoutException.class, NoAnswer.class})
              @Override
              public void pay() {}

              void rates() {}

              @Retry(
                  maxRetries = 2, // Agreed with the bank.
                  abortOn = {Error.class, TimeoutException.class, NoAnswer.class})
              void refund() {}
            }
            """);
  }

  @Test
  void writesTheFullNameOfATypeThatTheFileDeclaresToo() {
    assertThat(
            fixed("import sdk.*; @Retry class Shop { class NoAnswer {} void pay() {} }", "pay()"))
        .hasValueSatisfying(
            text -> assertThat(text).contains("{TimeoutException.class, sdk.NoAnswer.class}"));
  }

  @Test
  void leavesAnAnnotationThatASubclassInherits() {
    assertThat(fixed("@Retry class Base {} class Shop extends Base { void pay() {} }", "pay()"))
        .isEmpty();
  }

  @Test
  void leavesAStereotype() {
    assertThat(fixed("@Retry @interface Hardy {} class Shop { @Hardy void pay() {} }", "pay()"))
        .isEmpty();
  }

  private static Optional<String> fixed(String text, String... payingMethods) {
    EditableText source = new EditableText("Shop.java", text);
    List<Place> methods = Arrays.stream(payingMethods).map(name -> find(source, name)).toList();
    Repair repair = new Repair.AddException("abortOn", EXCEPTIONS, methods);
    Finding finding =
        new Finding(Rule.RETRY_ON_TIMEOUT, find(source, "@Retry"), "", "", "", List.of(), repair);
    return new SourceFixes(new Sources(path -> Optional.of(text)))
        .fix(finding)
        .map(fix -> TextEdit.apply(fix.edits(), text));
  }

  private static Place find(EditableText source, String code) {
    int start = source.text().indexOf(code);
    return source.place(start, start + code.length());
  }
}
