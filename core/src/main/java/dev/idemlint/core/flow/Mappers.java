package dev.idemlint.core.flow;

import dev.idemlint.core.graph.Annotations;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.value.Choice;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A mapper whose code is generated: it copies its sources' properties by name. */
final class Mappers {
  private Mappers() {}

  static Value map(Machine machine, MethodDef method, List<Value> arguments) {
    Contents contents = new Contents(machine);
    Map<String, Value> properties = new LinkedHashMap<>();
    for (int i = 0; i < arguments.size() && i < method.parameters().size(); i++) {
      for (Node source : Node.in(arguments.get(i))) {
        properties.putAll(machine.memory().slots(source));
      }
      properties.put(method.parameters().get(i).name(), arguments.get(i));
    }
    Node result =
        machine.node(
            Origin.ANSWER, method.returnType(), method.name(), contents.snapshots(arguments));
    Node.in(Choice.of(arguments)).forEach(source -> result.doubt(source.doubts()));
    for (Annotation mapping : method.annotations()) {
      for (String target : Annotations.texts(mapping, "target")) {
        properties.remove(target);
        for (String source : Annotations.texts(mapping, "source")) {
          Value value = properties.get(source.substring(source.lastIndexOf('.') + 1));
          if (value != null) {
            properties.put(target, value);
          }
        }
      }
    }
    ClassDef type = machine.classOf(method.returnType());
    properties.forEach(
        (name, value) -> {
          if (type == null || machine.codebase().hierarchy().field(type, name) != null) {
            contents.put(result, name, value);
          }
        });
    return result;
  }
}
