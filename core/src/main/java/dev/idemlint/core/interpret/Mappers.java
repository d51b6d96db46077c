package dev.idemlint.core.interpret;

import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.models.UnseenHeaders;
import dev.idemlint.core.program.AnnotationIndex;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A mapper whose code is generated: it copies its sources' properties by name. */
final class Mappers {
  private Mappers() {}

  static Value map(Machine machine, MethodDef method, List<Value> arguments) {
    Map<String, Value> properties = new LinkedHashMap<>();
    for (int i = 0; i < arguments.size() && i < method.parameters().size(); i++) {
      machine.demands().requireItself(arguments.get(i));
      for (Node source : Node.in(arguments.get(i))) {
        machine
            .memory()
            .slots(source)
            .forEach(
                (slot, value) -> {
                  if (slot.isNamed()) {
                    properties.put(slot.name(), value);
                  }
                });
      }
      properties.put(method.parameters().get(i).name(), arguments.get(i));
    }
    for (Annotation mapping : method.annotations()) {
      for (String target : AnnotationIndex.texts(mapping, "target")) {
        properties.remove(target);
        for (String source : AnnotationIndex.texts(mapping, "source")) {
          Value value = properties.get(source.substring(source.lastIndexOf('.') + 1));
          if (value != null) {
            properties.put(target, value);
          }
        }
      }
    }
    UnseenHeaders.afterCall(
        machine, method.owner().name(), "", method.returnType().equals(Types.VOID), arguments);
    Node result =
        machine.node(
            Origin.ANSWER,
            method.returnType(),
            method.name(),
            machine.contents().snapshots(arguments));
    ClassDef type = machine.classOf(method.returnType());
    properties.forEach(
        (name, value) -> {
          if (type == null || machine.codebase().hierarchy().field(type, name) != null) {
            machine.contents().put(result, Slot.field(name), value);
          }
        });
    return result;
  }
}
