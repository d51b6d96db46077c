package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** A text that code puts together, such as a URL or a query, as far as its pieces are constant. */
final class SpeltText {
  private static final int MAX_PIECES = 200;
  private static final Pattern PLACEHOLDER = Pattern.compile("%[sd]");
  private static final Pattern BARE_HOST = Pattern.compile("\\w+://[^/]*/?");

  private final Machine machine;
  private final List<Value> pieces = new ArrayList<>();
  private final List<Value> pathInputs = new ArrayList<>();
  private int visited;

  SpeltText(Machine machine, Value text) {
    this.machine = machine;
    add(text);
  }

  /** The constants, and the values that stand between them. */
  List<Value> pieces() {
    return pieces;
  }

  /** The caller's constants that are part of a path. */
  List<Value> pathInputs() {
    return pathInputs;
  }

  /** The text, with braces for what is not constant. */
  String text() {
    StringBuilder text = new StringBuilder();
    pieces.forEach(piece -> text.append(Objects.requireNonNullElse(Constant.text(piece), "{}")));
    return text.toString();
  }

  /** The names of what gave the other pieces, such as {@code refundUrl}. */
  List<String> names() {
    List<String> names = new ArrayList<>();
    for (Value piece : pieces) {
      for (Value source : Lineage.influencing(piece)) {
        if (source instanceof Node node) {
          names.add(machine.memory().label(node));
        }
      }
    }
    names.removeIf(String::isEmpty);
    return names;
  }

  private void add(Value given) {
    Value value = given instanceof Choice ? given : machine.memory().reveal(given);
    if (value != given && value.options().stream().anyMatch(SpeltText::isPath)) {
      pathInputs.add(given);
    }
    if (++visited > MAX_PIECES) {
      return;
    }
    List<Value> options = Choice.withoutNull(value);
    if (value instanceof Choice && !options.isEmpty()) {
      // Alternatives are most often one API's live and test hosts.
      add(options.get(0));
    } else if (value instanceof Node node
        && node.origin().isTransparent()
        && !machine.memory().parts(node).isEmpty()
        && !isCoded(node)) {
      List<Value> parts = machine.memory().parts(node);
      boolean rewrites =
          parts.size() > 1
              && machine
                  .catalogue()
                  .vocabulary()
                  .is(Vocabulary.Meaning.REWRITES_TEXT, machine.memory().label(node));
      addParts(node, rewrites ? parts.subList(0, 1) : parts);
    } else if (!Constant.isNull(value)
        && !(value instanceof Node node
            && (node.origin() == Origin.BUILT
                || (node.origin() == Origin.UNKNOWN && !node.isProperty())))) {
      pieces.add(value);
    }
  }

  /** What is decrypted or hashed is not spelt by the constants that went into it. */
  private boolean isCoded(Node node) {
    return Types.isByteOrCharArray(node.type())
        && machine.memory().parts(node).size() > 1
        && !machine.memory().parts(node).get(0).type().equals(Types.STRING);
  }

  private static boolean isPath(Value value) {
    String text = Constant.text(value);
    return text != null && text.length() > 1 && !BARE_HOST.matcher(text).matches();
  }

  private void addParts(Node whole, List<Value> parts) {
    String format = parts.size() > 1 ? machine.memory().text(parts.get(0)) : null;
    String[] between = format == null ? new String[0] : PLACEHOLDER.split(format, -1);
    if (between.length == parts.size() && Send.isCallers(parts.get(0))) {
      pathInputs.add(parts.get(0));
    }
    for (int i = 0; i < parts.size(); i++) {
      if (between.length != parts.size() || i > 0) {
        add(parts.get(i));
      }
      if (between.length == parts.size()) {
        pieces.add(new Constant(between[i]));
      }
      if (whole.is(Mark.PATH) && i + 1 < parts.size()) {
        pieces.add(new Constant("/"));
      }
    }
  }
}
