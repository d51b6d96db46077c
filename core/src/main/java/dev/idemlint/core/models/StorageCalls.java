package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.RowStates;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.SqlText;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.Hierarchy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Databases, caches and queues: generated ids, what is stored, and claims. */
public final class StorageCalls {
  private static final Set<String> ROW_COUNTS =
      Set.of(
          Types.VOID,
          "boolean",
          "long",
          Boolean.class.getName(),
          Integer.class.getName(),
          Long.class.getName());

  private final Machine machine;
  private final Invoker invoker;
  private final Containers containers;
  private final Entities entities;
  private final Transactions transactions;

  StorageCalls(Machine machine, Invoker invoker, Containers containers, Transactions transactions) {
    this.transactions = transactions;
    this.machine = machine;
    this.invoker = invoker;
    this.containers = containers;
    this.entities = new Entities(machine, invoker);
  }

  @Nullable Value apply(Operation operation, Invocation call) {
    return switch (operation) {
      case SET_IF_ABSENT, DELETE ->
          machine.hasRole(call.owner(), Role.STORAGE) ? write(operation, call) : null;
      case WRITE_IF ->
          call.entries().stream().anyMatch(it -> it.kind() == Kind.FRESH)
              ? nextNumber(call, write(operation, call))
              : machine.node(
                  Origin.ANSWER, call.type(), call.name(), List.of(write(operation, call)));
      default -> save(operation, call);
    };
  }

  /** A store's counter goes on from run to run, and may also tell the first of them. */
  private Node nextNumber(Invocation call, Node write) {
    return Machine.fresh(call.type(), call.label() + "()", FreshSource.GENERATOR, write)
        .at(machine.now());
  }

  /** Notes the claim, unless the entry has a condition that the request lacks. */
  void writeOrFail(Entry entry, Invocation call) {
    List<Value> request = call.arguments().stream().map(this::requestOf).toList();
    if (!entry.has(Attribute.ONLY_WITH)
        || new RequestFields(machine, request).setsAny(entry.texts(Attribute.ONLY_WITH))) {
      if (machine.state().outcome().isBeforeSend()) {
        // The run that loses leaves here, without the claim.
        machine.raise(null, machine.state());
      }
      machine.conditions().pass(write(Operation.WRITE_OR_FAIL, call.with(request)));
    }
  }

  /** A function in place of a request fills in its builder. */
  private Value requestOf(Value argument) {
    if (!(argument instanceof Node node) || node.origin() != Origin.FUNCTION) {
      return argument;
    }
    Node builder =
        machine.memory().allocate(Node.of(Origin.BUILT, Types.UNKNOWN).mark(Mark.BUILDER));
    invoker.call(argument, List.of(builder));
    return builder;
  }

  private Node write(Operation operation, Invocation call) {
    hand(operation == Operation.DELETE ? Store.Kind.DELETION : kindOf(call), call, "");
    return answer(call)
        .mark(Mark.CLAIM)
        .markIf(operation == Operation.DELETE, Mark.DRAWN)
        .detail(claim(call, call.owner(), Set.of()))
        .at(machine.now());
  }

  /** Whether the call is on a queue that a bean keeps, and that other code fills. */
  boolean isOnKeptQueue(Invocation call) {
    return call.receiver() instanceof Node queue
        && (queue.origin() == Origin.COMPONENT || queue.is(Mark.LONG_LIVED))
        && machine.hasRole(call.owner(), Role.QUEUE)
        && containers.elements(queue).isEmpty();
  }

  /** Such a queue gives each of its items once, and is gone with the process. */
  Node takeFromQueue(Invocation call) {
    return Node.of(Origin.ANSWER, Types.UNKNOWN)
        .label(call.name())
        .parts(List.of(call.subject()))
        .mark(Mark.CLAIM)
        .mark(Mark.DRAWN)
        .detail(new Detail.Claim(call.owner(), Set.of(), false))
        .at(machine.now());
  }

  private Store.Kind kindOf(Invocation call) {
    return machine.hasRole(call.owner(), Role.SHARED_STORE)
        ? Store.Kind.SHARED_STORE
        : Store.Kind.DATABASE;
  }

  private Detail.Claim claim(Invocation call, String store, Set<String> states) {
    return new Detail.Claim(store, states, kindOf(call) == Store.Kind.DATABASE);
  }

  private Node.Builder answer(Invocation call) {
    return Node.of(Origin.ANSWER, call.type())
        .label(call.name())
        .parts(machine.contents().snapshots(call.operands()))
        .maker(call.receiver() == null ? call.owner() : "")
        .mark(Mark.STORED);
  }

