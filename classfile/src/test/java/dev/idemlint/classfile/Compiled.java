package dev.idemlint.classfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** Class files that javac made of one source file. */
record Compiled(Path folder) {
  static Compiled of(Path scratch, String source, String... options) throws IOException {
    Path file =
        Files.writeString(Files.createTempDirectory(scratch, "src").resolve("A.java"), source);
    Path folder = Files.createTempDirectory(scratch, "classes");
    List<String> arguments =
        new ArrayList<>(List.of(options.length == 0 ? new String[] {"-g"} : options));
    arguments.addAll(
        List.of("-Xlint:none", "-proc:none", "-d", folder.toString(), file.toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    return new Compiled(folder);
  }

  static ClassFileProgram.Builder builder() {
    return ClassFileProgram.builder(Catalogue.builtIn());
  }

  ClassFileProgram program() {
    return builder().search(folder).build();
  }

  Map<String, byte[]> files() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
      }
    }
    return files;
  }

  static Path jar(Path path, Map<String, byte[]> files) throws IOException {
    try (OutputStream file = Files.newOutputStream(path);
        ZipOutputStream zip = new ZipOutputStream(file)) {
      for (Map.Entry<String, byte[]> entry : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return path;
  }

  static MethodDef method(Program program, String type, String name) {
    return program.find(type, null).methods().stream()
        .filter(method -> method.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  static <T extends Instruction> List<T> all(Class<T> kind, MethodDef method) {
    return method.body().blocks().stream()
        .flatMap(block -> block.instructions().stream())
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }
}
