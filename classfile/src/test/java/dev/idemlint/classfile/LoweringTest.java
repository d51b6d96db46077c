package dev.idemlint.classfile;

import static dev.idemlint.classfile.Compiled.all;
import static dev.idemlint.classfile.Compiled.method;
import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.Handler;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoweringTest {
  @TempDir Path scratch;

  @Test
  void aLambdaTakesWhatItCapturesFirstAndIsNoMember() throws IOException {
    Program program =
        compile(
            """
            class A {
              String prefix;
              java.util.function.IntFunction<String> f(String id) { return n -> prefix + id + n; }
            }
            """);

    Instruction.Lambda lambda = all(Instruction.Lambda.class, method(program, "A", "f")).get(0);
    assertThat(lambda.operands()).containsExactly(0, 1);
    assertThat(lambda.type()).isEqualTo("java.util.function.IntFunction");
    assertThat(lambda.body().parameters())
        .extracting(Parameter::name)
        .containsExactly("this", "id", "n");
    assertThat(lambda.body().modifiers()).contains(Modifier.STATIC, Modifier.LAMBDA);
    assertThat(program.find("A", null).methods())
        .extracting(MethodDef::name)
        .containsExactly("<init>", "f");
  }

  @Test
  void aMethodReferenceForwards() throws IOException {
    Program program =
        compile(
            """
            import java.util.function.*;
            class A {
              void f(String id) {
                Function<String, String> bound = id::concat;
                Supplier<A> made = A::new;
              }
            }
            """);

    List<Instruction.Lambda> references = all(Instruction.Lambda.class, method(program, "A", "f"));
    assertThat(references).allMatch(reference -> reference.body().is(Modifier.FORWARDER));
    Instruction.Call concat = all(Instruction.Call.class, references.get(0).body()).get(0);
    assertThat(concat.method().name()).isEqualTo("concat");
    assertThat(concat.operands()).containsExactly(0, 1);
    assertThat(concat.place().line()).isEqualTo(4);
    assertThat(all(Instruction.New.class, references.get(1).body()))
        .extracting(Instruction.New::type)
        .containsExactly("A");
  }

  @Test
  void handlersAreInnermostFirstAndNoneGuardsItself() throws IOException {
    Program program =
        compile(
            """
            class A {
              void f() {
                synchronized (this) {
                  try { g(); } catch (IllegalStateException | NullPointerException e) { }
                }
              }
              void g() {}
            }
            """);

    List<Block> blocks = method(program, "A", "f").body().blocks();
    Block calling =
        blocks.stream()
            .filter(
                block -> block.instructions().stream().anyMatch(Instruction.Call.class::isInstance))
            .findFirst()
            .orElseThrow();
    assertThat(calling.handlers())
        .extracting(Handler::types)
        .containsExactly(
            List.of("java.lang.IllegalStateException", "java.lang.NullPointerException"),
            List.of());
    assertThat(blocks.get(calling.handlers().get(1).target()).handlers()).isEmpty();
  }

  @Test
  void zeroAndOneAreBooleansWhereTheyAreUsedAsSuch() throws IOException {
    Program program =
        compile("class A { void f(boolean b, int n) { boolean done = false; f(true, 1); } }");

    assertThat(all(Instruction.Load.class, method(program, "A", "f")))
        .extracting(Instruction.Load::value)
        .containsExactly(false, true, 1L);
  }

  @Test
  void aFlagIsKnownWithoutDebugInformation() throws IOException {
    String source =
        """
        class A {
          void f() {
            boolean done = false;
            int left = 1;
            while (!done && left != 0) { left--; done = true; }
          }
        }
        """;

    assertThat(all(Instruction.Load.class, method(compile(source, "-g:none"), "A", "f")))
        .extracting(Instruction.Load::value)
        .containsExactly(false, 1L, 1L, true);
  }

  @Test
  void anObjectIsMadeAfterItsArguments() throws IOException {
    String source =
        "class A { A(String id) {} A f(boolean b) { return new A(b ? toString() : null); } }";

    List<Instruction> code = all(Instruction.class, method(compile(source), "A", "f"));
    Instruction.Call constructor = (Instruction.Call) code.get(code.size() - 1);
    assertThat(code.get(code.size() - 2))
        .isInstanceOf(Instruction.New.class)
        .matches(made -> made.result() == constructor.receiver());
  }

  @Test
  void aBuilderChainIsAConcatenationUnlessItsBuilderIsKept() throws IOException {
    String source =
        """
        class A {
          String joined(String id, long n) { return "a" + id + ("b" + n).trim(); }
          String kept() { StringBuilder b; return (b = new StringBuilder()).append(1).toString(); }
        }
        """;
    Program program = compile(source, "--release", "8");

    assertThat(all(Instruction.Combine.class, method(program, "A", "joined")))
        .extracting(concat -> concat.operands().size())
        .containsExactly(2, 3);
    assertThat(all(Instruction.Combine.class, method(program, "A", "kept"))).isEmpty();
  }

  @Test
  void aSwitchOnAnEnumComparesItsConstants() throws IOException {
    String source =
        """
        class A {
          int f(Thread.State state) { return switch (state) { case WAITING -> 1; case NEW -> 2; default -> 3; }; }
        }
        """;

    MethodDef method = method(compile(source), "A", "f");
    assertThat(all(Instruction.ReadField.class, method))
        .extracting(read -> read.field().name())
        .endsWith("WAITING", "NEW");
    assertThat(all(Instruction.Call.class, method)).isEmpty();
  }

  @Test
  void accessorsAndBridgesAreGone() throws IOException {
    Program program =
        compile(
            """
            class A {
              private String key;
              private void send() {}
              class B implements java.util.function.Consumer<String> {
                public void accept(String text) { key = text; send(); }
              }
            }
            """,
            "--release",
            "8");

    assertThat(program.find("A", null).methods())
        .extracting(MethodDef::name)
        .containsExactly("<init>", "send");
    assertThat(program.find("A$B", null).methods())
        .extracting(MethodDef::name)
        .containsExactly("<init>", "accept");
    MethodDef accept = method(program, "A$B", "accept");
    assertThat(all(Instruction.WriteField.class, accept))
        .extracting(write -> write.field().name())
        .containsExactly("key");
    assertThat(all(Instruction.Call.class, accept))
        .extracting(call -> call.method().name())
        .containsExactly("send");
  }

  @Test
  void aFieldBelongsToTheClassThatDeclaresIt() throws IOException {
    Program program =
        compile("class B { String key; } class A extends B { String f() { return key; } }");

    assertThat(all(Instruction.ReadField.class, method(program, "A", "f")).get(0).field().owner())
        .isEqualTo("B");
  }

  @Test
  void aRecordPrintsItsComponents() throws IOException {
    Program program =
        compile("record A(String id, long cents) { static final boolean ON = true; }");

    ClassDef type = program.find("A", null);
    assertThat(type.modifiers()).contains(Modifier.RECORD);
    assertThat(type.fields()).extracting(FieldDef::constant).containsExactly(null, null, true);
    assertThat(all(Instruction.ReadField.class, method(program, "A", "toString")))
        .extracting(read -> read.field().name())
        .containsExactly("id", "cents");
  }

  @Test
  void annotationsKeepTheirValuesAndLoseTheirContainer() throws IOException {
    Program program =
        compile(
            """
            @java.lang.annotation.Repeatable(Tags.class)
            @interface Tag {
              int count() default 0;
              int[] delays() default {};
              Class<?>[] on() default {};
              Thread.State state() default Thread.State.NEW;
            }
            @interface Tags { Tag[] value(); }
            class A {
              @Tag(count = 2, delays = {1, 2}) @Tag(on = Error.class, state = Thread.State.BLOCKED)
              void f() {}
              class B { B(int plain, @Tag String tagged) {} }
            }
            """);

    assertThat(method(program, "A", "f").annotations())
        .extracting(Annotation::attributes)
        .containsExactly(
            Map.of("count", List.of(2L), "delays", List.of(1L, 2L)),
            Map.of(
                "on", List.of(new ClassLiteral("java.lang.Error")), "state", List.of("BLOCKED")));
    assertThat(method(program, "A$B", "<init>").parameters())
        .extracting(parameter -> parameter.annotations().size())
        .containsExactly(0, 0, 1);
  }

  private Program compile(String source, String... options) throws IOException {
    return Compiled.of(scratch, source, options).program();
  }
}
