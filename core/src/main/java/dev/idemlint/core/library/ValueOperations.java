package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Functions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.value.Condition;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Facts;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fresh values, and the operations that compute one value from others. */
final class ValueOperations {
  private final Machine machine;
  private final Contents contents;
  private final Functions functions;
  private final Periods periods;

  ValueOperations(Machine machine, Functions functions) {
    this.machine = machine;
    this.contents = new Contents(machine);
    this.functions = functions;
    this.periods = new Periods(machine);
  }

  @Nullable Value fresh(Entry entry, Invocation call) {
    Value generator = entry.has(Attribute.WITH) ? argumentOf(entry, call) : call.receiver();
    if (generator == null && entry.has(Attribute.WITH)) {
      return null;
    }
    FreshSource source = entry.choice(Attribute.SOURCE, FreshSource.RANDOM);
    Freshness why = new Freshness(source, generator);
    Node fresh = machine.fresh(call.type(), call.label() + "()", why, machine.now());
    if (entry.has(Attribute.FILLS)) {
      machine.memory().write(call.argument(entry.number(Attribute.FILLS, 0)), Slots.CONTENT, fresh);
    }
    return fresh;
  }

  private static @Nullable Value argumentOf(Entry entry, Invocation call) {
    List<TypePattern> types = TypePattern.parse(entry.texts(Attribute.WITH));
    for (int i = 0; i < call.arguments().size(); i++) {
      if (TypePattern.anyMatches(types, call.typeOf(i))
          || TypePattern.anyMatches(types, call.argument(i).type())) {
        return call.argument(i);
      }
    }
    return null;
  }

  @Nullable Value apply(Operation operation, Invocation call) {
    return switch (operation) {
      case RECEIVER -> call.subject();
      case FIRST_ARGUMENT -> checked(call);
      case LAST_ARGUMENT -> call.argument(-1);
      case STRINGIFY -> stringify(call);
      case APPEND -> append(call.subject(), described(call.arguments(), "toString"));
      case COPY_ELEMENTS -> append(call.argument(2), List.of(call.argument(0)));
      case COPY_PROPERTIES -> copyProperties(call.argument(0), call.argument(1));
      case IDENTITY -> identity(call);
      case PERIOD -> periods.of(call.type(), call.name(), call.operands());
      case TRUNCATE -> periods.truncate(call);
      case RUN -> run(call);
      default -> Constant.NULL;
    };
  }

  private Value checked(Invocation call) {
    Value value = call.argument(0);
    if (call.name().endsWith("NonNull") || call.name().endsWith("NotNull")) {
      machine.setState(
          machine
              .state()
              .with(
                  machine
                      .state()
                      .facts()
                      .with(new Facts.Fact(value, Condition.Test.NOT_NULL, true))));
    }
    return value;
  }

  private Value stringify(Invocation call) {
    String method = call.name().startsWith("hash") ? "hashCode" : "toString";
    return new JsonText(machine)
        .format(call.type(), call.name(), periods.formatted(described(call.operands(), method)));
  }

  private Value copyProperties(Value source, Value target) {
    ClassDef from = machine.classOf(source.type());
    ClassDef to = machine.classOf(target.type());
    for (FieldDef field : to == null ? List.<FieldDef>of() : to.fields()) {
      if (from == null || machine.codebase().hierarchy().field(from, field.name()) != null) {
        Value value = machine.memory().read(source, field.name(), field.type());
        contents.put(target, field.name(), value);
      }
    }
    return Constant.NULL;
  }

  private Value append(Value receiver, List<Value> added) {
    List<Value> parts = new ArrayList<>(added);
    Value old = machine.memory().peek(receiver, Slots.CONTENT);
    if (old != null) {
      parts.add(0, old);
    }
    machine.memory().write(receiver, Slots.CONTENT, contents.derive(Types.STRING, "+", parts));
    return receiver;
  }

  private List<Value> described(List<Value> values, String method) {
    List<Value> described = new ArrayList<>();
    for (Value value : values) {
      boolean packed = value instanceof Node && value.type().equals(Types.OBJECT + "[]");
      if (packed && value instanceof Node array && array.origin() == Origin.OBJECT) {
        described.addAll(described(List.copyOf(machine.memory().slots(array).values()), method));
      } else {
        described.add(functions.describe(value, method));
      }
    }
    return described;
  }

  private Value identity(Invocation call) {
    if (call.argument(0) instanceof Node object
        && (object.origin() == Origin.OBJECT || object.origin() == Origin.BUILT)) {
      return Identities.of(machine, object);
    }
    return contents.derive(call.type(), call.name(), call.arguments());
  }

  private @Nullable Value run(Invocation call) {
    for (Value argument : call.arguments()) {
      if (functions.isFunction(argument)) {
        return functions.call(argument, List.of());
      }
    }
    return null;
  }
}
