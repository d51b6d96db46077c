package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.BranchTest;
import dev.idemlint.core.build.BranchTests;
import dev.idemlint.core.build.ControlFlow;
import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.build.TryStatements;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Lowers conditions, {@code if}, {@code when} and {@code try}. */
final class Branches {
  private final KotlinLowering in;
  private final BodyBuilder code;
  private final BranchTests conditions;

  Branches(KotlinLowering in) {
    this.in = in;
    this.code = in.code;
    this.conditions = code.conditions();
  }

  Operand truthOf(KtNode written, Env env) {
    return new Operand(conditions.valueOf(condition(written, env)), JavaType.BOOLEAN);
  }

  BranchTest condition(KtNode written, Env env) {
    KtNode test = KotlinExpressions.unwrap(written);
    String sign = test.child(KtKind.OPERATION_REFERENCE).text();
    if (test.is(KtKind.PREFIX_EXPRESSION) && sign.equals("!")) {
      return conditions.not(condition(test.part(1), env));
    } else if (sign.equals("&&") || sign.equals("||")) {
      List<BranchTest> operands = new ArrayList<>();
      KtNode rest = test;
      for (; rest.is(KtKind.BINARY_EXPRESSION) && rest.part(1).reads(sign); rest = rest.part(0)) {
        operands.add(condition(rest.part(2), env));
      }
      operands.add(condition(rest, env));
      Collections.reverse(operands);
      return sign.equals("&&") ? conditions.all(operands) : conditions.any(operands);
    } else if (sign.equals("in") || sign.equals("!in")) {
      BranchTest has =
          contains(test.part(2), () -> in.value(test.part(0), env), env, env.place(test));
      return sign.equals("in") ? has : conditions.not(has);
    } else if (test.is(KtKind.IS_EXPRESSION)) {
      BranchTest is =
          isInstance(test.part(0), () -> in.value(test.part(0), env).variable(), test.part(2), env);
      return sign.equals("is") ? is : conditions.not(is);
    }
    return conditions.test(() -> in.value(test, env).variable());
  }

  private BranchTest isInstance(KtNode subject, IntSupplier value, KtNode written, Env env) {
    return conditions.test(
        () -> {
          JavaType type = env.type(written).boxed();
          int tested = value.getAsInt();
          new SmartCasts(in).note(subject, type, env);
          return code.instanceOf(tested, type.name());
        });
  }

  Operand ifChain(KtNode first, Env env, JavaType wanted) {
    Merge merge = new Merge(in, wanted);
    List<ControlFlow.Arm> arms = new ArrayList<>();
    KtNode rest = first;
    for (; rest.is(KtKind.IF); rest = rest.child(KtKind.ELSE).part(0)) {
      KtNode then = rest.child(KtKind.THEN).part(0);
      BranchTest test = condition(rest.child(KtKind.CONDITION).part(0), env);
      arms.add(new ControlFlow.Arm(test, () -> branch(then, env, merge)));
    }
    KtNode otherwise = rest;
    code.flow().ifChain(arms, () -> branch(otherwise, env, merge));
    return merge.result();
  }

  private void branch(KtNode body, Env env, Merge merge) {
    if (body.exists()) {
      code.at(env.place(body));
    }
    merge.take(body, env);
  }

  Operand when(KtNode written, Env outside, JavaType wanted) {
    KtNode subject = written.part(0).is(KtKind.WHEN_ENTRY) ? KtNode.ABSENT : written.part(0);
    Env env =
        subject.is(KtKind.PROPERTY) ? new KotlinVariables(in).declare(subject, outside) : outside;
    Operand selector = subject.exists() ? selector(subject, env) : null;
    Merge merge = new Merge(in, wanted);
    List<ControlFlow.Arm> arms = new ArrayList<>();
    for (KtNode entry : written.children(KtKind.WHEN_ENTRY)) {
      List<BranchTest> labels =
          new ArrayList<>(entry.says("else") ? List.of(conditions.always()) : List.of());
      for (KtNode label : entry.parts()) {
        if (label.kind().name().startsWith("WHEN_CONDITION")) {
          labels.add(
              selector == null
                  ? condition(label.lastPart(), env)
                  : matches(subject, selector, label, env));
        }
      }
      KtNode guard = entry.child(KtKind.WHEN_ENTRY_GUARD);
      BranchTest test =
          conditions.all(
              List.of(
                  conditions.any(labels),
                  guard.exists() ? condition(guard.part(0), env) : conditions.always()));
      arms.add(new ControlFlow.Arm(test, () -> branch(entry.after("->"), env, merge)));
    }
    boolean exhaustive =
        selector != null
            && ((!wanted.is(JavaType.VOID) && wanted.isKnown()) || isClosed(selector.type(), env));
    code.flow()
        .ifChain(
            arms,
            () -> {
              if (exhaustive) {
                code.flow().throwValue(code.unknown(env.place(written)));
              }
              merge.take(Operand.NEVER);
            });
    return merge.result();
  }

