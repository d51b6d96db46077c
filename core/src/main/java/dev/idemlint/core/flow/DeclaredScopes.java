package dev.idemlint.core.flow;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.PublisherRetry;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.graph.Annotations;
import dev.idemlint.core.graph.Declarations;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.library.Library;
import dev.idemlint.core.library.Publishers;
import dev.idemlint.core.library.Storage;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Repeater;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Runs a method inside the retry, transaction and trigger that are declared on it. */
final class DeclaredScopes {
  private final Machine machine;
  private final Interpreter interpreter;
  private final Repeater repeater;

  DeclaredScopes(Machine machine, Interpreter interpreter) {
    this.machine = machine;
    this.interpreter = interpreter;
    this.repeater = new Repeater(machine);
  }

  /** Runs what a framework calls again and again. */
  Value triggered(Declarations.Trigger trigger, MethodDef method, Supplier<Value> body) {
    Annotation annotation = trigger.annotation();
    String name =
        annotation != null
            ? nameOf(annotation, method)
            : method.is(Modifier.LAMBDA)
                ? "the lambda"
                : "`" + Types.member(method.owner().name(), method.name()) + "`";
    Place place = annotation != null ? annotation.place() : method.place();
    Scope scope =
        switch (trigger.entry().kind()) {
          case PROVIDER -> interpreter.library().providers().open(trigger.entry(), name, place);
          case SCHEDULE -> new Scope(Scope.Form.SCHEDULE, name, place, machine.now());
          case LISTENER -> new Scope(Scope.Form.LISTENER, name, place, machine.now());
          default -> new Scope(Scope.Form.RETRY, name, place, machine.now());
        };
    scope.setBody(method);
    return scope.form() == Scope.Form.RETRY
        ? repeater.retry(scope, body)
        : repeater.pass(scope, 1, body);
  }

  /** The arguments start with the receiver, if there is one. */
  Value around(MethodDef method, List<Value> arguments, Supplier<Value> body) {
    Declarations.Declared declared = machine.codebase().declarations().of(method);
    Storage storage = interpreter.library().storage();
    boolean commitsAfter =
        !declared.retries().isEmpty()
            && declared.retries().get(0).entry().flag(Attribute.COMMITS_AFTER);
    Supplier<Value> attempt =
        declared.transactional() ? () -> storage.transaction(body, !commitsAfter) : body;
    if (declared.retries().isEmpty() && declared.fallbacks().isEmpty()) {
      return attempt.get();
    }
    Scope primary;
    Value result;
    if (declared.retries().isEmpty()) {
      primary =
          new Scope(Scope.Form.ASSEMBLY, "`" + method.name() + "`", method.place(), machine.now());
      result = repeater.pass(primary, 1, attempt);
    } else {
      PublisherRetry mode =
          machine.hasRole(method.returnType(), Role.PUBLISHER)
              ? declared.retries().get(0).entry().choice(Attribute.PUBLISHER, PublisherRetry.BODY)
              : PublisherRetry.BODY;
      primary =
          open(
              mode == PublisherRetry.RESUBSCRIBE ? Scope.Form.ASSEMBLY : Scope.Form.RETRY,
              method,
              declared.retries());
      primary.setBody(method);
      result =
          primary.form() == Scope.Form.RETRY
              ? repeater.retry(primary, subscribing(mode, attempt))
              : repeater.pass(primary, 1, attempt);
      result = published(mode, method, declared.retries(), primary, result);
    }
    for (MethodDef fallback : declared.fallbacks()) {
      if (interpreter.reach().isRelevant(fallback)) {
        machine.maybe(() -> fallBack(fallback, method, arguments, primary));
      }
    }
    return result;
  }

  /** Where a failed subscription calls the method again, each attempt includes the subscription. */
  private Supplier<Value> subscribing(PublisherRetry mode, Supplier<Value> attempt) {
    return () -> {
      Value result = attempt.get();
      return mode == PublisherRetry.BODY && Publishers.isPublisher(result)
          ? interpreter.library().publishers().subscribe(result, machine.unknown(Types.UNKNOWN))
          : result;
    };
  }

  private Value published(
      PublisherRetry mode,
      MethodDef method,
      List<Annotations.Match> retries,
      Scope body,
      Value result) {
    Library library = interpreter.library();
    if (mode == PublisherRetry.BODY) {
      return result;
    } else if (mode == PublisherRetry.NONE) {
      return library
          .publishers()
          .assemble(
              method.returnType(),
              method.name(),
              List.of(result),
              context -> library.publishers().subscribe(result, context));
    }
    return library
        .retries()
        .resubscribing(
            method.returnType(),
            result,
            () -> {
              Scope scope = open(Scope.Form.RETRY, method, retries);
              scope.setPrimary(body);
              return scope;
            });
  }

  private Scope open(Scope.Form form, MethodDef method, List<Annotations.Match> retries) {
    Annotation annotation = retries.get(0).annotation();
    Scope scope = new Scope(form, nameOf(annotation, method), annotation.place(), machine.now());
    scope.setDeclaration(retries.get(0));
    Set<String> attributes = new LinkedHashSet<>();
    retries.forEach(match -> attributes.addAll(match.entry().texts(Attribute.RETRY_ON)));
    repeater.retriesOn(scope, Annotations.classes(annotation, List.copyOf(attributes)));
    return scope;
  }

  private Value fallBack(
      MethodDef fallback, MethodDef method, List<Value> arguments, Scope primary) {
    String own =
        fallback.owner().equals(method.owner())
            ? fallback.name()
            : Types.member(fallback.owner().name(), fallback.name());
    String name = "`" + own + "`, the fallback of `" + method.name() + "`,";
    Scope scope = new Scope(Scope.Form.FALLBACK, name, fallback.place(), machine.now());
    scope.setBody(fallback);
    scope.setPrimary(primary);
    List<String> exceptions = new ArrayList<>();
    fallback.parameters().forEach(parameter -> exceptions.add(parameter.type()));
    exceptions.removeIf(type -> !Declarations.isException(type));
    if (machine.allHaveRole(exceptions, Role.NOTHING_PAID)) {
      return Constant.NULL;
    }
    int first = method.is(Modifier.STATIC) ? 0 : 1;
    List<Value> given = new ArrayList<>(arguments.subList(first, arguments.size()));
    int offset = Declarations.offset(method, fallback);
    boolean sameObject =
        machine.codebase().hierarchy().ancestors(method.owner()).contains(fallback.owner());
    if (offset == 1) {
      given.add(0, machine.unknown(exceptions.get(0)));
    } else if (offset < 0 && !sameObject) {
      // A handler gets the arguments wrapped in a context.
      given.clear();
      fallback.parameters().forEach(parameter -> given.add(machine.unknown(parameter.type())));
    }
    Value receiver =
        !sameObject
            ? interpreter.fields().component(fallback.owner())
            : first == 0 ? null : arguments.get(0);
    return repeater.pass(scope, 1, () -> interpreter.run(fallback, receiver, given));
  }

  private static String nameOf(Annotation annotation, MethodDef method) {
    return "`@" + Types.simpleName(annotation.type()) + "` on `" + method.name() + "`";
  }
}
