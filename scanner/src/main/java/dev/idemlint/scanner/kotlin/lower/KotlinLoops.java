package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.BranchTest;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Lowers loops. One over a range counts, as it does when compiled. */
final class KotlinLoops {
  private static final Map<String, Operator> RANGES =
      Map.of(
          "..", Operator.LESS_OR_EQUAL,
          "..<", Operator.LESS,
          "until", Operator.LESS,
          "downTo", Operator.GREATER_OR_EQUAL);

  private final KotlinLowering in;
  private final BodyBuilder code;

  KotlinLoops(KotlinLowering in) {
    this.in = in;
    this.code = in.code;
  }

  Operand lower(KtNode written, String label, Env outside) {
    Env.Loop loop = new Env.Loop(label, in.newLabel(), in.frame);
    Env env = outside.with(loop);
    code.flow()
        .labelled(
            loop.jump(),
            () -> {
              switch (written.kind()) {
                case FOR -> forLoop(written, env);
                case WHILE ->
                    code.flow()
                        .loop(
                            env.place(written),
                            test(written, env),
                            () -> body(written, env),
                            () -> {});
                default -> doWhile(written, env);
              }
            });
    return Operand.UNIT;
  }

  private BranchTest test(KtNode loop, Env env) {
    return in.condition(loop.child(KtKind.CONDITION).part(0), env);
  }

  private void body(KtNode loop, Env env) {
    in.lower(loop.child(KtKind.BODY).part(0), env, JavaType.VOID);
  }

  /** The condition sees what the body declares. */
  private void doWhile(KtNode written, Env env) {
    KtNode body = written.child(KtKind.BODY).part(0);
    Env[] inside = {env};
    Runnable statements =
        () -> {
          for (KtNode statement : body.is(KtKind.BLOCK) ? body.parts() : List.of(body)) {
            inside[0] = new KotlinExpressions(in).statement(statement, inside[0]);
          }
        };
    BranchTest again =
        (whenTrue, whenFalse) -> test(written, inside[0]).branch(whenTrue, whenFalse);
    code.flow().doWhile(env.place(written), statements, again);
  }

  private void forLoop(KtNode written, Env env) {
    KtNode range = KotlinExpressions.unwrap(written.child(KtKind.LOOP_RANGE).part(0));
    KtNode bounds =
        range.is(KtKind.BINARY_EXPRESSION) && range.part(1).reads("step") ? range.part(0) : range;
    Consumer<Operand> round =
        item ->
            body(
                written,
                new KotlinVariables(in).bind(written.child(KtKind.VALUE_PARAMETER), item, env));
    Operator limit = bounds.is(KtKind.BINARY_EXPRESSION) ? RANGES.get(bounds.part(1).text()) : null;
    if (limit != null) {
      Operand first = in.value(bounds.part(0), env);
      int last = code.copy(in.value(bounds.part(2), env).variable());
      count(first, limit, last, env.place(written), round);
    } else if (range.is(KtKind.DOT_QUALIFIED_EXPRESSION)
        && range.part(1).name().equals("indices")) {
      Receiver items = Receiver.written(in.value(range.part(0), env));
      int size =
          in.held(new PropertyAccess(in, env, env.place(range)).on(items, "size").read())
              .variable();
      count(in.constant(0), Operator.LESS, size, env.place(written), round);
    } else {
      Operand items = iterable(in.value(range, env), env, env.place(range));
      JavaType element =
          env.members()
              .element(items.type().isKnown() ? items.type() : KotlinTypes.guess(items.type()));
      code.flow()
          .forEach(
              env.place(written),
              items.variable(),
              env.place(range),
              item -> round.accept(new Operand(item, element)));
    }
  }

  private Operand iterable(Operand items, Env env, Place place) {
    boolean isMap = env.members().as(items.type(), "java.util.Map") != null;
    return isMap
        ? new KotlinCalls(in, env, place).on(Receiver.written(items), "entrySet", List.of())
        : items;
  }

  private void count(
      Operand first, Operator limit, int last, Place place, Consumer<Operand> round) {
    int counter = code.copy(first.variable());
    Operator step = limit == Operator.GREATER_OR_EQUAL ? Operator.SUBTRACT : Operator.ADD;
    code.flow()
        .loop(
            place,
            code.conditions().test(() -> code.combine(limit, List.of(counter, last), place)),
            () -> round.accept(new Operand(counter, first.type().orElse(JavaType.INT))),
            () ->
                code.assign(
                    counter, code.combine(step, List.of(counter, code.constant(1)), place)));
  }
}
