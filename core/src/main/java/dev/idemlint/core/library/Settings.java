package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.value.Closure;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How a retry was configured, read from the builders and factories that made its policy. */
final class Settings {
  private final Machine machine;
  private final Entry entry;
  private final Map<String, List<Value>> byName = new HashMap<>();
  private final Set<String> types = new HashSet<>();

  Settings(Machine machine, Entry entry, Invocation call, Value callback) {
    this.machine = machine;
    this.entry = entry;
    List<Value> policies = call.operands();
    policies.removeIf(operand -> operand == callback);
    add(call.name(), policies);
    if (callback instanceof Node upstream
        && Publishers.isPublisher(upstream)
        && upstream.parts().size() > 1) {
      // Mutiny names the exceptions one call earlier.
      add(
          upstream.label().equals("filter") ? "" : upstream.label(),
          upstream.parts().subList(1, upstream.parts().size()));
    }
    Contents contents = new Contents(machine);
    for (Value policy : policies) {
      Value settled = contents.snapshot(policy);
      machine.demands().need(settled);
      for (Value source : Sources.computing(settled)) {
        types.add(source.type());
        if (source instanceof Node node) {
          types.add(node.maker());
          add(node.label(), node.origin().isOutside() ? List.of() : node.parts());
          node.initial().forEach((slot, value) -> add(slot, List.of(value)));
        }
      }
    }
  }

  private void add(String name, List<Value> values) {
    byName.computeIfAbsent(Slots.property(name), unused -> new ArrayList<>()).addAll(values);
  }

  private List<Value> values(String name) {
    return byName.getOrDefault(Slots.property(name), List.of());
  }

  boolean hasWhatItNeeds() {
    for (String needed : entry.texts(Attribute.NEEDS)) {
      if (needed.startsWith("#") && byName.containsKey(Slots.property(needed.substring(1)))) {
        return true;
      }
    }
    for (String type : types) {
      if (!type.isEmpty()
          && TypePattern.anyMatches(machine.catalogue().types(entry, Attribute.NEEDS), type)) {
        return true;
      }
    }
    return !entry.has(Attribute.NEEDS);
  }

  boolean isOff() {
    for (String setting : entry.texts(Attribute.OFF)) {
      int equals = setting.indexOf('=');
      List<Value> values = values(setting.substring(0, equals));
      if (!values.isEmpty()
          && values.get(0) instanceof Constant constant
          && String.valueOf(constant.value()).equals(setting.substring(equals + 1))) {
        return true;
      }
    }
    return false;
  }

  /** The exceptions on which it retries, or none if it is not limited to a list. */
  List<String> exceptions() {
    List<String> exceptions = new ArrayList<>();
    for (String name : entry.texts(Attribute.RETRY_ON)) {
      for (Value value : values(name)) {
        for (Value source : Sources.computing(value)) {
          if (source instanceof Constant constant
              && constant.value() instanceof ClassLiteral literal) {
            exceptions.add(literal.type());
          } else if (source instanceof Closure filter && filter.parts().isEmpty()) {
            exceptions.addAll(testedTypes(filter));
          }
        }
      }
    }
    return exceptions;
  }

  /** What a filter such as {@code e -> e instanceof A || e instanceof B} lets through. */
  private static List<String> testedTypes(Closure filter) {
    List<String> tested = new ArrayList<>();
    for (Instruction instruction : filter.body().instructions()) {
      if (instruction instanceof Instruction.InstanceOf test) {
        tested.add(test.type());
      } else if (instruction instanceof Instruction.Combine
          || instruction instanceof Instruction.Call) {
        tested.add(Types.UNKNOWN);
      }
    }
    return tested;
  }
}
