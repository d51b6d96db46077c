package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out the calls that are not entered, as the catalogue describes them. */
public final class Library {
  private final Machine machine;
  private final Invocations invocations;
  private final PlainCalls plain;
  private final ValueOperations values;
  private final OptionalOperations optionals;
  private final Containers containers;
  private final Streams streams;
  private final Publishers publishers;
  private final Storage storage;
  private final Drafts drafts;
  private final Sender sender;
  private final HttpSends http;
  private final Payments payments;
  private final Providers providers;
  private final Retries retries;
  private final Tasks tasks;
  private final Functions functions;

  public Library(Machine machine, Functions functions) {
    this.machine = machine;
    this.functions = functions;
    invocations = new Invocations(machine);
    sender = new Sender(machine);
    containers = new Containers(machine, functions);
    storage = new Storage(machine, functions, containers);
    plain = new PlainCalls(machine, functions, sender, storage);
    values = new ValueOperations(machine, functions);
    optionals = new OptionalOperations(machine, functions);
    streams = new Streams(machine, functions, containers);
    publishers = new Publishers(machine, functions, streams);
    drafts = new Drafts(machine, functions, containers);
    providers = new Providers(machine, functions, containers, drafts, sender);
    http = new HttpSends(machine, drafts, sender, providers, publishers);
    payments = new Payments(machine, sender);
    retries = new Retries(machine, functions, publishers);
    tasks = new Tasks(machine, functions, containers);
  }

  public Containers containers() {
    return containers;
  }

  public Publishers publishers() {
    return publishers;
  }

  public Storage storage() {
    return storage;
  }

  public HttpSends http() {
    return http;
  }

  public Providers providers() {
    return providers;
  }

  public Retries retries() {
    return retries;
  }

  /** Applies what the catalogue says of a method of the program's own, or gives null. */
  public @Nullable Value described(
      MethodDef target, MethodRef method, @Nullable Value receiver, List<Value> arguments) {
    String owner = target.owner().name();
    List<Entry> entries = new ArrayList<>();
    for (Entry entry : machine.codebase().aboutCall(owner, method.name(), arguments.size())) {
      // Operations also match by name alone, where they stand in for code that is not there.
      if (entry.kind() != Kind.OPERATION) {
        entries.add(entry);
      }
    }
    return entries.isEmpty()
        ? null
        : described(
            new Invocation(owner, method, receiver, arguments, target.returnType(), entries));
  }

  /** Calls a method for which the program has no code. */
  public Value call(MethodRef method, @Nullable Value receiver, List<Value> arguments) {
    Invocation call = invocations.of(method, receiver, arguments);
    Value result = described(call);
    if (result != null) {
      return result;
    }
    return publishers.owns(call) ? publishers.passThrough(call) : plain.call(call);
  }

  /** Applies the first entry that fits, or gives null. */
  private @Nullable Value described(Invocation call) {
    for (Entry entry : call.entries()) {
      Value result = apply(entry, call);
      if (result != null) {
        return result;
      }
    }
    return Cells.isLazy(call) ? containers.apply(Operation.CELL_GET, call) : null;
  }

  private @Nullable Value apply(Entry entry, Invocation call) {
    return switch (entry.kind()) {
      case OPERATION -> operate(entry.choice(Attribute.DOES, Operation.NOTHING), call);
      case FRESH -> values.fresh(entry, call);
      case STABLE -> machine.node(Origin.ANSWER, call.type(), call.name(), call.operands());
      case KEY -> drafts.key(entry, call);
      case HEADER -> plain.keepsOrWatches(call) ? null : drafts.header(entry, call);
      case REQUEST -> drafts.request(entry, call);
      case SEND -> http.send(entry, call);
      case PAYMENT -> payments.pay(entry, call);
      case RETRY -> retries.call(entry, call);
      case SCHEDULE -> tasks.trigger(Scope.Form.SCHEDULE, entry, call);
      case LISTENER -> tasks.trigger(Scope.Form.LISTENER, entry, call);
      case FORK -> tasks.fork(entry, call);
      case PROVIDER -> providers.register(entry, call);
      default -> null;
    };
  }

  private @Nullable Value operate(Operation operation, Invocation call) {
    if (operation.family() == Operation.Family.REACTIVE) {
      return publishers.apply(operation, call);
    }
    if (operation != Operation.APPLY && publishers.owns(call)) {
      return null;
    }
    if (operation == Operation.APPLY && streams.isStream(call.subject())) {
      return streams.apply(Operation.EACH_MAP, call);
    }
    return switch (operation.family()) {
      case VALUE -> values.apply(operation, call);
      case OPTIONAL -> optionals.apply(operation, call);
      case CONTAINER -> contain(operation, call);
      case STREAM -> streams.apply(operation, call);
      default -> frameworkOperation(operation, call);
    };
  }

  private @Nullable Value contain(Operation operation, Invocation call) {
    if (operation == Operation.NEXT) {
      streams.stopsEarly(call.subject());
    }
    boolean asks = operation == Operation.HAS || operation == Operation.NEXT;
    return !asks && plain.keepsOrWatches(call) ? null : containers.apply(operation, call);
  }

  private @Nullable Value frameworkOperation(Operation operation, Invocation call) {
    return switch (operation) {
      case PUBLISH_EVENT -> {
        functions.publish(call.argument(0));
        yield Constant.NULL;
      }
      case RACE -> tasks.race(call);
      case PROCEED -> providers.proceed(call);
      case OWN_KEY, DROP_KEY -> payments.apply(operation, call);
      default -> storage.apply(operation, call);
    };
  }
}
