package dev.idemlint.core.interpret;

import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Pass;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.models.Library;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.Hierarchy;
import dev.idemlint.core.program.Overrides;
import dev.idemlint.core.reach.ReachQueries;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds what a call runs: a method of the program, a function, a request or a library's model. */
final class CallResolver {
  /** A call with more targets has a summary of its own, so that each caller applies only one. */
  private static final int MAX_TARGETS_IN_PLACE = 3;

  private final Machine machine;
  private final ReachQueries reach;
  private final Library library;
  private final Invoker invoker;
  private final Entering entering;
  private final DeclaredClients clients;
  private final Selectors selectors;
  private final Hierarchy hierarchy;

  CallResolver(
      Machine machine,
      ReachQueries reach,
      Library library,
      Invoker invoker,
      Entering entering,
      DeclaredClients clients) {
    this.machine = machine;
    this.reach = reach;
    this.library = library;
    this.invoker = invoker;
    this.entering = entering;
    this.clients = clients;
    this.selectors = new Selectors(machine, entering);
    this.hierarchy = machine.codebase().hierarchy();
  }

  void setSelf(Value self) {
    entering.setSelf(self);
  }

  Value call(MethodRef method, boolean exact, @Nullable Value receiver, List<Value> arguments) {
    Value bean = BeanLookUps.fetch(machine, reach, library, entering, method, arguments);
    if (bean != null) {
      return bean;
    }
    if (receiver == null || exact) {
      ClassDef type = machine.classOf(method.owner());
      MethodDef target =
          type == null ? null : hierarchy.method(type, method.name(), method.parameterTypes());
      if (target != null) {
        return invoke(target, method, receiver, arguments);
      }
      return method.name().equals(MethodDef.CONSTRUCTOR)
          ? Constant.NULL
          : unseen(method, null, receiver, arguments);
    }
    List<Supplier<Value>> alternatives = new ArrayList<>();
    Map<ClassDef, List<Value>> byType = new LinkedHashMap<>();
    List<Value> foreign = new ArrayList<>();
    List<Value> options = Choice.withoutNull(receiver);
    for (Value option : options) {
      ClassDef type = typeFor(option, method);
      if (option instanceof Node function
          && function.origin() == Origin.FUNCTION
          && callsFunction(method)) {
        alternatives.add(() -> invoker.call(option, arguments));
      } else if (type == null) {
        foreign.add(option);
      } else if (withInitialValue(option) instanceof Node object
          && object.origin() == Origin.OBJECT) {
        MethodDef target =
            hierarchy
                .overrides()
                .implementation(
                    Objects.requireNonNullElse(machine.classOf(object.type()), type),
                    declaration(type, method));
        alternatives.add(
            () -> {
              machine.setState(
                  machine.chosenPaths().narrowed(receiver, it -> it == option, machine.state()));
              return invoke(target, method, object, arguments);
            });
        ClassDef named = machine.classOf(method.owner());
        // The second pass of a loop stands for all later ones, whose objects may be of other
        // classes.
        if (named != null && !named.equals(type) && isFromFirstPass(object)) {
          byType
              .computeIfAbsent(named, unused -> new ArrayList<>())
              .add(machine.unknown(named.name()));
        }
      } else {
        for (Value like : KnownLists.lookAlikes(option, options, machine.memory())) {
          byType
              .computeIfAbsent(
                  Objects.requireNonNullElse(typeFor(like, method), type),
                  unused -> new ArrayList<>())
              .add(option);
        }
      }
    }
    byType.forEach(
        (type, objects) ->
            alternatives.add(() -> dispatch(type, method, Choice.of(objects), arguments)));
    // If the receiver has a known target, ignore the placeholder for a collection's unknown
    // elements.
    boolean standsIn =
        !alternatives.isEmpty()
            && foreign.stream()
                .allMatch(it -> it instanceof Node node && node.origin() == Origin.ITEM);
    if (!standsIn && (!foreign.isEmpty() || alternatives.isEmpty())) {
      Value rest = alternatives.isEmpty() ? receiver : Choice.of(foreign);
      alternatives.add(() -> unseen(method, null, rest, arguments));
    }
    return machine.anyOf(alternatives);
  }

  private boolean isFromFirstPass(Node object) {
    Pass pass = machine.pass();
    return pass != null
        && pass.number() == 2
        && pass.scope().form() == Scope.Form.LOOP
        && !object.isExternal()
        && object.createdAt().passOf(pass.scope()) == 1;
  }

