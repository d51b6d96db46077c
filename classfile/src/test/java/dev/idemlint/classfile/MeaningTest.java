package dev.idemlint.classfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.classfile.store.ClassEntry;
import dev.idemlint.classfile.store.ClassRoot;
import dev.idemlint.core.ir.MethodDef;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;

/** The IR must compute what the JVM computes. */
class MeaningTest {
  private static final int METHODS = 150;
  private static final List<String> RELATIONS = List.of("<", "<=", ">", ">=", "==", "!=");

  private final Random random = new Random(7);

  @Test
  void randomMethodsGiveTheSameResults(@TempDir Path scratch) throws Exception {
    StringBuilder source = new StringBuilder("public class A {\n");
    for (int i = 0; i < METHODS; i++) {
      source.append(
          """
          public static String m%d(int a, long b) {
            int[] n = new int[2]; long[] w = new long[2]; String s = null; int c = 1;
            %s %s
            return a + "/" + b + "/" + c + "/" + n[0] + n[1] + w[0] + w[1] + s;
          }
          """
              .formatted(i, statement(2), statement(2)));
    }
    Compiled compiled = Compiled.of(scratch, source + "}");

    try (URLClassLoader loader = new URLClassLoader(new URL[] {compiled.folder().toUri().toURL()});
        ClassFileProgram program = compiled.program()) {
      for (int i = 0; i < METHODS; i++) {
        Method real = loader.loadClass("A").getMethod("m" + i, int.class, long.class);
        MethodDef lowered = Compiled.method(program, "A", "m" + i);
        for (int a = -1; a <= 3; a++) {
          assertThat(Interpreter.run(lowered, a, 2 - a))
              .as("m%d(%d)", i, a)
              .isEqualTo(real.invoke(null, a, 2L - a));
        }
      }
    }
  }

  @Test
  void allOfARealLibraryIsLowered() throws Exception {
    Path jar =
        Path.of(ClassReader.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    ClassRoot root = ClassRoot.at(jar);
    try (ClassFileProgram program = Compiled.builder().search(root, type -> Use.SEARCHED).build()) {
      int methods = 0;
      for (ClassEntry entry : root.entries()) {
        methods += WellFormed.check(program.find(entry.name(), null));
      }

      assertThat(methods).isGreaterThan(500);
      assertThat(program.problems()).isEmpty();
    }
  }

  private String statement(int depth) {
    return switch (random.nextInt(depth == 0 ? 5 : 8)) {
      case 0 -> "a = " + number(2) + ";";
      case 1 -> "b += w[c & 1]++ - (w[1] = " + number(1) + ");";
      case 2 -> "c = n[a & 1] += " + number(1) + ";";
      case 3 -> "s = s == null ? \"\\1x\" : s + " + number(1) + ";";
      case 4 -> "c -= 2;";
      case 5 ->
          "if (%s) { %s } else { %s }"
              .formatted(test(1), statement(depth - 1), statement(depth - 1));
      case 6 ->
          "for (int iD = 0; iD < 3; iD++) { if (%s) break; %s }"
              .replace("D", "" + depth)
              .formatted(test(1), statement(depth - 1));
      default ->
          "switch (a) { case 0: %s case 1: case 2: %s break; case %d: break; default: %s }"
              .formatted(
                  statement(0), statement(depth - 1), 3 + 500 * random.nextInt(2), statement(0));
    };
  }

  private String number(int depth) {
    return switch (random.nextInt(depth == 0 ? 5 : 9)) {
      case 0 -> "a";
      case 1 -> "a++";
      case 2 -> "--c";
      case 3 -> "(int) b--";
      case 4 -> "(" + (random.nextInt(5) - 2) + ")";
      case 5 -> "(%s - %s)".formatted(number(depth - 1), number(depth - 1));
      case 6 -> "(%s * 3 / 2 + (a = %s))".formatted(number(depth - 1), number(depth - 1));
      case 7 -> "(c + (%s ? %s : %s))".formatted(test(0), number(depth - 1), number(depth - 1));
      default -> "(int) (Integer) " + "(" + number(depth - 1) + ")";
    };
  }

  private String test(int depth) {
    String relation = RELATIONS.get(random.nextInt(RELATIONS.size()));
    return switch (random.nextInt(depth == 0 ? 3 : 5)) {
      case 0 -> "a " + relation + " 0";
      case 1 -> "b " + relation + " c";
      case 2 -> "c " + relation + " " + number(0);
      case 3 -> "%s && !(%s)".formatted(test(0), test(0));
      default -> "%s || s != null".formatted(test(0));
    };
  }
}
