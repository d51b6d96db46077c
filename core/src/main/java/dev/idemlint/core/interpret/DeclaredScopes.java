package dev.idemlint.core.interpret;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.PublisherRetry;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Facts;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.machine.Failures;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.RetryTests;
import dev.idemlint.core.models.Library;
import dev.idemlint.core.models.Publishers;
import dev.idemlint.core.models.Retries;
import dev.idemlint.core.models.Tasks;
import dev.idemlint.core.models.UnpaidTests;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.Declarations;
import dev.idemlint.core.program.RetryPolicy;
import dev.idemlint.core.program.TransactionRules;
import dev.idemlint.core.reach.Aspects;
import dev.idemlint.core.reach.ReachQueries;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Runs a method inside the trigger, retry, transaction and fallbacks that are declared on it. */
final class DeclaredScopes {
  private final Machine machine;
  private final ReachQueries reach;
  private final Library library;
  private final Invoker invoker;
  private final Entering entering;
  private final Declarations declarations;

  DeclaredScopes(
      Machine machine, ReachQueries reach, Library library, Invoker invoker, Entering entering) {
    this.machine = machine;
    this.reach = reach;
    this.library = library;
    this.invoker = invoker;
    this.entering = entering;
    this.declarations = machine.codebase().declarations();
  }

  /**
   * Runs the analysed method as its framework does, again and again if it is a job or a listener.
   */
  Value triggered(MethodDef method, Supplier<Value> body) {
    Declarations.Trigger trigger = declarations.of(method).trigger();
    if (trigger == null
        || (trigger.entry().kind() == Kind.PROVIDER && machine.mode() == Context.Mode.PROVIDER)) {
      return body.get();
    }
    Annotation annotation = trigger.annotation();
    String name =
        annotation != null
            ? nameOf(annotation, method)
            : "`" + Types.member(method.owner().name(), method.name()) + "`";
    return run(
        trigger.entry(), name, annotation != null ? annotation.place() : method.place(), body);
  }

  /** A listener's arguments, of which a header such as the delivery's tag is new each time. */
  List<Value> delivered(MethodDef method, List<Value> arguments) {
    if (declarations.of(method).trigger() == null) {
      return arguments;
    }
    List<Value> given = new ArrayList<>(arguments);
    int first = method.is(Modifier.STATIC) ? 0 : 1;
    for (int i = 0; i < method.parameters().size() && first + i < given.size(); i++) {
      Parameter parameter = method.parameters().get(i);
      for (Annotation annotation : parameter.annotations()) {
        if (machine
            .catalogue()
            .vocabulary()
            .has(AnnotationIndex.texts(annotation, "value", "name"), Meaning.DELIVERY_HEADER)) {
          machine.moveTo(firstRead(method, first + i));
          given.set(
              first + i,
              Machine.fresh(parameter.type(), parameter.name(), FreshSource.ATTEMPT, null)
                  .at(machine.now()));
        }
      }
    }
    return given;
  }

  /** Where something is first made of the variable. Logging or acknowledging it gives nothing. */
  private static Place firstRead(MethodDef method, int variable) {
    return method.instructions().stream()
        .filter(it -> it.result() != Instruction.NONE && it.operands().contains(variable))
        .map(
            it ->
                it instanceof Instruction.Call call
                    ? call.place()
                    : it instanceof Instruction.Combine made ? made.place() : null)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(method.place());
  }

  /**
   * Calls a function that the analysed method leaves to unseen code, which may be a framework that
   * repeats it.
   */
  Value callLate(Node function, String type) {
    MethodDef maker = machine.code().method();
    Supplier<Value> body = () -> invoker.call(function, List.of());
    Declarations.Trigger trigger =
        function.detail() instanceof Detail.Lambda ? declarations.ofFunction(type, maker) : null;
    return trigger == null
        ? body.get()
        : run(
            trigger.entry(),
            "the function of `" + maker.name() + "`",
            function.createdAt().place(),
            body);
  }

