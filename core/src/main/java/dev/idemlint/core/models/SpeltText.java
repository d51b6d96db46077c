package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Meaning;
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
import dev.idemlint.core.program.FieldUrls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A text that code puts together, such as a URL or a query, as far as its pieces are constant. */
final class SpeltText {
  /** The label of what holds the values for the variables of a URL's template. */
  static final String FILLINGS = "{}";

  private static final int MAX_PIECES = 200;
  private static final Pattern PLACEHOLDER =
      Pattern.compile("%(?:(\\d)\\$)?[-+,\\d.]*[sdf]|\\{(\\d)?(?:,[^{}]*)?}");

  /** A {@code char} is held as a number, and these are far more often meant as characters. */
  private static final String PUNCTUATION = "&=\":,<>{}";

  private static final Pattern BARE_HOST = Pattern.compile("\\w+://[^/]*/?");

  /** Other settings in a URL may be secrets, which no report should show. */
  private static final Pattern HOST_OR_PATH =
      Pattern.compile("([\\w-]+\\.)+[a-z]{2,}(:\\d+)?(/.*)?|[a-z\\d_-]+(/[\\w{}.-]+)+");

  private final Machine machine;
  private final @Nullable Predicate<String> wantedSetting;
  private final List<Value> pieces = new ArrayList<>();
  private final List<Value> pathInputs = new ArrayList<>();
  private final List<Value> fillings = new ArrayList<>();
  private int visited;
  private boolean whole = true;

  SpeltText(Machine machine, Value text) {
    this(machine, text, null);
  }

  /**
   * A piece that is read from the settings counts as a constant, if its text is one that is wanted.
   */
  SpeltText(Machine machine, Value text, @Nullable Predicate<String> wantedSetting) {
    this.machine = machine;
    this.wantedSetting = wantedSetting;
    add(text);
  }

  static SpeltText ofUrl(Machine machine, Value url) {
    FieldUrls settings = machine.codebase().fieldUrls();
    return new SpeltText(machine, url, it -> settings.isPartOfUrl(it) || isHostOrPath(it));
  }

  static boolean isHostOrPath(String text) {
    return HOST_OR_PATH.matcher(text).matches();
  }

  /** The constants, each as long as it can be, and the values that stand between them. */
  List<Value> pieces() {
    List<Value> joined = new ArrayList<>();
    for (Value piece : pieces) {
      String before = joined.isEmpty() ? null : Constant.text(joined.get(joined.size() - 1));
      Long number = Constant.number(piece);
      String text =
          number == null
              ? Constant.text(piece)
              : PUNCTUATION.indexOf(number.intValue()) < 0
                  ? number.toString()
                  : Character.toString(number.intValue());
      if (text == null) {
        joined.add(piece);
      } else if (before == null) {
        joined.add(new Constant(text));
      } else {
        joined.set(joined.size() - 1, new Constant(before + text));
      }
    }
    return joined;
  }

  /** Whether the pieces leave nothing out: no alternative, no rewriting and nothing unknown. */
  boolean isWhole() {
    return whole;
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
    Value revealed = given instanceof Choice ? given : machine.memory().reveal(given);
    if (revealed != given && revealed.options().stream().anyMatch(SpeltText::isPath)) {
      pathInputs.add(given);
    }
    Value value = Choice.map(revealed, this::known);
    if (++visited > MAX_PIECES) {
      whole = false;
      return;
    }
    List<Value> options = Choice.withoutNull(value);
    if (wantedSetting != null && isAnyOfSeveralParts(options)) {
      pieces.add(machine.node(Origin.ITEM, Types.STRING, "", List.of()));
      whole = false;
    } else if (value instanceof Choice && !options.isEmpty()) {
      // Alternatives are most often one API's live and test hosts, or a setting and its default.
      add(Collections.max(options, Comparator.comparingInt(this::rankAsBase)));
      whole &= options.size() == 1;
    } else if (value instanceof Node builder && buildsUrl(builder)) {
      addUrl(builder);
    } else if (value instanceof Node node
        && node.origin().isTransparent()
        && !machine.memory().parts(node).isEmpty()
        && !isCoded(node)) {
      List<Value> parts = machine.memory().parts(node);

      String how = parts.size() > 1 ? machine.memory().label(node) : "";
      String target =
          parts.size() == 3 && machine.catalogue().means(Meaning.REPLACES_TEXT, how)
              ? machine.memory().text(parts.get(1))
              : null;
      if (target != null && !target.isEmpty()) {
        addReplaced(parts.get(0), target, parts.get(2));
        whole = false;
      } else if (machine.catalogue().means(Meaning.REWRITES_TEXT, how)) {
        add(parts.get(0));
        whole = false;
      } else if (endsInNoPiece(node, parts)) {
        addParts(node, parts.subList(0, parts.size() - 1));
        whole = false;
      } else {
        addParts(node, parts);
      }
    } else if (!Constant.isNull(value)
        && !(value instanceof Node node
            && (node.origin() == Origin.BUILT
                || (node.origin() == Origin.UNKNOWN && !node.isProperty())))) {
      pieces.add(value);
    } else if (value instanceof Node node && node.origin() == Origin.UNKNOWN) {
      fillings.addAll(node.parts());
      whole = false;
    }
  }