  /** An enum constant's initialiser says which of the constants' bodies it has. */
  private Value withInitialValue(Value receiver) {
    ClassDef type =
        receiver instanceof Node node && node.is(Mark.ENUM_CONSTANT)
            ? machine.classOf(node.type())
            : null;
    return type == null || type.is(Modifier.FINAL)
        ? receiver
        : FieldAccess.enumObject(machine, (Node) receiver);
  }

  private boolean callsFunction(MethodRef method) {
    ClassDef type = machine.classOf(method.owner());
    if (type != null) {
      MethodDef declared = hierarchy.method(type, method.name(), method.parameterTypes());
      return declared == null || declared.is(Modifier.ABSTRACT);
    }
    // An `Optional` or a decorator stands for the function in it, and has methods of its own.
    boolean supplies =
        machine.catalogue().means(Meaning.SUPPLIES, method.name())
            && (!Types.isResolved(method.owner())
                || machine.hasRole(method.owner(), Role.FUNCTION));
    return (supplies
            || machine
                .codebase()
                .aboutCall(method.owner(), method.name(), method.parameterTypes().size())
                .stream()
                .allMatch(entry -> entry.kind() == Kind.FORK || entry.kind() == Kind.FINDER))
        && !machine.catalogue().means(Meaning.OBJECT_METHOD, method.name());
  }

  /** The program's class in which to look the method up, if it has one of that name. */
  private @Nullable ClassDef typeFor(Value receiver, MethodRef method) {
    ClassDef actual = receiver instanceof Node ? machine.classOf(receiver.type()) : null;
    boolean narrows =
        actual != null
            && (!Types.isResolved(method.owner())
                || method.owner().equals(Types.OBJECT)
                || hierarchy.names(actual).contains(method.owner()));
    ClassDef type = narrows ? actual : machine.classOf(method.owner());
    return type == null ? null : hierarchy.overrides().typeWith(method, type);
  }

  private MethodDef declaration(ClassDef type, MethodRef method) {
    ClassDef named = machine.classOf(method.owner());
    MethodDef declared =
        named == null ? null : hierarchy.method(named, method.name(), method.parameterTypes());
    return declared != null
        ? declared
        : Objects.requireNonNull(hierarchy.method(type, method.name(), method.parameterTypes()));
  }

  /** A call on an object whose exact class is not known. */
  private Value dispatch(ClassDef type, MethodRef method, Value receiver, List<Value> arguments) {
    MethodDef declared = declaration(type, method);
    if (machine.codebase().declarations().isRequest(declared)) {
      return clients.send(declared, receiver, arguments);
    }
    Value described = library.described(declared, method, receiver, arguments);
    if (described != null && !setsKey(declared, arguments)) {
      return described;
    }
    if (selectors.isOne(type, declared)) {
      return selectors.answer(declared, receiver, arguments);
    }
    boolean modelled =
        declared.is(Modifier.ABSTRACT)
            && (machine.hasRole(type.name(), Role.STORAGE)
                || !machine
                    .codebase()
                    .aboutCall(Types.OBJECT, method.name(), arguments.size())
                    .isEmpty());
    boolean all = modelled || entering.isWanted(declared, receiver, arguments);
    Overrides overrides = hierarchy.overrides();
    List<MethodDef> targets =
        all ? overrides.implementations(type, declared) : reach.targets(type, declared);
    if (all && targets.isEmpty()) {
      return unimplemented(type, declared, method, receiver, arguments);
    }
    FittingTargets narrowing = new FittingTargets(machine);
    if (narrowing.areTooMany(targets, declared, arguments)) {
      all = false;
      targets = reach.targets(type, declared);
    }
    boolean leavesOut =
        targets.isEmpty()
            || (!all
                && declared.is(Modifier.ABSTRACT)
                && overrides.implementations(type, declared).size() > targets.size());
    if (targets.size() > 1 || (leavesOut && !targets.isEmpty())) {
      narrowing.examine(targets, receiver, arguments);
    }
    List<MethodDef> fitting =
        narrowing.among(
            selectors.agreeing(targets, receiver),
            new Overrides.Dispatch(type, declared),
            method,
            receiver,
            arguments);
    List<Supplier<Value>> alternatives = new ArrayList<>();
    if (fitting.size() > MAX_TARGETS_IN_PLACE) {
      alternatives.add(
          () ->
              entering.enter(
                  new Callee(Code.of(declared), fitting),
                  entering.operands(declared, receiver, arguments),
                  null));
    } else if (!fitting.isEmpty()) {
      alternatives.add(() -> enterAny(fitting, receiver, arguments));
    }
    if (targets.isEmpty()
        && Escapes.mayMatter(arguments)
        && overrides.implementations(type, declared).isEmpty()) {
      Escapes.note(machine, method, arguments);
    }
    if (leavesOut || fitting.isEmpty()) {
      alternatives.add(() -> entering.skip(declared, receiver, arguments));
    }
    int sends = machine.effects().sends().size();
    Value result = machine.anyOf(alternatives);
    boolean several = fitting.size() > 1 || alternatives.size() > 1;
    boolean hasSent = machine.effects().sends().size() > sends;
    if (several && (result.mayBeFresh() || hasSent)) {
      narrowing.requireOrigin(receiver, hasSent);
    }
    return result;
  }

