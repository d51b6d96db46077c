package dev.idemlint.checker.javac;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.JavaFileObjects;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.idemlint.core.build.IrText;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Sources that javac has attributed, as a program. */
record Attributed(JavacProgram program, List<JavacFile> files) {
  static Attributed of(String... sources) throws IOException {
    List<JavaFileObject> inputs = new ArrayList<>();
    for (String source : sources) {
      inputs.add(JavaFileObjects.forSourceString("File" + inputs.size(), source));
    }
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, messages, List.of("-proc:none"), null, inputs);
    List<JavacFile> files = new ArrayList<>();
    task.parse().forEach(unit -> files.add(new JavacFile(Trees.instance(task), unit)));
    task.analyze();
    assertThat(messages.getDiagnostics()).isEmpty();
    return new Attributed(new JavacProgram(task, files), files);
  }

  ClassDef type(String name) {
    return Objects.requireNonNull(program.find(name, null), name);
  }

  MethodDef method(String type, String name) {
    return type(type).methods().stream()
        .filter(method -> method.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  String ir(String type, String method) {
    return IrText.of(method(type, method));
  }

  List<String> search(Clue clue) {
    return program.search(List.of(clue)).stream().map(Object::toString).toList();
  }
}
