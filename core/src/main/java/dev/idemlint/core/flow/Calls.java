package dev.idemlint.core.flow;

import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.graph.Annotations;
import dev.idemlint.core.graph.Hierarchy;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.Moment;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds what a call runs: a method of the program, a function, a request or a library's model. */
final class Calls {

  private static final Set<String> NOT_THE_FUNCTION =
      Set.of("andThen", "compose", "toString", "hashCode", "equals", "getClass");

  private final Machine machine;
  private final Interpreter interpreter;
  private final Hierarchy hierarchy;
  private final Skipping skipping;

  Calls(Machine machine, Interpreter interpreter) {
    this.machine = machine;
    this.interpreter = interpreter;
    this.hierarchy = machine.codebase().hierarchy();
    this.skipping = new Skipping(machine, interpreter);
  }

  Value call(MethodRef method, boolean exact, @Nullable Value receiver, List<Value> arguments) {
    if (receiver == null || exact) {
      ClassDef type = machine.classOf(method.owner());
      MethodDef target =
          type == null ? null : hierarchy.method(type, method.name(), method.parameterTypes());
      if (target == null) {
        return method.name().equals(MethodDef.CONSTRUCTOR)
            ? Constant.NULL
            : interpreter.library().call(method, receiver, arguments);
      }
      return invoke(target, method, receiver, arguments);
    }
    List<Supplier<Value>> alternatives = new ArrayList<>();
    Map<ClassDef, List<Value>> byType = new LinkedHashMap<>();
    List<Value> foreign = new ArrayList<>();
    for (Value option : Choice.withoutNull(receiver)) {
      ClassDef type = typeFor(option, method);
      if (Interpreter.isLambda(option) && callsFunction(method)) {
        alternatives.add(() -> interpreter.call(option, arguments));
      } else if (type == null) {
        foreign.add(option);
      } else if (option instanceof Node object && object.origin() == Origin.OBJECT) {
        MethodDef target = hierarchy.overrides().implementation(type, declaration(type, method));
        alternatives.add(() -> invoke(target, method, object, arguments));
      } else {
        byType.computeIfAbsent(type, unused -> new ArrayList<>()).add(option);
      }
    }
    byType.forEach(
        (type, objects) ->
            alternatives.add(() -> dispatch(type, method, Choice.of(objects), arguments)));
    // Beside a function or an object that is known, an item that stands for the others adds
    // nothing.
    boolean standsIn =
        !alternatives.isEmpty()
            && foreign.stream()
                .allMatch(it -> it instanceof Node node && node.origin() == Origin.ITEM);
    if (!standsIn && (!foreign.isEmpty() || alternatives.isEmpty())) {
      Value rest = alternatives.isEmpty() ? receiver : Choice.of(foreign);
      alternatives.add(() -> interpreter.library().call(method, rest, arguments));
    }
    return machine.anyOf(alternatives);
  }

  private boolean callsFunction(MethodRef method) {
    ClassDef type = machine.classOf(method.owner());
    if (type != null) {
      MethodDef declared = hierarchy.method(type, method.name(), method.parameterTypes());
      return declared == null || declared.is(Modifier.ABSTRACT);
    }
    // An `Optional` or a decorator stands for the function in it, and has methods of its own.
    for (Entry entry :
        machine
            .codebase()
            .aboutCall(method.owner(), method.name(), method.parameterTypes().size())) {
      boolean guessed = !Types.isResolved(method.owner()) && method.name().equals("get");
      boolean supplies = method.owner().endsWith("Supplier") && method.name().equals("get");
      if (!guessed && entry.kind() != Kind.FORK && !supplies) {
        return false;
      }
    }
    return !NOT_THE_FUNCTION.contains(method.name());
  }

  /** The program's class in which to look the method up, if it has one of that name. */
  private @Nullable ClassDef typeFor(Value receiver, MethodRef method) {
    ClassDef declared = machine.classOf(method.owner());
    ClassDef actual = receiver instanceof Node ? machine.classOf(receiver.type()) : null;
    boolean narrows =
        actual != null
            && (!Types.isResolved(method.owner())
                || method.owner().equals(Types.OBJECT)
                || hierarchy.names(actual).contains(method.owner()));
    ClassDef type = narrows ? actual : declared;
    return type != null && hierarchy.method(type, method.name(), method.parameterTypes()) != null
        ? type
        : null;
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
    if (interpreter.clients().isRequest(declared)) {
      return interpreter.clients().send(declared, receiver, arguments);
    }
    Value described = interpreter.library().described(declared, method, receiver, arguments);
    if (described != null && !setsKey(declared, arguments)) {
      return described;
    }
    if (receiver instanceof Node constant
        && constant.is(Node.Flag.ENUM_CONSTANT)
        && !type.is(Modifier.FINAL)) {
      // Its initialiser says which of the constants' bodies it has.
      machine.demands().needItself(constant);
    }
    boolean modelled =
        declared.is(Modifier.ABSTRACT)
            && (machine.hasRole(type.name(), Role.STORAGE)
                || !machine
                    .codebase()
                    .aboutCall(Types.OBJECT, method.name(), arguments.size())
                    .isEmpty());
    boolean all = modelled || skipping.isWanted(declared, receiver, arguments);

    List<MethodDef> targets =
        all
            ? hierarchy.overrides().implementations(type, declared)
            : interpreter.reach().targets(type, declared);
    if (all && targets.isEmpty()) {
      return unimplemented(type, declared, method, receiver, arguments);
    }
    List<Supplier<Value>> alternatives = new ArrayList<>();
    for (MethodDef target : targets) {
      alternatives.add(() -> enter(target, receiver, arguments));
    }
    if (targets.isEmpty()
        || (!all
            && declared.is(Modifier.ABSTRACT)
            && hierarchy.overrides().implementations(type, declared).size() > targets.size())) {
      alternatives.add(() -> skipping.skip(declared, receiver, arguments));
    }
    return machine.anyOf(alternatives);
  }

