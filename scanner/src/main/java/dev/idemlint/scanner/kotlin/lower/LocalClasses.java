package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.build.Captures;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.Bodies;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import dev.idemlint.scanner.kotlin.declare.KotlinProperty;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.List;

/** Lowers the classes, objects and functions that are declared inside a body. */
final class LocalClasses {
  private final KotlinLowering in;

  LocalClasses(KotlinLowering in) {
    this.in = in;
  }

  Env declareClass(KtNode written, Env env) {
    String name = in.newClassName(written.name());
    Env inside = env.with(env.types().with(written.name(), JavaType.of(name)));
    declare(name, written, inside);
    return inside;
  }

  Operand anonymousObject(KtNode written, Env env) {
    return instance(declare(in.newClassName(""), written, env), env, env.place(written));
  }

  /** The function is the one method of an object, which holds what it captures. */
  Env declareFunction(KtNode written, Env env) {
    KotlinClass type = declare(in.newClassName(""), written, env);
    Operand object = instance(type, env, env.place(written));
    return env.with(Receiver.implicit(Receiver.Kind.AMBIENT, "", object.type(), object::variable));
  }

  private Operand instance(KotlinClass type, Env env, Place place) {
    int object = new KotlinInstances(in).allocate(type.thisType(), null, env, place);
    in.code.initialise(object, type.name(), List.of(), List.of(), place);
    return new Operand(object, type.thisType());
  }

  private KotlinClass declare(String name, KtNode written, Env env) {
    Captures captures = new Captures(name);
    KotlinClass type = new KotlinClass(name, written, env.types(), new Nested(captures), captures);
    in.localClasses.put(type, env);
    in.owner.file().localClasses().put(name, type);
    type.methods().forEach(MethodDef::body);
    return type;
  }

  /** Writes a local class's code inside the body that declares it, whose variables it can use. */
  private final class Nested implements Bodies {
    private final Captures captures;

    Nested(Captures captures) {
      this.captures = captures;
    }

    @Override
    public Lowered lower(KotlinFunction function) {
      List<JavaType> result = new ArrayList<>(1);
      Runnable code =
          () -> in.inNewFrame(() -> result.add(new FunctionBodies(in, function).write()));
      Body body =
          in.code
              .closures()
              .localMethod(
                  captures,
                  function.is(Modifier.STATIC),
                  function.parameters(),
                  function.place(),
                  code);
      return new Lowered(in.makesResults ? ResultPaths.split(body) : body, result.get(0));
    }

    @Override
    public JavaType infer(KotlinProperty property) {
      KotlinClass owner = property.owner();
      List<JavaType> result = new ArrayList<>(1);
      Runnable code =
          () ->
              in.inNewFrame(
                  () -> result.add(new Initialisers(in, owner, in.code.self()).tryOut(property)));
      in.code
          .closures()
          .localMethod(new Captures(owner.name()), false, List.of(), owner.place(), code);
      return result.get(0);
    }
  }
}