  private Operand selector(KtNode subject, Env env) {
    return subject.is(KtKind.PROPERTY) && env.variable(subject.name()) instanceof Env.Local declared
        ? declared.value()
        : in.value(subject, env);
  }

  /** The compiler demands a branch for every value of these. */
  private static boolean isClosed(JavaType type, Env env) {
    return type.is(JavaType.BOOLEAN)
        || env.members().as(type, "java.lang.Enum") != null
        || (env.members().declaration(type.name()) instanceof KotlinClass declared
            && declared.node().says("sealed"));
  }

  private BranchTest matches(KtNode subject, Operand selector, KtNode label, Env env) {
    Place place = env.place(label);
    if (label.is(KtKind.WHEN_CONDITION_WITH_EXPRESSION)) {
      return conditions
          .equalTo(() -> in.value(label.lastPart(), env).variable(), place)
          .matches(selector.variable());
    }
    BranchTest test =
        label.is(KtKind.WHEN_CONDITION_IS_PATTERN)
            ? isInstance(subject, selector::variable, label.lastPart(), env)
            : contains(label.lastPart(), () -> selector, env, place);
    return label.text().startsWith("!") ? conditions.not(test) : test;
  }

  /** {@code item in items}. For a range it is two comparisons. */
  private BranchTest contains(KtNode written, Supplier<Operand> item, Env env, Place place) {
    KtNode items = KotlinExpressions.unwrap(written);
    String sign = items.is(KtKind.BINARY_EXPRESSION) ? items.part(1).text() : "";
    if (!List.of("..", "..<", "until").contains(sign)) {
      return conditions.test(
          () -> {
            Receiver container = Receiver.written(in.value(items, env));
            return in.held(
                    new KotlinCalls(in, env, place)
                        .on(container, "contains", List.of(Argument.of(item.get()))))
                .variable();
          });
    }
    Lazy<Operand> value = new Lazy<>(item);
    BiFunction<Operator, KtNode, BranchTest> bound =
        (operator, limit) ->
            conditions.test(
                () ->
                    code.combine(
                        operator,
                        List.of(value.get().variable(), in.value(limit, env).variable()),
                        place));
    return conditions.all(
        List.of(
            bound.apply(Operator.GREATER_OR_EQUAL, items.part(0)),
            bound.apply(
                sign.equals("..") ? Operator.LESS_OR_EQUAL : Operator.LESS, items.part(2))));
  }

  Operand attempt(KtNode written, Env env, JavaType wanted) {
    Merge merge = new Merge(in, wanted);
    List<TryStatements.Catch> catches = new ArrayList<>();
    for (KtNode clause : written.children(KtKind.CATCH)) {
      KtNode parameter = clause.child(KtKind.VALUE_PARAMETER_LIST).part(0);
      JavaType type = env.type(parameter.child(KtKind.TYPE_REFERENCE));
      IntConsumer handler =
          exception ->
              merge.take(
                  clause.child(KtKind.BLOCK),
                  new KotlinVariables(in).bind(parameter, new Operand(exception, type), env));
      catches.add(new TryStatements.Catch(List.of(type.name()), env.place(clause), handler));
    }
    KtNode last = written.child(KtKind.FINALLY).child(KtKind.BLOCK);
    Runnable cleanup = last.exists() ? () -> in.lower(last, env, JavaType.VOID) : null;
    code.tries()
        .statement(List.of(), () -> merge.take(written.child(KtKind.BLOCK), env), catches, cleanup);
    return merge.result();
  }
}
