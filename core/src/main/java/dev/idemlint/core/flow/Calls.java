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
import dev.idemlint.core.library.Publishers;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Keeper;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.reach.Guide;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Doubt;
import dev.idemlint.core.value.Frame;
import dev.idemlint.core.value.KeyKind;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Pass;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds what a call runs, and enters it only if a send or a demand lies that way. */
final class Calls {
  /**
   * How deep under a retry on lock conflicts every call is entered, to find the versioned writes.
   */
  private static final int CONFLICT_DEPTH = 6;

  /** How many calls deep a change to an object is looked for, off the paths that lead to a send. */
  private static final int MAX_MUTATION_DEPTH = 2;

  private static final int MAX_IMPLEMENTATIONS = 8;

  /** How many calls deep a key or a sending function is followed into helpers. */
  private static final int MAX_OFF_PATH = 12;

  private static final Set<String> READING_VERBS =
      Set.of(
          "assert",
          "audit",
          "calculate",
          "can",
          "check",
          "emit",
          "find",
          "has",
          "is",
          "log",
          "notify",
          "publish",
          "should",
          "to",
          "validate",
          "verify");

  private static final Set<String> NOT_THE_FUNCTION =
      Set.of("andThen", "compose", "toString", "hashCode", "equals", "getClass");

  private final Machine machine;
  private final Interpreter interpreter;
  private final Hierarchy hierarchy;
  private final Contents contents;

  /** How many of the calls under way were entered only on demand. */
  private int underDemand;

  /** How many calls have been entered since the last that is known to lead to a send. */
  private int offPath;