  Value enterAny(List<MethodDef> targets, Value receiver, List<Value> arguments) {
    return machine.anyOf(
        targets.stream()
            .<Supplier<Value>>map(target -> () -> enter(target, receiver, arguments))
            .toList());
  }

  private Value unimplemented(
      ClassDef type, MethodDef declared, MethodRef method, Value receiver, List<Value> arguments) {
    if (machine.codebase().annotations().classHas(type, Role.MAPPER)) {
      Escapes.note(machine, method, arguments);
      return Mappers.map(machine, declared, arguments);
    }
    return unseen(
        new MethodRef(type.name(), method.name(), method.parameterTypes(), declared.returnType()),
        declared,
        receiver,
        arguments);
  }

  private Value unseen(
      MethodRef method,
      @Nullable MethodDef declared,
      @Nullable Value receiver,
      List<Value> arguments) {
    Value result = library.call(method, declared, receiver, arguments);
    Escapes.note(machine, method, arguments);
    return result;
  }

  /** A call whose target is known. */
  private Value invoke(
      MethodDef target, MethodRef method, @Nullable Value receiver, List<Value> arguments) {
    Value described = library.described(target, method, receiver, arguments);
    if (described != null && !setsKey(target, arguments)) {
      return described;
    }
    if (target.is(Modifier.ABSTRACT)) {
      return unseen(method, target, receiver, arguments);
    }
    return reach.isRelevant(target) || entering.isWanted(target, receiver, arguments)
        ? enter(target, receiver, arguments)
        : entering.skip(target, receiver, arguments);
  }

  /** A key setter of the program's own is entered too, since its code may send the key on. */
  private boolean setsKey(MethodDef target, List<Value> arguments) {
    return !target.is(Modifier.ABSTRACT)
        && machine
            .codebase()
            .aboutCall(target.owner().name(), target.name(), arguments.size())
            .stream()
            .anyMatch(entry -> entry.kind() == Kind.KEY);
  }

  private Value enter(MethodDef target, @Nullable Value receiver, List<Value> arguments) {
    Code code = Code.of(target);
    if (receiver instanceof Node object && isCallback(target, object)) {
      code = Entering.callback(target, object);
      machine.effects().functions().putIfAbsent(code.origin(), object.createdAt());
    }
    Value result = entering.enter(code, entering.operands(target, receiver, arguments), null);
    AnnotationIndex annotations = machine.codebase().annotations();
    boolean cached =
        result.mayBeFresh()
            && annotations.haveRole(annotations.onMethod(target), target.owner(), Role.CACHED);
    return cached
        ? machine.node(Origin.ANSWER, target.returnType(), target.name(), arguments)
        : result;
  }

  /** An anonymous class, or a command object that was handed to the current method to be run. */
  private boolean isCallback(MethodDef target, Node object) {
    if (target.owner().is(Modifier.LOCAL)) {
      return object.origin() == Origin.OBJECT;
    }
    if (!target.parameters().isEmpty() || !object.isInput()) {
      return false;
    }
    List<MethodDef> declarations = hierarchy.overrides().overridden(target);
    MethodDef declared = declarations.get(declarations.size() - 1);
    return !entering.isSelf(object)
        && declared.is(Modifier.ABSTRACT)
        && declared.owner().methods().stream()
                .filter(method -> method.is(Modifier.ABSTRACT))
                .count()
            == 1;
  }
}