  private Value run(Entry entry, String name, Place place, Supplier<Value> body) {
    return switch (entry.kind()) {
      case PROVIDER ->
          machine.repeater().pass(library.interceptors().open(entry, name, place, false), 1, body);
      case SCHEDULE, LISTENER ->
          machine.repeater().pass(Tasks.open(machine, entry, name, place), 1, body);
      default ->
          machine
              .repeater()
              .retry(
                  new Scope(Scope.Form.RETRY, name, place, machine.now()),
                  RetryTests.NONE,
                  invoker,
                  body);
    };
  }

  /** The arguments start with the receiver, if there is one. */
  Value around(MethodDef method, List<Value> arguments, Supplier<Value> body) {
    Declarations.Declared declared = declarations.of(method);
    boolean onThis = machine.context().onThis() && method.equals(machine.code().method());
    TransactionRules rules = declared.transaction();
    UnaryOperator<Supplier<Value>> inTransaction =
        code ->
            rules == null || (onThis && rules.proxied())
                ? code
                : () -> library.transactions().run(rules, code);
    RetryPolicy retry =
        declared.retry() != null
            ? declared.retry()
            : new Aspects(machine.codebase(), method).retry();
    Supplier<Value> whole =
        retry != null && retry.entry().flag(Attribute.COMMITS_AFTER)
            ? inTransaction.apply(() -> repeated(method, declared, retry, arguments, body))
            : () -> repeated(method, declared, retry, arguments, inTransaction.apply(body));
    return declared.async() && !onThis && leavesTransaction(method)
        ? inBackground(method, whole)
        : whole.get();
  }

  /** A listener may ask to be run before its publisher's commit. */
  private boolean leavesTransaction(MethodDef method) {
    return machine.codebase().annotations().onMethod(method).stream()
        .filter(it -> machine.catalogue().hasRole(it.type(), Role.ASYNC))
        .anyMatch(
            it ->
                !machine
                    .catalogue()
                    .vocabulary()
                    .has(
                        AnnotationIndex.texts(it, it.attributes().keySet().toArray(String[]::new)),
                        Meaning.ANY_TRANSACTION));
  }

  /** With no future to wait for, the caller goes on whatever the tests and claims in there show. */
  private Value inBackground(MethodDef method, Supplier<Value> code) {
    Facts before = machine.state().facts();
    Value result = machine.in(Transaction.SUSPENDED, code);
    if (method.returnType().equals(Types.VOID)) {
      machine.setState(machine.state().with(before));
    }
    return result;
  }

  private Value repeated(
      MethodDef method,
      Declarations.Declared declared,
      @Nullable RetryPolicy retry,
      List<Value> arguments,
      Supplier<Value> attempt) {
    if (retry == null && declared.fallbacks().isEmpty()) {
      return attempt.get();
    }
    Failures failures = new Failures(machine);
    Scope primary;
    Value result;
    if (retry == null) {
      primary =
          new Scope(Scope.Form.ASSEMBLY, "`" + method.name() + "`", method.place(), machine.now());
      result = machine.under(failures, () -> machine.repeater().pass(primary, 1, attempt));
    } else {
      Annotation annotation = Objects.requireNonNull(retry.annotation());
      PublisherRetry mode =
          machine.hasRole(method.returnType(), Role.PUBLISHER)
              ? retry.entry().choice(Attribute.PUBLISHER, PublisherRetry.BODY)
              : PublisherRetry.BODY;
      primary =
          new Scope(
                  mode == PublisherRetry.RESUBSCRIBE ? Scope.Form.ASSEMBLY : Scope.Form.RETRY,
                  nameOf(annotation, method),
                  annotation.place(),
                  machine.now())
              .under(retry)
              .addIf(isNarrowedToUnpaid(retry, annotation), Scope.Trait.ONLY_AFTER_UNPAID)
              .on(method);
      Value given =
          machine.under(
              failures,
              () ->
                  primary.form() == Scope.Form.RETRY
                      ? machine
                          .repeater()
                          .retry(primary, RetryTests.NONE, invoker, subscribing(mode, attempt))
                      : machine.repeater().pass(primary, 1, attempt));
      result = published(mode, method, retry, primary, given);
    }
    for (Declarations.Fallback fallback : declared.fallbacks()) {
      if (reach.isRelevant(fallback.method())) {
        fallBack(fallback, method, arguments, primary, failures);
      }
    }
    return result;
  }

