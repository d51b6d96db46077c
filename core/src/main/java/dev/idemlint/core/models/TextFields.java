package dev.idemlint.core.models;

import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fields of a form, JSON or XML that is put together as text. */
final class TextFields {
  private static final Pattern NAME =
      Pattern.compile(
          "\"(\\w+)\"\\s*:\\s*\"?|(?:^|[&?])(\\w+)=|<(?:\\w+:)?(\\w+)(?: [^<>]*)?>(?:<!\\[CDATA\\[)?");

  private static final Pattern END_OF_VALUE = Pattern.compile("[&\",<}\\];|\\r\\n]");

  /** What stands in a template for a value that is filled in out of sight. */
  private static final Pattern PLACEHOLDER = Pattern.compile("[%$#{@?]|^[:_]|^$");

  private final Machine machine;
  private final Value text;
  private final SpeltText spelt;
  private final List<Value> pieces;
  private final List<Value> loose = new ArrayList<>();
  private final Map<String, Supplier<Value>> fields = new LinkedHashMap<>();

  TextFields(Machine machine, Value text) {
    this.machine = machine;
    this.text = text;
    this.spelt = new SpeltText(machine, text);
    this.pieces = spelt.pieces();
    int taken = 0;
    for (int i = 0; i < pieces.size(); i++) {
      String piece = Constant.text(pieces.get(i));
      if (piece == null && i >= taken) {
        loose.add(pieces.get(i));
      }
      for (Matcher name = NAME.matcher(piece == null ? "" : piece); name.find(); ) {
        if (name.group().startsWith("?")) {
          // What comes before a query is no part of it.
          loose.clear();
        }
        List<Value> parts = valueFrom(i, name.end());
        taken = i + parts.size();
        fields.putIfAbsent(
            name.group(name.group(1) != null ? 1 : name.group(2) != null ? 2 : 3),
            () -> valueOf(parts));
      }
    }
  }

  Map<String, Supplier<Value>> fields() {
    return fields;
  }

  /** The pieces that are neither constant nor a field's value, and so may be documents. */
  List<Value> loosePieces() {
    return loose;
  }

  boolean mayHoldMore() {
    return !spelt.isWhole() || !loose.isEmpty();
  }

  /** The caller's constant in which the fields are named, or else the text. */
  Value holder() {
    return spelt.pathInputs().isEmpty() ? text : spelt.pathInputs().get(0);
  }

  /** The pieces from a place in one of them up to what ends a value. */
  private List<Value> valueFrom(int first, int offset) {
    List<Value> parts = new ArrayList<>();
    for (int i = first; i < pieces.size(); i++) {
      String piece = Constant.text(pieces.get(i));
      String[] split =
          piece == null
              ? new String[0]
              : END_OF_VALUE.split(piece.substring(i == first ? offset : 0), 2);
      parts.add(piece == null ? pieces.get(i) : new Constant(split[0]));
      if (split.length > 1) {
        break;
      }
    }
    return parts;
  }

  private Value valueOf(List<Value> parts) {
    String constant = parts.size() == 1 ? Constant.text(parts.get(0)) : null;
    if (constant == null) {
      return machine.contents().derive(Types.STRING, "+", parts);
    }

    return PLACEHOLDER.matcher(constant).find() ? machine.unknown(Types.STRING) : parts.get(0);
  }
}
