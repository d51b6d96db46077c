package dev.idemlint.scanner.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.build.IrText;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small program for a test, with ways to look at its IR. */
record Example(SourceProgram program) {
  private static final long STACK_BYTES = 256L << 20;

  /** The files are called {@code /0/File.java}, {@code /1/File.java} and so on. */
  static Example of(String... texts) {
    Map<String, String> files = new LinkedHashMap<>();
    for (String text : texts) {
      files.put(path(files.size()), text);
    }
    return new Example(SourceProgram.of(files, Catalogue.builtIn()));
  }

  static String path(int number) {
    return "/" + number + "/File.java";
  }

  /** Runs on as large a stack as the engine does. */
  static <T> T onLargeStack(Callable<T> work) throws InterruptedException, ExecutionException {
    FutureTask<T> task = new FutureTask<>(work);
    new Thread(null, task, "large stack", STACK_BYTES).start();
    return task.get();
  }

  ClassDef type(String name) {
    return Objects.requireNonNull(program.find(name, null), name);
  }

  /** The first method that {@code Class#name} stands for. */
  MethodDef method(String name) {
    String[] parts = name.split("#", -1);
    return type(parts[0]).methods().stream()
        .filter(method -> method.name().equals(parts[1]))
        .findFirst()
        .orElseThrow();
  }

  /** Each call as {@code Owner.name(parameters): result}, those in lambdas too. */
  List<String> calls(String method) {
    return instructions(method, Instruction.Call.class).stream()
        .map(Instruction.Call::method)
        .map(
            called ->
                "%s.%s(%s): %s"
                    .formatted(
                        called.owner(),
                        called.name(),
                        String.join(", ", called.parameterTypes()),
                        called.returnType())
                    .replace("java.lang.", ""))
        .toList();
  }

  List<Object> constants(String method) {
    return instructions(method, Instruction.Load.class).stream()
        .map(Instruction.Load::value)
        .toList();
  }

  List<String> reads(String method) {
    return instructions(method, Instruction.ReadField.class).stream()
        .map(read -> read.field().owner() + "." + read.field().name())
        .toList();
  }

  List<String> writes(String method) {
    return instructions(method, Instruction.WriteField.class).stream()
        .map(write -> write.field().name())
        .toList();
  }

  <T extends Instruction> List<T> instructions(String method, Class<T> kind) {
    List<T> found = instructions(method(method)).filter(kind::isInstance).map(kind::cast).toList();
    assertThat(program.problems()).isEmpty();
    return found;
  }

  /** The IR of every method. */
  String lowerAll() {
    return program.unpruned().search(List.of()).stream()
        .map(IrText::of)
        .collect(Collectors.joining());
  }

  List<String> search(Clue... clues) {
    return program.search(List.of(clues)).stream().map(Object::toString).toList();
  }

  static Stream<Instruction> instructions(MethodDef method) {
    List<Block> blocks = method.body() == null ? List.of() : method.body().blocks();
    return blocks.stream()
        .flatMap(block -> block.instructions().stream())
        .flatMap(
            step ->
                step instanceof Instruction.Lambda lambda
                    ? Stream.concat(Stream.of(step), instructions(lambda.body()))
                    : Stream.of(step));
  }
}
