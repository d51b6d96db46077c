package dev.idemlint.classfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.ClassDef;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class DamageTest {
  private static final String SOURCE =
      """
      import java.util.*;
      class A implements Comparable<A> {
        static final String HEADER = "Idempotency-Key";
        long total;
        @Deprecated(since = "1")
        String pay(Map<String, String> headers, long cents, int... tries) {
          for (int attempt : tries) {
            try {
              Runnable send = () -> headers.put(HEADER, cents + "-" + UUID.randomUUID());
              switch (attempt) { case 1, 2 -> send.run(); default -> total += cents > 5 ? 1 : 2; }
            } catch (IllegalStateException e) {
              headers.forEach(String::concat);
            } finally {
              total++;
            }
          }
          return null;
        }
        public int compareTo(A other) { return 0; }
      }
      """;

  private static byte[] payer;

  @TempDir Path folder;

  @BeforeAll
  static void compile(@TempDir Path scratch) throws IOException {
    payer = Compiled.of(scratch, SOURCE).files().get("A.class");
  }

  @Test
  void aDamagedClassMattersIfItHoldsAClue() throws IOException {
    Files.write(folder.resolve("A.class"), Arrays.copyOf(payer, payer.length - 300));
    Files.write(folder.resolve("Empty.class"), new byte[0]);

    assertThat(problemsIn(folder))
        .allMatch(problem -> problem.message().contains("damaged"))
        .extracting(Problem::matters)
        .containsExactly(true, false);
  }

  @Test
  void aDamagedClassMattersOnceAValueLeadsIntoIt() throws IOException {
    Files.writeString(Files.createDirectory(folder.resolve("shop")).resolve("Keys.class"), "text");
    ClassFileProgram program = Compiled.builder().follow(folder).build();

    assertThat(program.find("shop.Keys", null)).isNull();
    assertThat(program.problems()).extracting(Problem::matters).containsExactly(true);
  }

  @Test
  void aNewerClassFileVersionIsRead() throws IOException {
    byte[] future = payer.clone();
    ByteBuffer.wrap(future).putInt(4, 0xFFFF_0000 | 120);
    Files.write(folder.resolve("A.class"), future);

    assertThat(Compiled.builder().search(folder).build().search(Catalogue.builtIn().clues()))
        .extracting(Object::toString)
        .containsExactly("A.pay");
  }

  @Test
  void aTruncatedJarMatters() throws IOException {
    Path jar = Compiled.jar(folder.resolve("app.jar"), Map.of("A.class", payer));
    Files.write(jar, Arrays.copyOf(Files.readAllBytes(jar), 200));

    assertRefused(jar, "cannot be read");
  }

  @Test
  void aClassPastTheLimitIsRefused() throws IOException {
    assertRefused(
        Compiled.jar(folder.resolve("app.jar"), Map.of("A.class", new byte[17 << 20])), "16 MB");
  }

  @Test
  void anEntryThatHidesItsSizeIsNotUnpacked() throws IOException {
    Path jar = Compiled.jar(folder.resolve("app.jar"), Map.of("A.class", new byte[1 << 20]));

    assertRefused(declareSizes(jar, 100), "not the declared one");
  }

  @Test
  void aJarThatUnpacksPastTheLimitIsRefusedUnread() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (int i = 0; i < 200; i++) {
      files.put("A" + i + ".class", new byte[1]);
    }

    assertRefused(declareSizes(Compiled.jar(folder.resolve("app.jar"), files), 15 << 20), "2 GB");
  }

  @Test
  void aJarInsideAJarHasALimitToo() throws IOException {
    Path inner =
        Compiled.jar(folder.resolve("inner.jar"), Map.of("shop/B.class", new byte[17 << 20]));
    Map<String, byte[]> files =
        Map.of(
            "WEB-INF/classes/shop/A.class", payer, "WEB-INF/lib/a.jar", Files.readAllBytes(inner));

    assertRefused(Compiled.jar(folder.resolve("app.war"), files), "the jars inside it unpack");
  }

  @Test
  void otherJarsInsideAJarGetANote() throws IOException {
    Path jar =
        Compiled.jar(folder.resolve("app.jar"), Map.of("lib/a.jar", payer, "lib/b.jar", payer));

    assertThat(problemsIn(jar))
        .singleElement()
        .matches(note -> note.message().contains("jars inside") && !note.matters());
  }

  @Test
  void aMethodThatWouldExplodeIsRefused() throws IOException {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, 0, "A", null, "java/lang/Object", null);
    MethodVisitor method = writer.visitMethod(Opcodes.ACC_STATIC, "f", "(I)V", null, null);
    // A deep stack that is carried through many joins.
    for (int i = 0; i < 20_000; i++) {
      method.visitInsn(Opcodes.ICONST_2);
    }
    for (int i = 0; i < 5_000; i++) {
      Label next = new Label();
      method.visitVarInsn(Opcodes.ILOAD, 0);
      method.visitJumpInsn(Opcodes.IFEQ, next);
      method.visitLabel(next);
    }
    method.visitInsn(Opcodes.RETURN);
    Files.write(folder.resolve("A.class"), writer.toByteArray());
    ClassFileProgram program = Compiled.builder().search(folder).build();

    assertThat(Compiled.method(program, "A", "f").body()).isNull();
    assertThat(program.problems())
        .singleElement()
        .matches(problem -> problem.matters() && problem.message().contains("1,000,000"));
  }

  @Test
  @Timeout(120)
  void noMutationCrashesOrHangs() throws IOException {
    Random random = new Random(11);
    int refused = 0;
    int rounds = 3_000;
    for (int round = 0; round < rounds; round++) {
      byte[] mutant = payer.clone();
      for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
        mutant[random.nextInt(mutant.length)] =
            (byte) random.nextInt(random.nextBoolean() ? 256 : 3);
      }
      Files.write(folder.resolve("A.class"), mutant);
      ClassFileProgram program = Compiled.builder().search(folder).build();
      program.search(Catalogue.builtIn().clues());
      ClassDef type = program.find("A", null);
      if (type != null) {
        WellFormed.check(type);
      }
      refused += program.problems().isEmpty() ? 0 : 1;
    }

    assertThat(refused).isStrictlyBetween(0, rounds);
  }

  /** Overwrites the unpacked size of every entry in the jar's directory. */
  private static Path declareSizes(Path jar, int size) throws IOException {
    byte[] bytes = Files.readAllBytes(jar);
    String text = new String(bytes, ISO_8859_1);
    for (int at = text.indexOf("PK\1\2"); at >= 0; at = text.indexOf("PK\1\2", at + 1)) {
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(at + 24, size);
    }
    return Files.write(jar, bytes);
  }

  private static void assertRefused(Path jar, String reason) {
    assertThat(problemsIn(jar))
        .singleElement()
        .matches(problem -> problem.matters() && problem.message().contains(reason));
  }

  private static List<Problem> problemsIn(Path path) {
    try (ClassFileProgram program = Compiled.builder().search(path).build()) {
      program.search(Catalogue.builtIn().clues());
      return program.problems();
    }
  }
}
