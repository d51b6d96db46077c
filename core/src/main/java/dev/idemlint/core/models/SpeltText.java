package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.catalogue.Vocabulary.Meaning;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** A text that code puts together, such as a URL or a query, as far as its pieces are constant. */
final class SpeltText {
  private static final int MAX_PIECES = 200;
  private static final Pattern PLACEHOLDER = Pattern.compile("%[sd]");
  private static final Pattern BARE_HOST = Pattern.compile("\\w+://[^/]*/?");

  private final Machine machine;
  private final List<Value> pieces = new ArrayList<>();
  private final List<Value> pathInputs = new ArrayList<>();
  private final List<Value> fillings = new ArrayList<>();
  private int visited;

  SpeltText(Machine machine, Value text) {
    this.machine = machine;
    add(text);
  }

  /** The constants, and the values that stand between them. */
  List<Value> pieces() {
    return pieces;
  }

  /** The values that a client is given for the variables of a URL's template. */
  List<Value> fillings() {
    return fillings;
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
    } else if (value instanceof Node builder && buildsUrl(builder)) {
      addUrl(builder);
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
    } else if (value instanceof Node node && node.origin() == Origin.UNKNOWN) {
      fillings.addAll(node.parts());
    }
  }

  private boolean buildsUrl(Node node) {
    return node.is(Mark.SNAPSHOT)
        && !node.type().equals(Types.STRING)
        && machine.classOf(node.type()) == null
        && machine.memory().outline(node).keySet().stream()
            .anyMatch(slot -> is(Meaning.URL_PATH, slot) || is(Meaning.URL_DETAIL, slot));
  }

  private boolean is(Meaning meaning, Slot slot) {
    return slot.kind() == Slot.Kind.FIELD
        && machine.catalogue().vocabulary().is(meaning, slot.name());
  }

  /** A URL's builder puts in the separators itself. Its parameters are among its entries. */
  private void addUrl(Node builder) {
    Memory memory = machine.memory();
    Set<Slot> slots = memory.outline(builder).keySet();
    memory.parts(builder).stream().limit(1).forEach(this::add);
    for (Slot slot : slots) {
      if (is(Meaning.URL_SCHEME, slot)) {
        add(memory.heldIn(builder, slot));
        pieces.add(new Constant("://"));
      } else if (is(Meaning.URL_HOST, slot)) {
        add(memory.heldIn(builder, slot));
      } else if (is(Meaning.URL_PATH, slot)) {
        addSegments(memory.heldIn(builder, slot));
      }
    }
    for (Slot slot : slots) {
      if (slot.kind() == Slot.Kind.ENTRY) {
        pieces.add(new Constant("?" + slot.name() + "="));
        add(memory.heldIn(builder, slot));
      }
    }
  }

  /** Several arguments, or those of several calls, are the parts of a value with no name. */
  private void addSegments(Value segments) {
    if (segments instanceof Node node
        && node.origin().isTransparent()
        && machine.memory().label(node).isEmpty()
        && !node.type().equals(Types.STRING)
        && !machine.memory().parts(node).isEmpty()
        && ++visited <= MAX_PIECES) {
      machine.memory().parts(node).forEach(this::addSegments);
    } else if (!Types.isArray(segments.type())) {
      pieces.add(new Constant("/"));
      add(segments);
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
