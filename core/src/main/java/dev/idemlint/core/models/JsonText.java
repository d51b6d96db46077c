package dev.idemlint.core.models;

import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Puts texts together, and finds the key in one that is a JSON body. */
final class JsonText {
  private final Machine machine;
  private final Contents contents;

  JsonText(Machine machine) {
    this.machine = machine;
    this.contents = machine.contents();
  }

  Node concatenate(List<Value> parts) {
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
    return text(Types.STRING, "+", parts);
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
    return text(type, label, parts);
  }

  private Node text(String type, String label, List<Value> parts) {
    return contents.deriving(type, label, parts).mark(Mark.PRESENT).at(machine.now());
  }

  private static int placeholders(String format) {
    return (int)
        format.replace("%%", "").replace("%n", "").chars().filter(letter -> letter == '%').count();
  }

  private Node withKey(List<Value> parts, int from, int to) {
    List<Value> rest = new ArrayList<>(parts);
    Value key = text(Types.STRING, "+", parts.subList(from, to));
    rest.subList(from, to).clear();
    Node body = text(Types.STRING, "+", rest);
    contents.setKey(body, "idempotency_key", key, KeyKind.BODY);
    return body;
  }
}