  private boolean isNarrowedToUnpaid(RetryPolicy retry, Annotation annotation) {
    return AnnotationIndex.texts(annotation, retry.entry().text(Attribute.FILTERS)).stream()
        .anyMatch(expression -> UnpaidTests.isOne(expression, machine.catalogue()));
  }

  /** Where a failed subscription calls the method again, each attempt includes the subscription. */
  private Supplier<Value> subscribing(PublisherRetry mode, Supplier<Value> attempt) {
    return () -> {
      Value result = attempt.get();
      return mode == PublisherRetry.BODY && Publishers.isPublisher(result)
          ? library.publishers().subscribe(result, machine.unknown(Types.UNKNOWN))
          : result;
    };
  }

  private Value published(
      PublisherRetry mode, MethodDef method, RetryPolicy retry, Scope body, Value result) {
    if (mode == PublisherRetry.BODY || !machine.state().reachable()) {
      return result;
    }
    Publishers publishers = library.publishers();
    if (mode == PublisherRetry.NONE) {
      return publishers.assemble(
          method.returnType(),
          new Detail.Stage(Operation.RECEIVER, method.name()),
          List.of(result));
    }
    Detail.Retrying retrying = new Detail.Retrying(body.name(), body.place(), retry);
    // Whoever subscribes later cannot tell what the body made, so one subscription is judged here.
    machine.apart(
        () ->
            machine
                .repeater()
                .retry(
                    Retries.open(machine, retrying).following(body).addIf(true, Scope.Trait.TRIAL),
                    RetryTests.NONE,
                    invoker,
                    () -> publishers.subscribe(result, machine.unknown(Types.UNKNOWN))));
    return publishers.assemble(method.returnType(), retrying, List.of(result));
  }

  private void fallBack(
      Declarations.Fallback declared,
      MethodDef method,
      List<Value> arguments,
      Scope primary,
      Failures failures) {
    MethodDef fallback = declared.method();
    String own =
        fallback.owner().equals(method.owner())
            ? fallback.name()
            : Types.member(fallback.owner().name(), fallback.name());
    Scope scope =
        new Scope(
                Scope.Form.FALLBACK,
                "`" + own + "`, the fallback of `" + method.name() + "`,",
                fallback.place(),
                machine.now())
            .following(primary);
    int first = method.is(Modifier.STATIC) ? 0 : 1;
    List<Value> given = new ArrayList<>(arguments.subList(first, arguments.size()));
    int offset = declarations.offset(method, fallback);
    boolean sameObject =
        machine.codebase().hierarchy().ancestors(method.owner()).contains(fallback.owner());
    if (offset == 1) {
      given.add(0, machine.unknown(fallback.parameters().get(0).type()));
    } else if (offset < 0 && !sameObject) {
      // A handler gets the arguments wrapped in a context.
      given.clear();
    }
    Value receiver = sameObject && first == 1 ? arguments.get(0) : null;
    Retries.fallBack(
        machine,
        scope,
        failures,
        declared.exceptions(),
        () -> entering.runAsCallback(fallback, receiver, given));
  }

  private static String nameOf(Annotation annotation, MethodDef method) {
    return "`@" + Types.simpleName(annotation.type()) + "` on `" + method.name() + "`";
  }
}
