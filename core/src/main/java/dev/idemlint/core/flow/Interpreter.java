package dev.idemlint.core.flow;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.library.Identities;
import dev.idemlint.core.library.Library;
import dev.idemlint.core.library.Retries;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.reach.Guide;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the program's code on abstract values. One instance serves one run from one root. */
final class Interpreter implements Functions {
  private final Machine machine;
  private final Guide reach;
  private final Library library;
  private final Fields fields;
  private final Expressions expressions;
  private final Calls calls;
  private final Entries entries;
  private final DeclaredScopes scopes;
  private final DeclaredClients clients;

  Interpreter(Machine machine, Guide reach) {
    this.machine = machine;
    this.reach = reach;
    library = new Library(machine, this);
    fields = new Fields(machine, library, new Initialisers(machine, this));
    expressions = new Expressions(machine, this);
    scopes = new DeclaredScopes(machine, this);
    entries = new Entries(machine, this);
    clients = new DeclaredClients(machine, this);
    calls = new Calls(machine, this);
  }

  Guide reach() {
    return reach;
  }

  Library library() {
    return library;
  }

  Fields fields() {
    return fields;
  }

  Expressions expressions() {
    return expressions;
  }

  Calls calls() {
    return calls;
  }

  Entries entries() {
    return entries;
  }

  DeclaredScopes scopes() {
    return scopes;
  }

  DeclaredClients clients() {
    return clients;
  }

  @Override
  public boolean isFunction(Value value) {
    for (Value option : value.options()) {
      if (isLambda(option) || callbackOf(option) != null) {
        return true;
      }
    }
    return false;
  }

  static boolean isLambda(Value value) {
    return value instanceof Closure
        || (value instanceof Node node && node.detail() instanceof Retries.Decorated);
  }

  @Nullable MethodDef callbackOf(Value value) {
    ClassDef type = value instanceof Node ? machine.classOf(value.type()) : null;
    return type == null ? null : machine.codebase().callbacks().of(type);
  }

  @Override
  public Value call(Value function, List<Value> arguments) {
    List<Supplier<Value>> alternatives = new ArrayList<>();
    for (Value option : function.options()) {
      if (isLambda(option) || callbackOf(option) != null) {
        alternatives.add(() -> callOne(option, arguments));
      }
    }
    if (alternatives.isEmpty()) {
      Node result = machine.node(Origin.ANSWER, Types.UNKNOWN, "", arguments);
      Node.in(function).forEach(node -> result.doubt(node.doubts()));
      return result;
    }
    return machine.anyOf(alternatives);
  }

  private Value callOne(Value function, List<Value> arguments) {
    machine.recording().leftToRun().remove(function);
    List<Value> all =
        new ArrayList<>(function instanceof Closure ? function.parts() : List.of(function));
    all.addAll(arguments);
    if (function instanceof Closure closure) {
      return entries.enter(closure.body(), all, closure.birth());
    }
    Node object = (Node) function;
    if (object.detail() instanceof Retries.Decorated decorated) {
      return decorated.call(arguments);
    }
    return entries.enter(Objects.requireNonNull(callbackOf(object)), all, object.birth());
  }

  @Override
  public Value run(MethodDef method, @Nullable Value receiver, List<Value> arguments) {
    List<Value> all = new ArrayList<>(arguments);
    if (!method.is(Modifier.STATIC)) {
      all.add(0, receiver != null ? receiver : fields.component(method.owner()));
    }
    return entries.enter(method, all, null);
  }

  @Override
  public Value describe(Value value, String method) {
    if (value instanceof Constant) {
      return value;
    }
    List<Value> texts = new ArrayList<>();
    for (Value option : value.options()) {
      texts.add(option instanceof Node node ? describe(node, method) : option);
    }
    return texts.equals(value.options()) ? value : Choice.of(texts);
  }

  private Value describe(Node object, String method) {
    ClassDef type = object.origin() == Origin.OBJECT ? machine.classOf(object.type()) : null;
    MethodDef own =
        type == null ? null : machine.codebase().hierarchy().method(type, method, List.of());
    // An interface may declare it again, and leave it to `Object` or a library's class.
    if (type != null && own != null && !own.is(Modifier.ABSTRACT)) {
      return calls.call(
          new MethodRef(type.name(), method, List.of(), Types.STRING), false, object, List.of());
    }
    boolean bare =
        type == null
            ? object.origin() == Origin.BUILT
                && object.label().equals(MethodDef.CONSTRUCTOR)
                && object.type().equals(Types.OBJECT)
            : !type.is(Modifier.RECORD)
                && !type.is(Modifier.ENUM)
                && !machine.codebase().callbacks().extendsLibrary(type);
    return bare ? Identities.of(machine, object) : new Contents(machine).snapshot(object);
  }

  @Override
  public void publish(Value event) {
    for (MethodDef listener : reach.listeners(machine.supertypes(event.type()))) {
      machine.maybe(() -> run(listener, null, List.of(event)));
    }
  }
}
