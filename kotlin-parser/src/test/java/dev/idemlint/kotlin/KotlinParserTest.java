package dev.idemlint.kotlin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KotlinParserTest {
  private static final String EVERY_KIND =
      """
      @file:JvmName("All")
      package a.b
      import c.D as E
      typealias F<G> = (G & Any).(Int?) -> List<*>
      enum class H(val i: Int) { J(1) }
      class K(@[L M] val n: Int) : O(), P, Q by r {
        constructor() : this(1)
        init {}
        companion object
        val s by lazy { 1.0 }
        val t get() = 'u'
      }
      @V([1]) context(w: X) fun y() {
        val (a, b) = "c\\n$d${e}"
        f@ for (g in h) { break@f; continue }
        while (true) throw i(j = null)!!
        do { return } while (-k is L)
        when (m) { is N if o -> this; in p -> super.q; r -> (s as T) }
        try { u[0]?.v } catch (w: X) { ::y } finally { Z::class }
        if (a + b) object {} else @C d
        val = 1
      }
      """;

  /** A kind is matched by its name, which a new version of the compiler could change. */
  @Test
  void theCompilerStillGivesEveryKindOfNode() {
    Set<KtKind> seen = EnumSet.noneOf(KtKind.class);
    KotlinParser.parse(EVERY_KIND).root().walk(node -> seen.add(node.kind()));

    assertThat(seen).containsExactly(KtKind.values());
  }

  @Test
  void anErrorIsLocatedAndWhatFollowsIsStillRead() {
    KtTree tree = KotlinParser.parse("fun a() { b(1 }\r\n/** Note. */\r\nfun c() {} // Too.\r\n");

    assertThat(tree.error()).startsWith("Expecting");
    assertThat(tree.errorOffset()).isEqualTo("fun a() { b(1".length());
    assertThat(tree.root().children(KtKind.FUN).get(1).text()).isEqualTo("fun c() {}");
  }

  @Test
  void everyClassThatShrinkingKeptCanBeLinked() throws Exception {
    Path classes = Path.of("target/classes");
    List<String> names;
    try (Stream<Path> files = Files.walk(classes.resolve("idemlint"))) {
      names =
          files
              .filter(Files::isRegularFile)
              .map(file -> classes.relativize(file).toString())
              .toList();
    }
    assertThat(names).hasSizeBetween(100, 3_000);
    for (String name : names) {
      String binary = name.replace(".class", "").replaceAll("[/\\\\]", ".");
      // Listing its methods has a class verified, and runs none of its code.
      assertThat(Class.forName(binary, false, getClass().getClassLoader()).getDeclaredMethods())
          .isNotNull();
    }
  }
}
