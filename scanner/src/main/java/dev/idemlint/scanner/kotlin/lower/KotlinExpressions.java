package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.BranchTest;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinConstants;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** Lowers expressions and statements: the simple kinds here, and the others by handing them on. */
final class KotlinExpressions {
  private final KotlinLowering in;
  private final BodyBuilder code;

  KotlinExpressions(KotlinLowering in) {
    this.in = in;
    this.code = in.code;
  }

  /** Without the brackets, annotations and labels around it. */
  static KtNode unwrap(KtNode written) {
    KtNode inner = written;
    while (inner.is(KtKind.PARENTHESIZED)
        || inner.is(KtKind.ANNOTATED_EXPRESSION)
        || inner.is(KtKind.LABELED_EXPRESSION)) {
      inner = inner.lastPart();
    }
    return inner;
  }

  Operand lower(KtNode whole, Env env, JavaType wanted) {
    KtNode written = unwrap(whole);
    return switch (written.kind()) {
      case BLOCK -> block(written, env, wanted);
      case REFERENCE_EXPRESSION,
          DOT_QUALIFIED_EXPRESSION,
          SAFE_ACCESS_EXPRESSION,
          CALL_EXPRESSION,
          ARRAY_ACCESS_EXPRESSION ->
          new Selections(in).lower(written, env, wanted);
      case THIS_EXPRESSION, SUPER_EXPRESSION ->
          new KotlinInstances(in).self(written, env).operand();
      case STRING_TEMPLATE -> template(written, env);
      case NULL -> in.held(Operand.NEVER);
      case BINARY_EXPRESSION -> new KotlinOperators(in).binary(written, env, wanted);
      case PREFIX_EXPRESSION, POSTFIX_EXPRESSION ->
          new KotlinOperators(in).unary(written, env, wanted);
      case IS_EXPRESSION -> new Branches(in).truthOf(written, env);
      case BINARY_WITH_TYPE -> cast(written, env);
      case IF -> new Branches(in).ifChain(written, env, wanted);
      case WHEN -> new Branches(in).when(written, env, wanted);
      case TRY -> new Branches(in).attempt(written, env, wanted);
      case FOR, WHILE, DO_WHILE -> new KotlinLoops(in).lower(written, Jumps.label(whole), env);
      case RETURN, THROW, BREAK, CONTINUE -> Jumps.lower(written, env, in);
      case LAMBDA_EXPRESSION, FUN, CALLABLE_REFERENCE_EXPRESSION ->
          new KotlinLambdas(in).make(FunctionValue.of(whole, "", env, in), wanted, new HashMap<>());
      case CLASS_LITERAL_EXPRESSION -> classLiteral(written, env);
      case OBJECT_LITERAL -> new LocalClasses(in).anonymousObject(written.part(0), env);
      default -> literal(written, env, wanted);
    };
  }

  private Operand literal(KtNode written, Env env, JavaType wanted) {
    Object constant = KotlinConstants.literal(written);
    if (constant != null) {
      return in.constant(constant);
    }
    return wanted.is(JavaType.VOID) ? Operand.UNIT : in.unknown(env.place(written));
  }

  private Operand block(KtNode written, Env env, JavaType wanted) {
    List<KtNode> statements = written.parts();
    Env inside = env;
    for (int i = 0; i < statements.size() - 1; i++) {
      inside = statement(statements.get(i), inside);
    }
    KtNode last = written.lastPart();
    if (!last.exists()) {
      return Operand.UNIT;
    } else if (isDeclaration(unwrap(last))) {
      statement(last, inside);
      return Operand.UNIT;
    }
    code.at(inside.place(last));
    return lower(last, inside, wanted);
  }

  private static boolean isDeclaration(KtNode written) {
    return switch (written.kind()) {
      case PROPERTY, DESTRUCTURING_DECLARATION, CLASS, OBJECT_DECLARATION, TYPEALIAS -> true;
      case FUN -> !written.name().isEmpty();
      default -> false;
    };
  }

  /** Gives what is in sight after it. */
  Env statement(KtNode whole, Env env) {
    KtNode written = unwrap(whole);
    code.at(env.place(written));
    if (!isDeclaration(written)) {
      lower(whole, env, JavaType.VOID);
      return env;
    }
    return switch (written.kind()) {
      case PROPERTY -> new KotlinVariables(in).declare(written, env);
      case DESTRUCTURING_DECLARATION ->
          new KotlinVariables(in).destructure(written, in.value(written.after("="), env), env);
      case FUN -> new LocalClasses(in).declareFunction(written, env);
      case CLASS -> new LocalClasses(in).declareClass(written, env);
      default -> env;
    };
  }

  private Operand template(KtNode written, Env env) {
    List<Object> parts = new ArrayList<>();
    for (KtNode entry : written.parts()) {
      String piece = KotlinConstants.piece(entry);
      parts.add(piece != null ? piece : in.value(entry.part(0), env));
    }
    return in.concatenate(parts, env.place(written));
  }

  private Operand cast(KtNode written, Env env) {
    JavaType type = env.type(written.part(2));
    Operand value =
        in.value(written.part(0), env, type.is(JavaType.VOID) ? JavaType.UNKNOWN : type);
    if (written.part(1).reads("as")) {
      new SmartCasts(in).note(written.part(0), type, env);
      return new Operand(code.copy(value.variable()), type);
    }
    BranchTest fits =
        code.conditions().test(() -> code.instanceOf(value.variable(), type.boxed().name()));
    return new Operand(
        code.conditions().choose(fits, value::variable, () -> code.constant(null)), type);
  }

  private Operand classLiteral(KtNode written, Env env) {
    Receiver subject = new Selections(in).qualifier(written.part(0), env);
    JavaType type = JavaType.of("kotlin.reflect.KClass").with(List.of(subject.type()));
    if (subject.kind() == Receiver.Kind.TYPE) {
      return new Operand(code.constant(new ClassLiteral(subject.type().name())), type);
    }
    return in.held(new KotlinCalls(in, env, env.place(written)).on(subject, "getClass", List.of()))
        .as(type);
  }
}