  private Value unimplemented(
      ClassDef type, MethodDef declared, MethodRef method, Value receiver, List<Value> arguments) {
    if (machine.codebase().annotations().classHas(type, Role.MAPPER)) {
      return Mappers.map(machine, declared, arguments);
    }
    MethodRef typed =
        new MethodRef(type.name(), method.name(), method.parameterTypes(), declared.returnType());
    return interpreter.library().call(typed, receiver, arguments);
  }

  /** A call whose target is known. */
  private Value invoke(
      MethodDef target, MethodRef method, @Nullable Value receiver, List<Value> arguments) {
    Value described = interpreter.library().described(target, method, receiver, arguments);
    if (described != null && !setsKey(target, arguments)) {
      return described;
    }
    if (target.is(Modifier.ABSTRACT)) {
      return interpreter.library().call(method, receiver, arguments);
    }
    return interpreter.reach().isRelevant(target) || skipping.isWanted(target, receiver, arguments)
        ? enter(target, receiver, arguments)
        : skipping.skip(target, receiver, arguments);
  }

  /** A key setter of the program's own is entered too, since its code may send the key on. */
  private boolean setsKey(MethodDef target, List<Value> arguments) {
    for (Entry entry :
        machine.codebase().aboutCall(target.owner().name(), target.name(), arguments.size())) {
      if (entry.kind() == Kind.KEY) {
        return !target.is(Modifier.ABSTRACT);
      }
    }
    return false;
  }

  private Value enter(MethodDef target, @Nullable Value receiver, List<Value> arguments) {
    List<Value> all = new ArrayList<>();
    if (!target.is(Modifier.STATIC)) {
      all.add(receiver != null ? receiver : machine.unknown(target.owner().name()));
    }
    all.addAll(packed(target, arguments));
    Moment definition =
        receiver instanceof Node object && isCallback(target, object) ? object.birth() : null;
    Value result =
        skipping.within(target, () -> interpreter.entries().enter(target, all, definition));
    return result.mayBeFresh() && isCached(target)
        ? machine.node(Origin.ANSWER, target.returnType(), target.name(), arguments)
        : result;
  }

  private boolean isCached(MethodDef method) {
    Annotations annotations = machine.codebase().annotations();
    return annotations.haveRole(annotations.onMethod(method), method.owner(), Role.CACHED);
  }

  /** An anonymous class, or a command object that was handed to the current method to be run. */
  private boolean isCallback(MethodDef target, Node object) {
    if (target.owner().is(Modifier.LOCAL)) {
      return object.origin() == Origin.OBJECT;
    }
    Frame frame = machine.frame();
    List<MethodDef> declarations = hierarchy.overrides().overridden(target);
    MethodDef declared = declarations.get(declarations.size() - 1);
    return target.parameters().isEmpty()
        && object.hasBirth()
        && frame.arguments().lastIndexOf(object) >= (frame.method().is(Modifier.STATIC) ? 0 : 1)
        && declared.is(Modifier.ABSTRACT)
        && declared.owner().methods().stream()
                .filter(method -> method.is(Modifier.ABSTRACT))
                .count()
            == 1;
  }

  private List<Value> packed(MethodDef target, List<Value> arguments) {
    int last = target.parameters().size() - 1;
    boolean isPacked =
        last >= 0 && arguments.size() == last + 1 && Types.isArray(arguments.get(last).type());
    if (!target.is(Modifier.VARARGS) || arguments.size() < last || isPacked) {
      return arguments;
    }
    List<Value> all = new ArrayList<>(arguments.subList(0, last));
    Node array =
        machine
            .memory()
            .allocate(Origin.OBJECT, target.parameters().get(last).type(), "", List.of());
    for (int i = last; i < arguments.size(); i++) {
      machine.memory().write(array, Slots.index(i - last), arguments.get(i));
    }
    all.add(array);
    return all;
  }
}
