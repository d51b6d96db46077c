package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.RetryTests;
import dev.idemlint.core.program.Accessors;
import dev.idemlint.core.program.ExceptionFilter;
import dev.idemlint.core.program.RetryPolicy;
import dev.idemlint.core.settings.RetrySettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a retry was configured, read from the builders and factories that made its policy. */
final class RetrySettingsReader {
  private final Machine machine;
  private final Entry entry;
  private final Map<String, List<Value>> byName = new HashMap<>();
  private final Set<String> types = new HashSet<>();
  private final List<String> instanceNames = new ArrayList<>();

  /** For each finished policy, whether it names what it repeats on. */
  private final Map<Node, Boolean> restricted = new HashMap<>();

  RetrySettingsReader(Machine machine, Entry entry, Invocation call, Value callback) {
    this.machine = machine;
    this.entry = entry;
    List<Value> policies = call.operands();
    policies.removeIf(operand -> operand == callback);
    add(call.name(), policies);
    if (callback instanceof Node upstream
        && upstream.detail() instanceof Detail.Stage stage
        && entry.texts(Attribute.FILTERS).contains(stage.name())) {
      // Mutiny names the exceptions one call earlier.
      List<Value> parts = machine.memory().parts(upstream);
      add(stage.name(), parts.subList(Math.min(1, parts.size()), parts.size()));
    }
    policies.forEach(this::readAll);
  }

  private void readAll(Value policy) {
    Value settled = machine.contents().snapshot(policy);
    machine.demands().require(settled);
    machine.contents().sources(settled).forEach(this::read);
  }

  private void read(Value source) {
    types.add(source.type());
    if (!(source instanceof Node node)) {
      return;
    }
    types.add(node.maker());
    List<TypePattern> counted = machine.catalogue().types(entry, Attribute.POLICY);
    Node object =
        node.is(Mark.SNAPSHOT) && !node.isInput() && node.parts().get(0) instanceof Node base
            ? base
            : node;
    if (counted.isEmpty()
        || TypePattern.anyMatches(counted, object.type())
        || TypePattern.anyMatches(counted, object.maker())) {
      List<Value> parts = machine.memory().parts(node);
      add(machine.memory().label(node), node.origin().isOutside() ? List.of() : parts);
      (node.isInput() ? machine.memory().slots(node) : node.slots())
          .forEach((slot, value) -> add(slot.name(), List.of(value)));
      if (!counted.isEmpty() && object.is(Mark.FINISHED)) {
        restricted.merge(
            object,
            entry.texts(Attribute.RETRY_ON).stream()
                .anyMatch(name -> machine.memory().has(node, Slot.field(Accessors.property(name)))),
            Boolean::logicalOr);
      }
      // A registry is asked for an instance by its name, and may be given its configuration.
      if (node.origin() == Origin.ANSWER
          && parts.size() == 2
          && Constant.text(parts.get(1)) != null) {
        instanceNames.add(Constant.text(parts.get(1)));
      } else if (node.origin() == Origin.ANSWER
          && parts.size() == 3
          && Constant.text(parts.get(1)) != null) {
        readAll(parts.get(2));
      }
    }
  }

  private void add(String name, List<Value> values) {
    byName.computeIfAbsent(Accessors.property(name), unused -> new ArrayList<>()).addAll(values);
  }

  private List<Value> values(String name) {
    return byName.getOrDefault(Accessors.property(name), List.of());
  }

  /** Null if the call repeats nothing. */
  @Nullable RetryPolicy policy() {
    ClassDef user = machine.code().method().owner();
    RetrySettings configured = configured();
    if (!hasWhatItNeeds()
        || ((configured != null && configured.on() != null) ? !configured.on() : isOff())) {
      return null;
    }
    List<String> exceptions = new ArrayList<>();
    for (String name : entry.texts(Attribute.RETRY_ON)) {
      for (Value value : values(name)) {
        // A builder's method with no argument has its builder for a value, and accepts anything.
        boolean bare =
            value instanceof Node node
                && Lineage.original(node).origin() == Origin.BUILT
                && machine.catalogue().means(Meaning.BUILDER, value.type());
        exceptions.addAll(bare ? List.of(Types.UNKNOWN) : exceptionsIn(machine, value));
      }
    }
    if (hasUnrestrictedPolicy()
        || entry.texts(Attribute.RETRY_ON_RESULT).stream()
            .anyMatch(name -> !values(name).isEmpty())) {
      exceptions.add(Types.UNKNOWN);
    }
    return RetryPolicy.of(
        machine.codebase(),
        user,
        entry,
        null,
        configured != null && configured.retryOn() != null ? configured.retryOn() : exceptions,
        configured != null && configured.abortOn() != null ? configured.abortOn() : excluded());
  }

  /** The classes that it does not repeat on. Of several policies, another may. */
  private List<String> excluded() {
    return entry.texts(Attribute.ABORT_ON).stream()
        .filter(unused -> restricted.size() < 2)
        .flatMap(name -> values(name).stream())
        .flatMap(value -> machine.contents().sources(machine.contents().snapshot(value)).stream())
        .flatMap(
            it ->
                it instanceof Constant constant && constant.value() instanceof ClassLiteral literal
                    ? Stream.of(literal.type())
                    : Stream.empty())
        .toList();
  }

  private @Nullable RetrySettings configured() {
    return instanceNames.isEmpty()
        ? null
        : machine
            .codebase()
            .settings()
            .namedRetry(entry, instanceNames.get(0), machine.code().method().owner());
  }

