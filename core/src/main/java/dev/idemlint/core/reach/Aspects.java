package dev.idemlint.core.reach;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.FlowGraph;
import dev.idemlint.core.program.RetryPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the program's own aspects do round a method that has one of its own annotations. */
public final class Aspects {
  private static final String PROCEED = "proceed";
  private static final Clue ADVICE = new Clue(Set.of(PROCEED), Set.of(), Set.of());
  private static final Entry RETRY = new Entry(Kind.RETRY, Map.of());

  /** An advice may leave its store to a helper, this many calls deep. */
  private static final int MOST_HELPERS = 2;

  private final Codebase codebase;
  private final MethodDef method;

  public Aspects(Codebase codebase, MethodDef method) {
    this.codebase = codebase;
    this.method = method;
  }

  /** The retry of an advice that proceeds again after a failure, if there is one. */
  public @Nullable RetryPolicy retry() {
    for (Annotation annotation : method.annotations()) {
      for (MethodDef advice : adviceFor(annotation)) {
        List<String> caught = caughtToGoRound(advice);
        if (!caught.isEmpty()) {
          List<String> named =
              new ArrayList<>(
                  AnnotationIndex.classes(
                      annotation, List.copyOf(annotation.attributes().keySet())));
          advice.instructions().stream()
              .filter(Instruction.InstanceOf.class::isInstance)
              .map(test -> ((Instruction.InstanceOf) test).type())
              .filter(type -> codebase.hierarchy().hasRole(type, advice.owner(), Role.EXCEPTION))
              .forEach(named::add);
          return RetryPolicy.of(
              codebase,
              method.owner(),
              RETRY,
              annotation,
              named.isEmpty() ? caught : named,
              List.of());
        }
      }
    }
    return null;
  }

  /** Whether an advice sets a marker that only one call can set, and never deletes it. */
  public boolean claim() {
    return !method.parameters().isEmpty()
        && method.annotations().stream()
            .flatMap(annotation -> adviceFor(annotation).stream())
            .map(advice -> operationsOf(advice, MOST_HELPERS).toList())
            .anyMatch(
                done ->
                    done.contains(Operation.SET_IF_ABSENT)
                        && !done.contains(Operation.DELETE)
                        && !done.contains(Operation.WRITE_IF));
  }

  private List<MethodDef> adviceFor(Annotation annotation) {
    // The catalogue knows a library's annotation better than its aspect's code shows.
    return codebase.catalogue().isLibrary(annotation.type())
            || !codebase.catalogue().aboutType(annotation.type()).isEmpty()
            || codebase.hierarchy().find(annotation.type(), method.owner()) == null
        ? List.of()
        : codebase.program().search(List.of(ADVICE)).stream()
            .filter(advice -> isFor(advice, annotation.type()))
            .toList();
  }

  /** A pointcut names the annotation or a parameter of its type. An interceptor's class has it. */
  private boolean isFor(MethodDef advice, String type) {
    ClassDef aspect = advice.owner();
    if (!codebase.annotations().haveRole(advice.annotations(), aspect, Role.ADVICE)) {
      return false;
    }
    String own = pointcutOf(advice);
    // A name with no package is one of the aspect's own package.
    String home = aspect.name().substring(0, aspect.name().lastIndexOf('.') + 1);
    List<String> names =
        Stream.of(type.replace('$', '.'), type.startsWith(home) ? Types.simpleName(type) : type)
            .map(name -> "@annotation(" + name + ")")
            .toList();
    return aspect.annotations().stream().anyMatch(it -> it.type().equals(type))
        || advice.parameters().stream().anyMatch(it -> it.type().equals(type))
        || aspect.methods().stream()
            .filter(it -> it.equals(advice) || own.contains(it.name() + "("))
            .anyMatch(it -> names.stream().anyMatch(pointcutOf(it)::contains));
  }

  private static String pointcutOf(MethodDef advice) {
    return String.join(
        " ",
        advice.annotations().stream()
            .flatMap(it -> AnnotationIndex.texts(it, "value").stream())
            .toList());
  }

  /** The exceptions of {@code proceed} whose handlers lie in a loop with it. */
  private List<String> caughtToGoRound(MethodDef advice) {
    Body body = advice.body();
    List<String> caught = new ArrayList<>();
    if (body == null) {
      return caught;
    }
    FlowGraph graph = codebase.graph(body);
    for (FlowGraph.Loop loop :
        graph.order().stream().map(graph::loopAt).filter(Objects::nonNull).toList()) {
      loop.blocks().stream()
          .map(body.blocks()::get)
          .filter(Aspects::proceeds)
          .flatMap(block -> block.handlers().stream())
          .filter(handler -> loop.members().get(handler.target()))
          .forEach(handler -> caught.addAll(handler.types()));
    }
    return caught;
  }

  private static boolean proceeds(Block block) {
    return block.instructions().stream()
        .anyMatch(
            it -> it instanceof Instruction.Call call && call.method().name().equals(PROCEED));
  }

  private Stream<Operation> operationsOf(MethodDef code, int depth) {
    return new Nest(codebase, code)
        .members().stream()
            .flatMap(member -> member.code().stream())
            .filter(Instruction.Call.class::isInstance)
            .map(Instruction.Call.class::cast)
            .flatMap(
                call ->
                    Stream.concat(
                        codebase.mayBeAbout(call, code.owner()).stream()
                            .map(entry -> entry.choice(Attribute.DOES, Operation.NOTHING)),
                        codebase.hierarchy().overrides().targets(call, code.owner()).stream()
                            .filter(helper -> depth > 0)
                            .flatMap(helper -> operationsOf(helper, depth - 1))));
  }
}
