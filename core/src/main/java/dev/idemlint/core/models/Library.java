package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out the calls that are not entered, as the catalogue describes them. */
public final class Library {
  private final Machine machine;
  private final Invoker invoker;
  private final PlainCalls plain;
  private final ValueOperations values;
  private final OptionalOperations optionals;
  private final Containers containers;
  private final Streams streams;
  private final Publishers publishers;
  private final Transactions transactions;
  private final StorageCalls storage;
  private final Drafts drafts;
  private final HttpSends http;
  private final SdkPayments payments;
  private final Interceptors interceptors;
  private final Retries retries;
  private final Tasks tasks;

  public Library(Machine machine, Invoker invoker) {
    this.machine = machine;
    this.invoker = invoker;
    containers = new Containers(machine, invoker);
    transactions = new Transactions(machine, invoker);
    storage = new StorageCalls(machine, invoker, containers, transactions);
    plain = new PlainCalls(machine, invoker, storage);
    values = new ValueOperations(machine, invoker);
    optionals = new OptionalOperations(machine, invoker);
    streams = new Streams(machine, invoker, containers);
    drafts = new Drafts(machine, invoker, containers);
    interceptors = new Interceptors(machine, invoker, containers, drafts);
    http = new HttpSends(machine, drafts, interceptors);
    publishers = new Publishers(machine, invoker, streams, http);
    payments = new SdkPayments(machine);
    retries = new Retries(machine, invoker, publishers);
    tasks = new Tasks(machine, invoker, containers);
  }

  public Containers containers() {
    return containers;
  }

  public Publishers publishers() {
    return publishers;
  }

  public StorageCalls storage() {
    return storage;
  }

  public Transactions transactions() {
    return transactions;
  }

  public HttpSends http() {
    return http;
  }

  public Interceptors interceptors() {
    return interceptors;
  }

  /** Applies what the catalogue says of a method of the program's own, or gives null. */
  public @Nullable Value described(
      MethodDef target, MethodRef method, @Nullable Value receiver, List<Value> arguments) {
    String owner = machine.codebase().hierarchy().original(target.owner().name(), target.owner());
    List<Entry> entries =
        new ArrayList<>(machine.codebase().aboutCall(owner, method.name(), arguments.size()));
    // Operations also match by name alone, where they stand in for code that is not there.
    entries.removeIf(entry -> entry.kind() == Kind.OPERATION);
    return entries.isEmpty()
        ? null
        : described(
            new Invocation(
                owner, method, target, receiver, arguments, target.returnType(), entries));
  }

  /** Calls a method for which the program has no code. */
  public Value call(
      MethodRef method,
      @Nullable MethodDef declared,
      @Nullable Value receiver,
      List<Value> arguments) {
    Invocation call = Invocation.of(machine, method, declared, receiver, arguments);
    Value result = described(call);
    result =
        result != null
            ? result
            : publishers.owns(call) ? publishers.passThrough(call) : plain.call(call);
    for (Entry entry : call.entries()) {
      if (entry.kind() == Kind.RESEND && !ClientBlocks.isOne(call)) {
        drafts.setResends(entry, call, result);
      }
    }
    return Webhooks.parsed(machine, call, result);
  }

  /** Applies the first entry that fits, or gives null. */
  private @Nullable Value described(Invocation call) {
    for (Entry entry : call.entries()) {
      Value result = apply(entry, call);
      if (result != null) {
        return result;
      }
    }
    return Cells.isLazy(machine, call) ? containers.apply(Operation.CELL_GET, call) : null;
  }

  private @Nullable Value apply(Entry entry, Invocation call) {
    if (entry.has(Attribute.WITH)
        && call.argumentOf(machine.catalogue().types(entry, Attribute.WITH)) == null) {
      return null;
    }
    return switch (entry.kind()) {
      case OPERATION ->
          call.entries().stream().anyMatch(it -> it.kind() == Kind.TRANSACTION)
              ? null
              : operate(entry, call);
      case FRESH -> values.fresh(entry, call);
      case STABLE, HARMLESS ->
          machine.node(Origin.ANSWER, call.type(), call.name(), call.operands());
      case KEY -> drafts.key(entry, call);
      case HEADER -> plain.isAside(call) ? null : drafts.header(entry, call);
      case REQUEST -> drafts.request(entry, call);
      case SEND -> answered(call, http.send(entry, call));
      case PAYMENT -> payments.pay(entry, call);
      case RETRY -> retries.call(entry, call);
      case SCHEDULE, LISTENER, HANDLER -> tasks.trigger(entry, call);
      case FORK -> tasks.fork(entry, call);
      case PROVIDER -> interceptors.register(entry, call);
      case WEBHOOK -> Webhooks.verified(machine, call);
      case TRANSACTION -> transactions.call(entry, call);
      default -> null;
    };
  }

