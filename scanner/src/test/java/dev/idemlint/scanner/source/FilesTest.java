package dev.idemlint.scanner.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.text.FileText;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
  private static final String PAYING =
      "package p;\n// café\nclass A {\n  void m() { o.setIdempotencyKey(\"k\"); }\n}\n";

  @TempDir Path folder;

  private Example read(byte[] content, Charset encoding) throws IOException {
    return read(Files.write(folder.resolve("A.java"), content), encoding);
  }

  private static Example read(Path file, Charset encoding) {
    return new Example(SourceProgram.read(List.of(file), path -> encoding, Catalogue.builtIn()));
  }

  private static List<Problem> problems(Example example) {
    example.program().search(Catalogue.builtIn().clues()).forEach(MethodDef::body);
    return example.program().problems();
  }

  private static Place call(Example example) {
    assertThat(example.program().search(Catalogue.builtIn().clues())).hasSize(1);
    return example.instructions("p.A#m", Instruction.Call.class).get(0).place();
  }

  @Test
  void marksLineEndsAndEncodingsChangeNothing() throws IOException {
    Place plain = call(read(PAYING.getBytes(UTF_8), UTF_8));

    assertThat(plain.line()).isEqualTo(4);
    for (String text :
        List.of("\uFEFF" + PAYING, PAYING.replace("\n", "\r\n"), PAYING.replace('\n', '\r'))) {
      assertThat(call(read(text.getBytes(UTF_8), UTF_8))).isEqualTo(plain);
    }
    assertThat(call(read(PAYING.getBytes(ISO_8859_1), UTF_8))).isEqualTo(plain);
    assertThat(call(read(PAYING.getBytes(UTF_16), UTF_16))).isEqualTo(plain);
  }

  @Test
  void namesMayHaveAccents() throws IOException {
    String text =
        "package café; class Über { void zahlé() {} } class B { void m(Über ü) { ü.zahlé(); } }";
    Example example = read(text.getBytes(ISO_8859_1), ISO_8859_1);

    assertThat(example.search(new Clue(Set.of("zahlé"), Set.of("café.Über"), Set.of())))
        .containsExactly("café.B.m");
  }

  @Test
  void unannouncedUtf16IsNotTakenForClean() throws IOException {
    assertThat(problems(read(PAYING.getBytes(UTF_16), UTF_8)))
        .singleElement()
        .matches(problem -> problem.matters() && problem.message().contains("encoding"));
  }

  @Test
  void missingAndOversizedFilesMatter() throws IOException {
    Path file = folder.resolve("Big.java");
    assertThat(problems(read(file, UTF_8)))
        .singleElement()
        .matches(problem -> problem.matters() && problem.message().contains("no such file"));

    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength((FileText.MAX_MEGABYTES << 20) + 1);
    }
    assertThat(problems(read(file, UTF_8)))
        .singleElement()
        .matches(problem -> problem.matters() && problem.message().contains("limit of 32 MB"));
  }

  @Test
  void brokenFileMattersOnlyIfItPaysOrIsLedInto() {
    Example example =
        Example.of(
            "class A { void m() { o.setIdempotencyKey(Ids.next()); } }",
            "class Ids { static String next() { ",
            "class B { void m() {\n o.setIdempotencyKey(1 +); } }",
            "class C { void m() { o.setIdempotencyKey(\"",
            "class Apart { void m( ");

    assertThat(problems(example))
        .filteredOn(Problem::matters)
        .extracting(Problem::path, problem -> problem.message().split(": ", -1)[1])
        .containsExactly(
            tuple(Example.path(1), "line 1"),
            tuple(Example.path(2), "line 2"),
            tuple(Example.path(3), "line 1"));
  }
}
