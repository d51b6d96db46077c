package dev.idemlint.scanner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class EditTest {
  private static final String IDS =
      "class Ids { static final String NAME = \"a\"; static Till till() { return null; } }";
  private static final String USE =
      "class Use { Object m() { Ids.till().open(); return Ids.NAME; } }";
  private static final String TILL = "class Till { void open() {} }";

  private final Example example = Example.of(IDS, USE, TILL, "class Apart {}");

  @Test
  void editOfABodyKeepsAllOtherClasses() {
    ClassDef ids = example.type("Ids");
    ClassDef use = example.type("Use");

    example.program().put(Example.path(0), IDS.replace("null", "new Till()"));

    assertThat(example.type("Use")).isSameAs(use);
    assertThat(example.type("Ids")).isNotSameAs(ids);
  }

  @Test
  void aNewPrivateMethodKeepsAllOtherClasses() {
    example.lowerAll();
    ClassDef use = example.type("Use");

    example.program().put(Example.path(2), TILL.replace("void", "private void ring() {} void"));
    assertThat(example.type("Use")).isSameAs(use);

    example.program().put(Example.path(2), TILL.replace("void", "void ring() {} void"));
    assertThat(example.type("Use")).isNotSameAs(use);
  }

  @Test
  void editOfADeclarationRenewsOnlyWhatMayUseIt() {
    example.lowerAll();
    ClassDef apart = example.type("Apart");

    example.program().put(Example.path(0), IDS.replace("\"a\"", "\"b\""));
    example.program().put(Example.path(2), TILL.replace("void", "int"));

    assertThat(example.constants("Use#m")).containsExactly("b");
    assertThat(example.calls("Use#m")).contains("Till.open(): int");
    assertThat(example.type("Apart")).isSameAs(apart);
  }

  @Test
  void searchesFollowEdits() {
    Clue open = new Clue(Set.of("open"), Set.of("Till"), Set.of("key"));
    assertThat(example.search(open)).containsExactly("Use.m");

    example.program().put(Example.path(1), "class Use {}");
    example.program().put(Example.path(3), "class Apart { void m() { f(\"Key\"); } }");
    example.program().put(Example.path(4), USE.replace("Use", "Added"));

    assertThat(example.search(open)).containsExactly("Apart.m", "Added.m");
  }

  @Test
  void searchesFollowEditsOfBodies() {
    Clue open = new Clue(Set.of("open"), Set.of("Till"), Set.of());
    for (String body : List.of("", "new Till().open();", "door.open();", "Ids.till().open();")) {
      example.program().put(Example.path(3), "class Apart { void m() { " + body + " } }");

      assertThat(example.search(open).contains("Apart.m")).isEqualTo(body.contains("ill()"));
    }
  }

  @Test
  void removedAndAddedFilesChangeWhatNamesMean() {
    String before = example.lowerAll();

    example.program().remove(Example.path(2));
    assertThat(example.calls("Use#m")).contains("?Till.open(): ?");

    example.program().put(Example.path(2), TILL);
    assertThat(example.lowerAll()).isEqualTo(before);
  }
}
