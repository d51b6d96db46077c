package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.Bodies;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import dev.idemlint.scanner.kotlin.declare.KotlinProperty;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lowers the functions of classes that are not local, each as a method of its own. */
public final class KotlinBodies implements Bodies {
  @Override
  public Lowered lower(KotlinFunction function) {
    KotlinClass owner = function.owner();
    String thisType = function.is(Modifier.STATIC) ? null : owner.name();
    String prefix =
        function.place().line()
            + "_"
            + function.place().column()
            + function.form().name().charAt(0)
            + function.parameters().size();
    Set<KtNode> shared = new HashSet<>();
    while (true) {
      int known = shared.size();
      List<KotlinLowering> state = new ArrayList<>(1);
      List<JavaType> result = new ArrayList<>(1);
      Body body =
          BodyBuilder.method(
              thisType,
              function.parameters(),
              function.place(),
              code -> {
                state.add(new KotlinLowering(code, owner, prefix, shared));
                result.add(new FunctionBodies(state.get(0), function).write());
              });
      if (shared.size() == known) {
        KotlinLowering in = state.get(0);
        return new Lowered(
            in.makesResults ? ResultPaths.split(body) : body, visible(result.get(0), in));
      }
    }
  }

  @Override
  public JavaType infer(KotlinProperty property) {
    KotlinClass owner = property.owner();
    List<JavaType> result = new ArrayList<>(1);
    BodyBuilder.method(
        owner.name(),
        List.of(),
        owner.place(),
        code -> {
          KotlinLowering in =
              new KotlinLowering(code, owner, "0_" + property.node().start(), new HashSet<>());
          result.add(visible(new Initialisers(in, owner, code.self()).tryOut(property), in));
          in.localClasses.keySet().forEach(type -> owner.file().localClasses().remove(type.name()));
        });
    return result.get(0);
  }

  /** Outside its body, an anonymous object is known by its supertype. */
  private static JavaType visible(JavaType type, KotlinLowering in) {
    for (KotlinClass local : in.localClasses.keySet()) {
      if (local.name().equals(type.name())) {
        return local.directSupertypes().isEmpty()
            ? JavaType.UNKNOWN
            : local.directSupertypes().get(0);
      }
    }
    return type;
  }
}
