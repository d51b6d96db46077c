package dev.idemlint.scanner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import org.junit.jupiter.api.Test;

class LombokTest {
  private static Example lombok(String code) {
    return Example.of("import lombok.*; import lombok.experimental.*; import java.util.*;" + code);
  }

  @Test
  void dataGivesAccessorsAndTheRequiredConstructor() {
    Example example =
        lombok(
            """
            @Data class A {
              final String id; boolean paid; static int count;
              @Setter(AccessLevel.NONE) String key;
              String getKey() { return "own"; }
            }
            """);

    assertThat(example.type("A").methods())
        .extracting(MethodDef::name)
        .containsExactlyInAnyOrder(
            "<init>", "getId", "isPaid", "setPaid", "getKey", "toString", "hashCode");
    assertThat(example.writes("A#<init>")).containsExactly("id");
    assertThat(example.constants("A#getKey")).containsExactly("own");
  }

  @Test
  void valueIsImmutableAndWithCopies() {
    Example example = lombok("@Value @With class A { String id; int n; }");

    assertThat(example.type("A").fields()).allMatch(it -> it.modifiers().contains(Modifier.FINAL));
    assertThat(example.reads("A#withId")).containsExactly("A.n");
    assertThat(example.calls("A#withId")).containsExactly("A.<init>(String, int): void");
  }

  @Test
  void builderDefaultRunsInBuildAtItsOwnPlace() {
    Example example =
        lombok(
            """
            @Builder(toBuilder = true) class A {
              @Builder.Default UUID key = UUID.randomUUID();
              @Singular Map<String, String> headers;
              A copy() { val builder = toBuilder(); return builder.header("a", "b").build(); }
            }
            """);

    assertThat(example.calls("A#copy")).endsWith("A$ABuilder.build(): A");
    assertThat(example.calls("A$ABuilder#build")).startsWith("A.$default$key(): java.util.UUID");
    assertThat(example.instructions("A#$default$key", Instruction.Call.class).get(0).place())
        .isEqualTo(new Place(Example.path(0), 2, 31, 2, 48));
    assertThat(example.calls("A#<init>")).isEmpty();
  }

  @Test
  void buildersOfConstructorsRecordsAndSubclasses() {
    Example example =
        lombok(
            """
            class A { @Builder(setterPrefix = "with") A(String id) {} static class ABuilder { void own() {} } }
            @Builder record R(String id) {}
            @SuperBuilder class Base { String key; }
            @SuperBuilder class Sub extends Base { int n; }
            class Use { void m() { A.builder().withId("").build(); R.builder().id("").build(); Sub.builder().key("").n(1).build(); } }
            """);

    assertThat(example.calls("Use#m"))
        .contains("A$ABuilder.build(): A", "R$RBuilder.build(): R", "Sub$SubBuilder.build(): Sub");
    assertThat(example.calls("R$RBuilder#build")).containsExactly("R.<init>(String): void");
    assertThat(example.writes("Sub#<init>")).containsExactly("n", "key");
  }

  @Test
  void accessorOptionsFactoriesLoggersAndUtilityClasses() {
    Example example =
        lombok(
            """
            @Getter @Setter @Accessors(fluent = true) @AllArgsConstructor(staticName = "of")
            class A { String id; }
            @UtilityClass @lombok.extern.slf4j.Slf4j
            class Ids { void m() { log.info(A.of("").id("x").id()); } }
            """);

    assertThat(example.method("Ids#m").is(Modifier.STATIC)).isTrue();
    assertThat(example.calls("Ids#m"))
        .containsExactly(
            "A.of(String): A",
            "A.id(String): A",
            "A.id(): String",
            "org.slf4j.Logger.info(String): ?");
  }

  @Test
  void anotherLibrarysAnnotationGeneratesNothing() {
    Example example =
        Example.of("import lombok.Getter; import org.other.Data; @Data class A { int n; }");

    assertThat(example.type("A").methods()).extracting(MethodDef::name).containsExactly("<init>");
  }
}