  boolean isCalledBy(Invocation call) {
    MethodDef declared = call.declared();
    AnnotationIndex annotations = machine.codebase().annotations();
    return machine.hasRole(call.owner(), Role.STORAGE)
        || (declared != null
            && (machine.hasRole(call.owner(), Role.SQL_MAPPER)
                || annotations.classHas(declared.owner(), Role.SQL_MAPPER)
                || annotations.haveRole(declared.annotations(), declared.owner(), Role.QUERY)));
  }

  /**
   * A mapper whose SQL is in another file gives nothing, or whether and how many rows it has
   * changed.
   */
  private boolean mayWriteRows(Invocation call) {
    Vocabulary words = machine.catalogue().vocabulary();
    MethodDef declared = call.declared();
    if (declared == null) {
      return words.is(Meaning.WRITES_ROWS, call.name());
    }
    String type = declared.returnType();
    return !call.arguments().isEmpty()
        && (type.equals("int")
            || (ROW_COUNTS.contains(type) && !words.is(Meaning.READS_ROWS, call.name())));
  }

  /** A call of a store that no entry describes. Its SQL, if that is in sight, says what it does. */
  Value ask(Invocation call) {
    SqlText sql = sqlOf(call);
    hand(sql.deletes() ? Store.Kind.DELETION : kindOf(call), call, sql.text());
    machine.effects().use(machine.contents().keysWithin(call.arguments()));
    MethodDef declared = call.declared();
    boolean locks =
        sql.locks()
            || (declared != null
                && machine
                    .codebase()
                    .annotations()
                    .haveRole(declared.annotations(), declared.owner(), Role.LOCK))
            || call.arguments().stream()
                .anyMatch(
                    it ->
                        it instanceof Node node
                            && (node.isSymbolic() || node.isProperty())
                            && machine.catalogue().means(Meaning.ROW_LOCK, node.label()));
    boolean countsRows = sql.text().isEmpty() && mayWriteRows(call);
    // A new id stops nothing, but code that expects a duplicate has another unique column in mind.
    boolean stableId =
        sql.conflictsBesideId()
            || (sql.inserts() && machine.isCatching(Role.DUPLICATE_ROW))
            || containers.spread(call.arguments()).stream()
                .skip(sql.text().isEmpty() || declared != null ? 0 : 1)
                .findFirst()
                .filter(Value::mayBeFresh)
                .isEmpty();
    boolean insertsOnce =
        (sql.inserts() || countsRows)
            && stableId
            && !sql.toleratesDuplicates()
            && (sql.namesRowId() || machine.isCatching(Role.DUPLICATE_ROW));

    Node answer =
        answer(call)
            .markIf(locks, Mark.LOCKED)
            .markIf(
                sql.isConditionalUpdate()
                    || sql.deletes()
                    || (sql.inserts() && stableId && !sql.alwaysWrites())
                    || countsRows,
                Mark.CLAIM)
            .detail(
                claim(
                    call,
                    sql.table().isEmpty() ? call.owner() : sql.table(),
                    requiredStates(sql, call)))
            .at(machine.now());
    // A lock that is taken on a row which was loaded before shows in no value.
    boolean locksRow = locks && call.arguments().size() == 2 && isLoaded(call.argument(0));
    if (insertsOnce || locksRow) {
      machine.conditions().pass(answer);
    }
    return answer;
  }

  private Set<String> requiredStates(SqlText sql, Invocation call) {
    if (!sql.isConditionalUpdate()) {
      return Set.of();
    }
    MethodDef declared = call.declared();
    List<Value> given =
        declared != null
            ? call.arguments()
            : containers.spread(call.arguments()).stream().skip(1).toList();
    Map<String, String> constants = new HashMap<>();
    for (int i = 0; i < given.size(); i++) {
      Set<String> state = new HashSet<>();
      RowStates.add(given.get(i), state);
      List<String> names = new ArrayList<>(List.of(String.valueOf(i + 1)));
      if (declared != null && i < declared.parameters().size()) {
        Parameter parameter = declared.parameters().get(i);
        names.add(parameter.name());
        parameter.annotations().forEach(it -> names.addAll(AnnotationIndex.texts(it, "value")));
      }
      state.forEach(it -> names.forEach(name -> constants.put(name.toLowerCase(Locale.ROOT), it)));
    }
    return sql.binding(constants).requiredStates();
  }

  private SqlText sqlOf(Invocation call) {
    MethodDef declared = call.declared();
    if (declared != null) {
      for (Annotation annotation : declared.annotations()) {
        if (machine.catalogue().hasRole(annotation.type(), Role.QUERY)) {
          return new SqlText(String.join(" ", AnnotationIndex.texts(annotation, "value")));
        }
      }
    }
    Value first = call.argument(0);
    if (first.type().equals(Types.STRING)
        || (first instanceof Node node && node.origin() == Origin.COMPONENT)) {
      SqlText given = new SqlText(new SpeltText(machine, first).text());
      if (!given.text().isEmpty()) {
        return given;
      }
    }
    // A statement was prepared by an earlier call of the chain.
    for (Value source : Lineage.influencing(call.receiverOrNull())) {
      SqlText prepared = new SqlText(Objects.requireNonNullElse(machine.memory().text(source), ""));
      if (!prepared.text().isEmpty()) {
        return prepared;
      }
    }
    return new SqlText("");
  }