  /**
   * Whether a caller's text has a last part that is not spelt out in it: a template's fillings, or
   * whatever else a library's static method may read.
   */
  private boolean endsInNoPiece(Node text, List<Value> parts) {
    return parts.size() > 1
        && parts.get(parts.size() - 1) instanceof Node last
        && last.isInput()
        && last.type().equals(Types.UNKNOWN)
        && machine.memory().label(last).equals(text.maker().isEmpty() ? FILLINGS : "");
  }

  /** The text of an enum constant's name or of a setting, and otherwise the value. */
  private Value known(Value value) {
    if (wantedSetting == null || !(value instanceof Node node)) {
      return value;
    }
    Node constant = node.namedConstant();
    if (constant != null) {
      return new Constant(machine.memory().label(constant));
    }
    String setting = node.origin().isOutside() ? SettingPaths.textOf(machine, node) : null;
    return setting != null && wantedSetting.test(setting) ? new Constant(setting) : value;
  }

  private boolean buildsUrl(Node node) {
    return (node.is(Mark.SNAPSHOT)
            || (node.isInput() && node.origin().isTransparent() && node.is(Mark.HAS_SLOTS)))
        && !node.type().equals(Types.STRING)
        && machine.classOf(node.type()) == null
        && machine.memory().outline(node).keySet().stream()
            .anyMatch(slot -> is(Meaning.URL_PATH, slot) || is(Meaning.URL_DETAIL, slot));
  }

  private boolean is(Meaning meaning, Slot slot) {
    return slot.kind() == Slot.Kind.FIELD && machine.catalogue().means(meaning, slot.name());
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

  /** Where a loop appends the parts of a path, the first of them alone is another path. */
  private static boolean isAnyOfSeveralParts(List<Value> options) {
    return options.size() > 2
        && options.stream().noneMatch(SpeltText::hasHost)
        && options.stream()
            .anyMatch(it -> it instanceof Node node && Lineage.base(node).origin() == Origin.ITEM);
  }

  private int rankAsBase(Value value) {
    return !hasHost(value)
        ? 0
        : machine.catalogue().endpoints().isPaymentUrl(Objects.requireNonNull(Constant.text(value)))
            ? 2
            : 1;
  }

  private static boolean hasHost(Value value) {
    String text = Constant.text(value);
    return text != null && BARE_HOST.matcher(text).lookingAt();
  }

  private void addParts(Node text, List<Value> parts) {
    // A locale may come first.
    int at = parts.get(0) instanceof Node locale && locale.isSymbolic() ? 1 : 0;
    String format = parts.size() > at + 1 ? machine.memory().text(parts.get(at)) : null;
    if (format != null && addFormatted(format, parts.subList(at, parts.size()))) {
      return;
    }
    int start = pieces.size();
    for (int i = 0; i < parts.size(); i++) {
      int own = pieces.size();
      add(parts.get(i));
      if (text.is(Mark.PATH) && own < pieces.size() && hasHost(pieces.get(own))) {
        // A client leaves its base URL out if it is given a whole one.
        pieces.subList(start, own).clear();
      }
      if (text.is(Mark.PATH) && i + 1 < parts.size()) {
        pieces.add(new Constant("/"));
      }
    }
  }

  /** Tells whether the first part is a format, which has a place for each of the others. */
  private boolean addFormatted(String format, List<Value> parts) {
    List<Integer> order = new ArrayList<>();
    for (Matcher place = PLACEHOLDER.matcher(format); place.find(); ) {
      order.add(
          place.group(1) != null
              ? Integer.parseInt(place.group(1))
              : place.group(2) != null ? Integer.parseInt(place.group(2)) + 1 : order.size() + 1);
    }
    if (order.isEmpty() || Collections.max(order) != parts.size() - 1) {
      return false;
    }
    if (Send.isCallers(parts.get(0))) {
      pathInputs.add(parts.get(0));
    }
    String[] between = PLACEHOLDER.split(format, -1);
    for (int i = 0; i < between.length; i++) {
      pieces.add(new Constant(between[i]));
      if (i < order.size()) {
        add(parts.get(order.get(i)));
      }
    }
    return true;
  }

  /** Puts the replacement wherever a constant piece of the text has the target. */
  private void addReplaced(Value text, String target, Value replacement) {
    int start = pieces.size();
    add(text);
    List<Value> own = List.copyOf(pieces.subList(start, pieces.size()));
    pieces.subList(start, pieces.size()).clear();
    for (Value piece : own) {
      String written = Constant.text(piece);
      String[] between =
          written == null ? new String[] {""} : written.split(Pattern.quote(target), -1);
      for (int i = 0; i < between.length; i++) {
        pieces.add(between.length == 1 ? piece : new Constant(between[i]));
        if (i + 1 < between.length) {
          add(replacement);
        }
      }
    }
  }
}