  private boolean hasUnrestrictedPolicy() {
    return restricted.containsValue(true) && restricted.containsValue(false);
  }

  /** The predicates that say more than the types in its {@link #policy} do. */
  RetryTests tests(Invoker invoker) {
    RetrySettings configured = configured();
    Value ofResult = testsIn(Attribute.RETRY_ON_RESULT, invoker);
    // The code of one policy does not speak for another policy, or for the settings.
    if (restricted.size() > 1 || (configured != null && configured.retryOn() != null)) {
      return Constant.isNull(ofResult)
          ? RetryTests.NONE
          : new RetryTests(Constant.NULL, Constant.NULL, ofResult);
    }
    Value accepting = testsIn(Attribute.RETRY_ON, invoker);
    Value refusing = testsIn(Attribute.ABORT_ON, invoker);
    return invoker.isFunction(accepting)
            || invoker.isFunction(refusing)
            || !Constant.isNull(ofResult)
        ? new RetryTests(accepting, refusing, ofResult)
        : RetryTests.NONE;
  }

  private Value testsIn(Attribute settings, Invoker invoker) {
    List<Value> tests = new ArrayList<>();
    for (String name : entry.texts(settings)) {
      // The number of attempts may stand beside the predicate.
      values(name).stream()
          .filter(value -> !Types.isNumber(value.type()))
          .forEach(value -> addTests(value, invoker, tests));
    }
    return Choice.of(tests);
  }

  private void addTests(Value setting, Invoker invoker, List<Value> tests) {
    for (Value option : setting.options()) {
      Value known = machine.memory().reveal(option);
      List<Value> parts =
          known instanceof Node node
                  && node.origin() == Origin.DERIVED
                  && machine.memory().label(node).isEmpty()
              ? machine.memory().parts(node)
              : List.of();
      if (invoker.isFunction(known)
          || (known instanceof Constant constant && constant.value() instanceof ClassLiteral)) {
        tests.add(known);
      } else if (parts.isEmpty()) {
        tests.add(machine.unknown(Types.UNKNOWN));
      } else if (parts.get(0) instanceof Node first
          && (first.detail() instanceof Detail.Lambda || first.detail() instanceof Detail.Local)) {
        // A builder keeps a function together with what one call of it gave.
        tests.add(first);
      } else {
        parts.forEach(part -> addTests(part, invoker, tests));
      }
    }
  }

  private boolean hasWhatItNeeds() {
    List<TypePattern> needed = machine.catalogue().types(entry, Attribute.NEEDS);
    return needed.isEmpty()
        || entry.texts(Attribute.NEEDS).stream()
            .anyMatch(
                it -> it.startsWith("#") && byName.containsKey(Accessors.property(it.substring(1))))
        || types.stream().anyMatch(type -> !type.isEmpty() && TypePattern.anyMatches(needed, type));
  }

  private boolean isOff() {
    return RetryPolicy.isSwitchedOff(
        entry, name -> values(name).stream().limit(1).map(this::spelling).toList());
  }

  /** A constant, the one constant that a factory was given, or else the class of an object. */
  private String spelling(Value setting) {
    Value known = machine.memory().reveal(setting);
    List<Value> parts = known.parts();
    if (known instanceof Node made
        && !parts.isEmpty()
        && machine.memory().reveal(parts.get(0)) instanceof Constant given) {
      return made.label() + "(" + given.value() + ")";
    }
    return known instanceof Constant it
        ? String.valueOf(it.value())
        : Types.simpleName(known.type());
  }

  /**
   * The exceptions that a list of classes or a predicate accepts. An unknown type stands for any.
   */
  static List<String> exceptionsIn(Machine machine, Value setting) {
    List<String> exceptions = new ArrayList<>();
    for (Value source : machine.contents().sources(machine.contents().snapshot(setting))) {
      if (source instanceof Constant constant && constant.value() instanceof ClassLiteral literal) {
        exceptions.add(literal.type());
      } else if (source instanceof Node map && machine.hasRole(map.type(), Role.MAP)) {
        exceptions.addAll(acceptedBy(machine, map));
      } else if (source instanceof Node node && node.detail() instanceof Detail.Lambda filter) {
        List<String> tested = new ArrayList<>();
        machine
            .memory()
            .parts(node)
            .forEach(
                captured ->
                    tested.addAll(
                        captured instanceof Constant
                            ? exceptionsIn(machine, captured)
                            : List.of()));
        exceptions.addAll(
            tested.isEmpty()
                ? ExceptionFilter.accepted(filter.code().method(), machine.codebase())
                : tested);
      } else if (source instanceof Node node
          && node.origin() == Origin.OBJECT
          && machine.classOf(node.type()) != null) {
        exceptions.add(Types.UNKNOWN);
      } else if (source instanceof Node node
          && node.origin().isOutside()
          && (node.isProperty()
              || node.isInput()
              || (node.origin() != Origin.UNKNOWN && node.origin() != Origin.PARAMETER))) {
        exceptions.add(Types.UNKNOWN);
      }
    }
    return exceptions;
  }

  /** The classes that a map does not file under false. */
  private static List<String> acceptedBy(Machine machine, Node map) {
    List<String> exceptions = new ArrayList<>();
    machine
        .memory()
        .slots(map)
        .forEach(
            (slot, retries) -> {
              if (!(retries instanceof Constant flag) || flag.isTrue()) {
                exceptions.add(
                    slot.key() instanceof Constant key
                            && key.value() instanceof ClassLiteral literal
                        ? literal.type()
                        : Types.UNKNOWN);
              }
            });
    return exceptions;
  }
}