  private Value save(Operation operation, Invocation call) {
    Value saved = call.arguments().isEmpty() ? call.subject() : call.argument(0);
    List<Value> all = containers.elements(saved);
    boolean versioned = false;
    List<Value> candidates = all.isEmpty() ? Choice.withoutNull(saved) : all;
    // A row that is made only where none is found lets a later run through, as an update.
    boolean mayUpdate = all.isEmpty() && candidates.stream().anyMatch(StorageCalls::isLoaded);
    for (Value entity : candidates) {
      ClassDef type =
          Optional.ofNullable(machine.classOf(entity.type()))
              .or(() -> Optional.ofNullable(machine.classOf(call.typeOf(0))))
              .orElseGet(() -> classOfChanged(entity));
      Node copied = type == null ? null : entities.copiedRow(entity, type);
      boolean isNew =
          copied == null && entity instanceof Node node && node.origin() == Origin.OBJECT;
      versioned |= !isNew && entities.mayBeVersioned(type);
      if (type == null && operation == Operation.INSERT && machine.isCatching(Role.DUPLICATE_ROW)) {
        passClaim(call, entity.type(), Set.of());
      } else if (type != null && entity instanceof Node node) {
        boolean claims =
            isNew
                ? !mayUpdate
                    && (entities.isUnique(node, type, operation != Operation.SAVE)
                        || machine.isCatching(Role.DUPLICATE_ROW))
                : entities.hasVersionedChange(node, type);
        if (isNew) {
          entities.generateIds(node, type);
        }
        if (claims) {
          passClaim(
              call,
              type.name(),
              RowStates.of(copied != null ? copied : node, machine.state().facts()));
        }
      }
    }
    hand(kindOf(call), call.with(List.of(saved)), "");
    machine.effects().use(machine.contents().keysWithin(List.of(saved)));
    if (operation != Operation.INSERT
        && (versioned || (operation == Operation.FLUSH && call.arguments().isEmpty()))) {
      transactions.writeVersioned(call.name());
      transactions.setUnflushed(operation != Operation.FLUSH);
    }
    candidates.forEach(this::publishEvents);
    return saved;
  }

  private void publishEvents(Value entity) {
    Value events =
        entity instanceof Node node ? machine.memory().knownSlots(node).get(Slot.EVENTS) : null;
    if (events != null) {
      machine.memory().write(entity, Slot.EVENTS, Constant.NULL);
      Node.in(events).forEach(event -> invoker.publish(event, Types.UNKNOWN));
    }
  }

  /** Notes a write that fails for every run but one, so that getting past it is the claim. */
  private void passClaim(Invocation call, String store, Set<String> states) {
    machine
        .conditions()
        .pass(answer(call).mark(Mark.CLAIM).detail(claim(call, store, states)).at(machine.now()));
  }

  private static boolean isLoaded(Value entity) {
    return entity instanceof Node node && node.origin() == Origin.ANSWER;
  }

  /**
   * A generic finder's result has no class of its own, but a write to one of its fields shows it.
   */
  private @Nullable ClassDef classOfChanged(Value entity) {
    return machine.effects().stores().stream()
        .filter(store -> store.kind() == Store.Kind.ENTITY_FIELD && store.keeper() == entity)
        .findFirst()
        .map(store -> machine.classOf(store.type()))
        .orElse(null);
  }

  /** Notes that a call's arguments went to something that may keep them. */
  void hand(Store.Kind kind, Invocation call, String sql) {
    if (!call.arguments().isEmpty() || !sql.isEmpty()) {
      add(
          kind,
          call.owner(),
          call.receiverOrNull(),
          sql,
          machine.contents().snapshots(call.arguments()));
    }
  }

  private void add(Store.Kind kind, String type, Value keeper, String text, List<Value> values) {
    if (machine.state().reachable()) {
      machine.advance(1);
      machine.effects().stores().add(new Store(machine.now(), kind, type, keeper, text, values));
      machine.advance(1);
    }
  }

  /** Notes a write to a field of an object that may have been loaded from a database. */
  public void changed(Node object, Hierarchy.Field field, Value value) {
    ClassDef type = Objects.requireNonNullElse(machine.classOf(object.type()), field.owner());
    if (object.origin().isOutside()
        && machine.codebase().annotations().classHas(type, Role.ENTITY)) {
      add(
          Store.Kind.ENTITY_FIELD,
          type.name(),
          object,
          field.definition().name(),
          List.of(machine.contents().snapshot(value)));
      if (entities.hasVersion(type)) {
        transactions.setUnflushed(true);
      }
    }
  }
}
