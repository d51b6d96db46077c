package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.BranchTest;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Place;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The state that all the code of one method shares, with its lambdas and local classes. */
final class KotlinLowering {
  final BodyBuilder code;
  final KotlinClass owner;

  /** The variables that lambdas share. One that is found late makes the method start again. */
  final Set<KtNode> shared;

  /** What {@code is} tests have shown, by the path that was tested. */
  final Map<String, JavaType> casts = new HashMap<>();

  /** The two halves of each pair that is made here, by the pair's variable. */
  final Map<Integer, List<Integer>> pairs = new HashMap<>();

  /** The lambdas that build a flow, by the variable of their collector. */
  final Map<Integer, Returning> emitters = new HashMap<>();

  /** What is in sight where each local class is declared. */
  final Map<KotlinClass, Env> localClasses = new LinkedHashMap<>();

  /** Stands for the method or lambda that is being written. */
  int frame;

  int inlinedCalls;
  boolean makesResults;

  private final Map<Integer, Object> constants = new HashMap<>();
  private final String localPrefix;
  private int counter;

  /** The prefix tells this method's local classes from those of its owner's other methods. */
  KotlinLowering(BodyBuilder code, KotlinClass owner, String localPrefix, Set<KtNode> shared) {
    this.code = code;
    this.owner = owner;
    this.localPrefix = localPrefix;
    this.shared = shared;
  }

  Operand value(KtNode written, Env env) {
    return value(written, env, JavaType.UNKNOWN);
  }

  /** The result has a variable, even if it is {@code Unit}. */
  Operand value(KtNode written, Env env, JavaType wanted) {
    return held(lower(written, env, wanted));
  }

  /** Nothing is wanted of a statement, which is written as {@code void}. */
  Operand lower(KtNode written, Env env, JavaType wanted) {
    return new KotlinExpressions(this).lower(written, env, wanted);
  }

  Operand held(Operand operand) {
    return operand.variable() != NONE ? operand : new Operand(code.constant(null), operand.type());
  }

  BranchTest condition(KtNode written, Env env) {
    return new Branches(this).condition(written, env);
  }

  Operand constant(Object value) {
    int variable = code.constant(value);
    constants.put(variable, value);
    return new Operand(variable, JavaType.ofConstant(value));
  }

  /** Joins texts and operands. Constants that follow each other become one, as when compiled. */
  Operand concatenate(List<Object> values, Place place) {
    List<Integer> parts = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (Object value : values) {
      Object constant =
          value instanceof Operand operand ? constants.get(operand.variable()) : value;
      if (constant != null) {
        text.append(constant);
        continue;
      }
      if (!text.isEmpty()) {
        parts.add(code.constant(text.toString()));
        text.setLength(0);
      }
      parts.add(((Operand) value).variable());
    }
    if (parts.isEmpty()) {
      return constant(text.toString());
    } else if (!text.isEmpty()) {
      parts.add(code.constant(text.toString()));
    }
    return new Operand(code.combine(Operator.CONCAT, parts, place), JavaType.STRING);
  }

  Operand unknown(Place place) {
    return new Operand(code.unknown(place), JavaType.UNKNOWN);
  }

  BranchTest isNull(int variable, Place place) {
    return code.conditions().equalTo(() -> code.constant(null), place).matches(variable);
  }

  Env.Local parameter(String name, Operand value) {
    return new Env.Local(name, value, Env.Storage.PLAIN, KtNode.ABSENT, frame);
  }

  /** A label that no other statement of the method has. */
  String newLabel() {
    return Integer.toString(++counter);
  }

  String newClassName(String simpleName) {
    return owner.name() + "$" + localPrefix + "_" + ++counter + simpleName;
  }

  /** Writes the code of a lambda, or of a local class's method. */
  void inNewFrame(Runnable body) {
    int outer = frame;
    frame = ++counter;
    try {
      body.run();
    } finally {
      frame = outer;
    }
  }
}
