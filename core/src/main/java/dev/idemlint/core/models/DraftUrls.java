package dev.idemlint.core.models;

import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Puts the URL of a request in the making together, from its host, its paths and their variables.
 */
final class DraftUrls {
  /** A variable of a path's template, which a setting's placeholder is not. */
  private static final Pattern URL_VARIABLE = Pattern.compile("(?<!\\$)\\{(\\w*)}");

  private final Machine machine;
  private final Memory memory;
  private final Contents contents;
  private final Containers containers;

  DraftUrls(Machine machine, Containers containers) {
    this.machine = machine;
    this.memory = machine.memory();
    this.contents = machine.contents();
    this.containers = containers;
  }

  /**
   * The last arguments fill a template such as {@code /payments/{id}}, and are no part of the body.
   */
  Invocation filledIn(Invocation call, int position) {
    String template =
        call.arguments().size() > position + 1 && position >= 0
            ? templateIn(call.argument(position))
            : null;
    String[] between = template == null ? new String[0] : URL_VARIABLE.split(template, -1);
    List<Value> arguments = containers.spread(call.arguments());
    int firstVariable = arguments.size() - (between.length - 1);
    if (between.length < 2 || firstVariable <= position) {
      return call;
    }
    List<Value> variables = arguments.subList(firstVariable, arguments.size());
    if (variables.stream()
        .anyMatch(
            it ->
                Types.isContainer(it.type())
                    || (it instanceof Constant constant
                        && constant.value() instanceof ClassLiteral))) {
      return call;
    }
    Node filling =
        machine.node(
            Origin.UNKNOWN, Types.UNKNOWN, SpeltText.FILLINGS, contents.snapshots(variables));
    variables.clear();
    arguments.set(
        position, contents.derive(Types.STRING, "+", List.of(call.argument(position), filling)));
    return call.with(arguments);
  }

  /** A declared path is a template, which the request's arguments fill. */
  static Value withVariables(Machine machine, Value url, RequestFields fields) {
    List<Value> parts = new ArrayList<>(List.of(url));
    List<Value> sources = Lineage.computing(url);
    sources.stream()
        .filter(it -> it instanceof Node node && node.label().equals(SpeltText.FILLINGS))
        .forEach(fillings -> parts.addAll(fillings.parts()));
    if (parts.size() == 1) {
      sources.stream()
          .map(Constant::text)
          .filter(Objects::nonNull)
          .flatMap(text -> URL_VARIABLE.matcher(text).results())
          .filter(variable -> !variable.group(1).isEmpty())
          .map(variable -> fields.get(variable.group(1)))
          .forEach(value -> parts.add(value != null ? value : machine.unknown(Types.STRING)));
    }
    return parts.size() == 1 ? url : machine.contents().derive(Types.STRING, "+", parts);
  }

  /** The values of a template's variables, by their names. */
  static Map<String, Value> variablesOf(SpeltText url) {
    List<String> names =
        URL_VARIABLE
            .matcher(url.text())
            .results()
            .map(it -> it.group(1))
            .filter(it -> !it.isEmpty())
            .toList();
    List<Value> values = url.fillings();
    Map<String, Value> variables = new LinkedHashMap<>();
    for (int i = 0; names.size() == values.size() && i < names.size(); i++) {
      variables.put(names.get(i), values.get(i));
    }
    return variables;
  }

  /** A template may be joined to a base URL that is not known. */
  private @Nullable String templateIn(Value url) {
    String whole = memory.text(url);
    return whole == null
            && url instanceof Node joined
            && joined.origin() == Origin.DERIVED
            && !joined.parts().isEmpty()
        ? Constant.text(joined.parts().get(joined.parts().size() - 1))
        : whole;
  }

  /** An object that stands for a host has its port and its scheme among its parts too. */
  void setHost(Value draft, Value given) {
    Value host =
        contents.sources(given).stream()
            .filter(it -> SpeltText.isHostOrPath(Objects.requireNonNullElse(Constant.text(it), "")))
            .findFirst()
            .orElse(given);
    Value base = contents.derive(Types.STRING, "+", List.of(new Constant("https://"), host));
    memory.write(
        draft,
        Slot.URL,
        joined(base, Objects.requireNonNullElse(memory.peek(draft, Slot.URL), Constant.NULL)));
  }

  void add(Value draft, Value url) {
    Value base = memory.peek(draft, Slot.URL);
    memory.write(draft, Slot.URL, base == null ? contents.snapshot(url) : joined(base, url));
  }

  private Value joined(Value base, Value path) {
    return contents
        .deriving(Types.STRING, "/", List.of(base, path))
        .mark(Mark.PATH)
        .at(machine.now());
  }
}