  Calls(Machine machine, Interpreter interpreter) {
    this.machine = machine;
    this.interpreter = interpreter;
    this.hierarchy = machine.codebase().hierarchy();
    this.contents = new Contents(machine);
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
        MethodDef target = hierarchy.implementation(type, declaration(type, method));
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
    // What an argument alone asks for is not worth entering every implementation of a wide
    // interface.
    boolean all =
        modelled
            || machine.demands().has(doubt(declared))
            || (isWanted(declared, receiver, arguments)
                && hierarchy.implementations(type, declared).size() <= MAX_IMPLEMENTATIONS);
    List<MethodDef> targets =
        all
            ? hierarchy.implementations(type, declared)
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
            && hierarchy.implementations(type, declared).size() > targets.size())) {
      alternatives.add(() -> skip(declared, receiver, arguments));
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
    return interpreter.reach().isRelevant(target) || isWanted(target, receiver, arguments)
        ? enter(target, receiver, arguments)
        : skip(target, receiver, arguments);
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
    int outer = underDemand;
    int outerOffPath = offPath;
    offPath = interpreter.reach().isRelevant(target) ? 0 : offPath + 1;
    underDemand =
        interpreter.reach().isRelevant(target)
            ? 0
            : outer + (machine.demands().has(doubt(target)) ? 1 : 0);
    Value result =
        interpreter
            .entries()
            .enter(
                target,
                all,
                receiver instanceof Node object && isCallback(target, object)
                    ? object.birth()
                    : null);
    underDemand = outer;
    offPath = outerOffPath;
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
    List<MethodDef> declarations = hierarchy.overridden(target);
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

  private Doubt doubt(MethodDef target) {
    return new Doubt(machine.place(), target.name());
  }

  private boolean isWanted(MethodDef target, @Nullable Value receiver, List<Value> arguments) {
    if (machine.demands().has(doubt(target))
        || target.is(Modifier.FORWARDER)
        || isAccessor(target)
        || isUnderConflictRetry()) {
      return true;
    }
    // A chain of key helpers or constructors would otherwise take one run for each link.
    boolean small =
        target.returnType().equals(Types.STRING) || target.returnType().equals("java.util.UUID");
    boolean builds = receiver instanceof Node node && node.origin() == Origin.OBJECT;
    if ((underDemand > 0 && (small || builds))
        || (target.name().equals(MethodDef.CONSTRUCTOR)
            && machine.frame().method().name().equals(MethodDef.CONSTRUCTOR)
            && receiver == machine.frame().arguments().get(0))) {
      return true;
    }
    List<Value> operands = new ArrayList<>(arguments);
    if (receiver != null && !(receiver instanceof Node node && node.origin() == Origin.COMPONENT)) {
      operands.add(receiver);
    }
    return offPath < MAX_OFF_PATH && leadToSend(operands);
  }

  private boolean isAccessor(MethodDef method) {
    return !method.is(Modifier.STATIC)
        && !method.is(Modifier.ABSTRACT)
        && method.parameters().size() <= 1
        && hierarchy.field(method.owner(), Slots.property(method.name())) != null;
  }

  private boolean isUnderConflictRetry() {
    for (Pass pass = machine.pass(); pass != null; pass = pass.outer()) {
      if (pass.scope().has(Scope.Trait.RETRIES_LOCK_CONFLICT)) {
        return machine.frame().depth() - pass.scope().opening().frame().depth() <= CONFLICT_DEPTH;
      }
    }
    return false;
  }

  /**
   * Whether the values hold a key or its header's name, a function or a publisher that sends, or an
   * event that does.
   */
  private boolean leadToSend(List<Value> values) {
    Guide reach = interpreter.reach();
    for (Value value : Contents.reachable(values, machine.state().heap())) {
      String text = Constant.text(value);
      if ((text != null && reach.isName(text))
          || (value instanceof Closure closure && reach.isRelevant(closure.body()))) {
        return true;
      }
      if (value instanceof Node node) {
        ClassDef type = node.origin() == Origin.OBJECT ? machine.classOf(node.type()) : null;
        if ((node.origin() == Origin.KEY && KeyKind.of(node) != KeyKind.BODY)
            || Interpreter.isLambda(node)
            || Publishers.isPublisher(node)
            || (type != null
                && (reach.hasRelevantMethod(type)
                    || !reach.listeners(hierarchy.names(type)).isEmpty()))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Leaves a call out, and marks all that it could have made or changed. */
  private Value skip(MethodDef target, @Nullable Value receiver, List<Value> arguments) {
    Set<Doubt> doubt = Set.of(doubt(target));
    List<Value> operands = new ArrayList<>(arguments);
    if (receiver != null) {
      operands.add(0, receiver);
    }
    Node result =
        machine.node(
            Origin.SKIPPED, target.returnType(), target.name(), contents.snapshots(operands));
    result.doubt(doubt);
    for (Node node : receiver == null ? List.<Node>of() : Node.in(receiver)) {
      result.doubt(node.origin() == Origin.SKIPPED ? node.doubts() : Set.of());
    }
    interpreter.library().storage().hand(Keeper.DATABASE, operands, doubt(target));
    if (underDemand > MAX_MUTATION_DEPTH || onlyReads(target)) {
      return result;
    }
    if (machine.pass() != null) {
      interpreter.fields().statics(target.owner().name()).doubt(doubt);
    }
    for (Value operand : operands) {
      for (Node node : Node.in(operand)) {
        // Outside a scope, what happens to an object from elsewhere is as good as happened before.
        boolean made =
            node.origin() == Origin.OBJECT
                || node.origin() == Origin.BUILT
                || node.origin() == Origin.SKIPPED;
        if ((made || (machine.pass() != null && node.origin().isOutside()))
            && isMutable(node.type())) {
          node.doubt(doubt);
        }
      }
    }
    return result;
  }

  /** Most calls that are given an object check or report it, and following them all is dear. */
  private static boolean onlyReads(MethodDef method) {
    String name = method.name();
    int end = 0;
    while (end < name.length() && Character.isLowerCase(name.charAt(end))) {
      end++;
    }
    return READING_VERBS.contains(name.substring(0, end))
        && !name.contains("Key")
        && !name.contains("And");
  }

  private static boolean isMutable(String type) {
    return !Types.isResolved(type)
        || type.endsWith("Builder")
        || Types.isArray(type)
        || (type.indexOf('.') >= 0
            && !type.startsWith("java.lang.")
            && !type.startsWith("java.time.")
            && !type.startsWith("java.math.")
            && !type.equals("java.util.UUID"))
        || Character.isUpperCase(type.charAt(0));
  }
}
