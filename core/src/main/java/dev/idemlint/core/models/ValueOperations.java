package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Fact;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Fresh values, and the operations that compute one value from others. */
public final class ValueOperations {
  private static final Set<String> PACKED_ARGUMENTS =
      Set.of(Types.OBJECT + "[]", CharSequence.class.getName() + "[]");

  private final Machine machine;
  private final Contents contents;
  private final Invoker invoker;
  private final Periods periods;

  ValueOperations(Machine machine, Invoker invoker) {
    this.machine = machine;
    this.contents = machine.contents();
    this.invoker = invoker;
    this.periods = new Periods(machine);
  }

  Value fresh(Entry entry, Invocation call) {
    Value generator =
        entry.has(Attribute.WITH)
            ? call.argumentOf(machine.catalogue().types(entry, Attribute.WITH))
            : call.receiver();
    FreshSource source = entry.choice(Attribute.SOURCE, FreshSource.RANDOM);
    boolean stateful =
        source == FreshSource.COUNTER
            || source == FreshSource.GENERATOR
            || source == FreshSource.DELIVERY;
    Node fresh =
        Machine.fresh(call.type(), call.label() + "()", source, stateful ? generator : null)
            .at(machine.now());
    if (entry.has(Attribute.FILLS)) {
      machine.memory().write(call.argument(entry.number(Attribute.FILLS, 0)), Slot.CONTENT, fresh);
    }
    return fresh;
  }

  @Nullable Value apply(Operation operation, Invocation call) {
    return switch (operation) {
      case RECEIVER -> call.subject();
      case FIRST_ARGUMENT -> call.argument(0);
      case ASSERT -> {
        machine.raise(null, machine.conditions().assume(call.argument(0), false));
        machine.setState(machine.conditions().assume(call.argument(0), true));
        yield Constant.NULL;
      }
      case NON_NULL -> nonNull(call);
      case LAST_ARGUMENT -> call.argument(-1);
      case STRINGIFY -> stringify(call.type(), call.name(), call.operands());
      case JOIN -> join(call);
      case HASH ->
          contents
              .deriving(call.type(), call.name(), described(call.operands(), "hashCode"))
              .mark(Mark.PRESENT)
              .at(machine.now());
      case APPEND_FORMATTED ->
          append(call.subject(), List.of(stringify(Types.STRING, call.name(), call.arguments())));
      case APPEND -> append(call.subject(), described(call.arguments(), "toString"));
      case WRITE_INTO -> append(call.argument(0), List.of(call.argument(1)));
      case COPY_ELEMENTS -> append(call.argument(2), List.of(call.argument(0)));
      case COPY_PROPERTIES -> copyProperties(call.argument(0), call.argument(1));
      case IDENTITY ->
          call.argument(0) instanceof Node object
                  && (object.origin() == Origin.OBJECT || object.origin() == Origin.BUILT)
              ? identityOf(machine, object)
              : contents.derive(call.type(), call.name(), call.arguments());
      case EQUALS ->
          call.operands().size() == 2
              ? new Operators(machine, invoker).equalObjects(call.subject(), call.argument(-1))
              : null;
      case TEST_FAILURE ->
          call.arguments().isEmpty()
              ? UnpaidTests.unpaid(call.subject())
              : new UnpaidTests(machine).comparing(call.subject(), call.argument(-1));
      case PLUS ->
          contents.deriving(call.type(), "+", call.operands()).mark(Mark.SUM).at(machine.now());
      case PERIOD -> periods.of(call.type(), call.name(), call.operands());
      case TRUNCATE -> periods.truncate(call);
      case CUT_TEXT -> periods.cut(call);
      case DIVIDE -> periods.divide(call.argument(0), call.argument(1));
      case RUN -> run(invoker, call);
      default -> Constant.NULL;
    };
  }

  private Value nonNull(Invocation call) {
    Value value = call.subject();
    State past = machine.chosenPaths().narrowed(value, it -> !Constant.isNull(it), machine.state());
    // Most rows are unwrapped, and a fact for each would only weigh on summaries.
    boolean tells = call.receiver() == null || value.isInfluencedBy(Mark.CLAIM);
    machine.setState(tells ? past.with(new Fact(value, Condition.Test.NOT_NULL, true)) : past);
    return value;
  }

  /**
   * An object's identity hash. It is as fresh as the object, which the rules can tell once they
   * know where that was made or loaded.
   */
  public static Node identityOf(Machine machine, Node object) {
    return Machine.fresh(
            Types.STRING, Types.simpleName(object.type()), FreshSource.IDENTITY, object)
        .at(object.isExternal() ? machine.now() : object.createdAt());
  }

  private Value copyProperties(Value source, Value target) {
    ClassDef from = machine.classOf(source.type());
    ClassDef to = machine.classOf(target.type());
    if (to == null) {
      return Constant.NULL;
    }
    for (FieldDef field : to.fields()) {
      if (from == null || machine.codebase().hierarchy().field(from, field.name()) != null) {
        contents.put(
            target,
            Slot.field(field.name()),
            machine.memory().read(source, Slot.field(field.name()), field.type()));
      }
    }
    return Constant.NULL;
  }

  private Value stringify(String type, String name, List<Value> operands) {
    List<Value> texts = described(operands, "toString");
    return new JsonText(machine).format(type, name, periods.formatted(texts));
  }

  /** Gives null where the texts are in a collection, whose length need not be known. */
  private @Nullable Value join(Invocation call) {
    List<Value> texts = described(call.arguments(), "toString");
    if (texts.size() < 3) {
      return null;
    }
    List<Value> parts = new ArrayList<>();
    texts.stream().skip(1).forEach(text -> parts.addAll(List.of(texts.get(0), text)));
    return stringify(call.type(), call.name(), parts.subList(1, parts.size()));
  }

  private Value append(Value receiver, List<Value> added) {
    List<Value> parts = new ArrayList<>(added);
    Value old = machine.memory().peek(receiver, Slot.CONTENT);
    if (old != null) {
      parts.add(0, old);
    }
    machine.memory().write(receiver, Slot.CONTENT, contents.derive(Types.STRING, "+", parts));
    return receiver;
  }

  private List<Value> described(List<Value> values, String method) {
    List<Value> described = new ArrayList<>();
    for (Value value : values) {
      if (value instanceof Node array
          && array.origin() == Origin.OBJECT
          && PACKED_ARGUMENTS.contains(array.type())) {
        described.addAll(described(List.copyOf(machine.memory().slots(array).values()), method));
      } else {
        described.add(invoker.describe(value, value.type(), method));
      }
    }
    return described;
  }

  static @Nullable Value run(Invoker invoker, Invocation call) {
    for (Value argument : call.arguments()) {
      if (invoker.isFunction(argument)) {
        return invoker.call(argument, List.of());
      }
    }
    return null;
  }
}
