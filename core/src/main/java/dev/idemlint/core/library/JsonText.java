package dev.idemlint.core.library;

import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.KeyKind;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Finds the key in a JSON body that is put together as text. */
public final class JsonText {
  private final Machine machine;
  private final Contents contents;

  public JsonText(Machine machine) {
    this.machine = machine;
    this.contents = new Contents(machine);
  }

  public Node concatenate(List<Value> parts) {
    for (int i = 0; i + 1 < parts.size(); i++) {
      String text = Constant.text(parts.get(i));
      if (text != null
          && text.endsWith("\"")
          && machine.catalogue().keyNames().bodyKeyIn(text) == text.length()) {
        int end = i + 2;
        while (end < parts.size()
            && !Objects.requireNonNullElse(Constant.text(parts.get(end)), "").contains("\"")) {
          end++;
        }
        return withKey(parts, i + 1, end);
      }
    }
    return contents.derive(Types.STRING, "+", parts);
  }

  /** Takes a format and then its arguments. */
  Node format(String type, String label, List<Value> parts) {
    String format = parts.isEmpty() ? null : Constant.text(parts.get(0));
    int start = format == null ? -1 : machine.catalogue().keyNames().bodyKeyIn(format);
    int end = format == null || start < 0 ? -1 : format.indexOf('"', start);
    if (format != null && end >= 0) {
      int first = 1 + placeholders(format.substring(0, start));
      int last = first + placeholders(format.substring(start, end));
      if (first < last && last <= parts.size()) {
        return withKey(parts, first, last);
      }
    }
    return contents.derive(type, label, parts);
  }

  private static int placeholders(String format) {
    return (int)
        format.replace("%%", "").replace("%n", "").chars().filter(letter -> letter == '%').count();
  }

  private Node withKey(List<Value> parts, int from, int to) {
    List<Value> rest = new ArrayList<>(parts);
    Value key = contents.derive(Types.STRING, "+", parts.subList(from, to));
    rest.subList(from, to).clear();
    Node body = contents.derive(Types.STRING, "+", rest);
    contents.setKey(body, "idempotency_key", key, KeyKind.BODY);
    return body;
  }
}