  /** A send may hand its reply to a function, which then gives the result or throws. */
  private Value answered(Invocation call, Value reply) {
    Value function = call.argument(0);
    if (call.entries().stream()
            .noneMatch(it -> it.choice(Attribute.DOES, Operation.NOTHING) == Operation.APPLY)
        || !invoker.isFunction(function)) {
      return reply;
    }
    return Publishers.isPublisher(reply)
        ? publishers.assemble(
            call.type(),
            new Detail.Stage(Operation.PUBLISHER_MAP, call.name()),
            List.of(reply, function))
        : invoker.call(function, List.of(reply, reply));
  }

  private @Nullable Value operate(Entry entry, Invocation call) {
    Operation operation = entry.choice(Attribute.DOES, Operation.NOTHING);
    if (operation == Operation.WRITE_OR_FAIL) {
      storage.writeOrFail(entry, call);
      // The call may also carry a token, which a later entry is about.
      return null;
    }
    if (entry.has(Attribute.ONLY_WITH) && !hasArgument(call, entry.text(Attribute.ONLY_WITH))) {
      return null;
    } else if (operation == Operation.NEXT && entry.has(Attribute.ONLY_WITH)) {
      return streams.first(call);
    }
    if (operation == Operation.FILL) {
      return payments.fill(entry, call);
    }
    if (operation.family() == Operation.Family.REACTIVE) {
      return publishers.apply(operation, call);
    }
    boolean applies = operation == Operation.APPLY || operation == Operation.APPLY_IF_PRESENT;
    if (!applies && publishers.owns(call)) {
      return null;
    }
    if (applies && Streams.isStream(call.subject())) {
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

  /** Takes {@code index=number}. Class files spell true as 1. */
  private boolean hasArgument(Invocation call, String wanted) {
    int index = Integer.parseInt(wanted.substring(0, wanted.indexOf('=')));
    return machine.memory().reveal(call.argument(index)) instanceof Constant given
        && wanted.equals(index + "=" + (Boolean.TRUE.equals(given.value()) ? 1 : given.value()));
  }

  private @Nullable Value contain(Operation operation, Invocation call) {
    if (operation == Operation.NEXT && storage.isOnKeptQueue(call)) {
      return storage.takeFromQueue(call);
    } else if (operation == Operation.NEXT && call.arguments().isEmpty()) {
      streams.stopsEarly(call.subject());
    } else if (operation == Operation.ADD
        && machine.hasRole(call.owner(), Role.QUEUE)
        && !Memory.isComplete(call.subject())) {
      // It may put an item back, for a later run to pay again.
      storage.hand(Store.Kind.MEMORY, call, "");
    }
    if (operation == Operation.ADD
        && call.receiver() instanceof Node list
        && list.isProperty()
        && list.detail() instanceof Detail.Property property
        && property.field() != null
        && list.parts().get(0) instanceof Node owner) {
      storage.changed(owner, property.field(), machine.contents().snapshot(call.argument(-1)));
    }
    if (operation == Operation.HAS && machine.hasRole(call.owner(), Role.STORAGE)) {
      return new Condition(storage.ask(call), Condition.Test.NOT_EMPTY, true);
    }
    Value unpaid =
        operation == Operation.HAS
            ? new UnpaidTests(machine).among(containers, call.subject(), call.argument(-1))
            : null;
    if (unpaid != null) {
      return unpaid;
    }
    boolean asks =
        operation == Operation.HAS
            || operation == Operation.HAS_KEY
            || (operation == Operation.NEXT && call.declared() == null);
    return !asks && plain.isAside(call) ? null : containers.apply(operation, call);
  }

  private @Nullable Value frameworkOperation(Operation operation, Invocation call) {
    return switch (operation) {
      case PUBLISH_EVENT -> {
        if (machine.hasRole(call.owner(), Role.AGGREGATE)) {
          Value earlier = machine.memory().peek(call.subject(), Slot.EVENTS);
          machine.memory().write(call.subject(), Slot.EVENTS, Choice.of(earlier, call.argument(0)));
        } else {
          invoker.publish(call.argument(0), call.typeOf(0));
        }
        yield Constant.NULL;
      }
      case CONFIGURE -> ClientBlocks.configure(machine, invoker, call);
      case IN_TRANSACTION -> new Condition(Constant.NULL, Condition.Test.IN_TRANSACTION, true);
      case ACKNOWLEDGE, ACKNOWLEDGE_UNLESS_THROWN ->
          tasks.acknowledge(call, operation == Operation.ACKNOWLEDGE);
      case RACE -> tasks.race(call);
      case PROCEED -> interceptors.proceed(call);
      case OWN_KEY, DROP_KEY -> payments.apply(operation, call);
      default -> storage.apply(operation, call);
    };
  }
}
