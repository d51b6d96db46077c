package dev.idemlint.core.summary;

import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Condition;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Digest;
import dev.idemlint.core.domain.Lineage;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Numbers;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Caller;
import dev.idemlint.core.machine.Conditions;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Ties the inputs of a callee to the values of one call. The callee sees only their shapes, and the
 * answers to what it asks. These are its summary's conditions.
 */
public final class Binding implements Caller {
  /** A callee that asks for more gets unknown values, and then reports no missing key. */
  private static final int MAX_QUESTIONS = 300;

  /**
   * A text that was folded from more pieces stays a mere constant, or recursion could make ever
   * more.
   */
  private static final int HEAVIEST_REVEALED = 12;

  /** A question, and an answer that can be compared with another call's. */
  public record Exchange(Question question, Object answer) {}

  private record Answer(Object shape, List<Value> values) {}

  private final Machine caller;
  private final Shapes shapes;
  private final List<Value> actuals = new ArrayList<>();
  private final List<Node> inputs = new ArrayList<>();
  private final List<List<Slot>> announced = new ArrayList<>();
  private final Map<Value, Node> inputsByActual = new HashMap<>();
  private final Map<Question, Answer> answers = new LinkedHashMap<>();
  private final Answer arguments;
  private final int argumentInputs;
  private final List<Value> given;

  /** For each argument that is given vaguely, its type. */
  private final @Nullable String[] vagueTypes;

  private Numbers examined = Numbers.NONE;
  private boolean exhausted;

  private final List<String> types;
  private final boolean general;

  /** Takes the declared types of the arguments, of which the plain ones are given vaguely. */
  public Binding(Machine caller, List<Value> arguments, List<String> types) {
    this.caller = caller;
    this.shapes = new Shapes(caller);
    this.given = arguments;
    this.types = types;
    this.general = false;
    this.vagueTypes = new String[arguments.size()];
    for (int i = 0; i < types.size(); i++) {
      vagueTypes[i] = shapes.vagueType(arguments.get(i), types.get(i));
    }
    this.arguments = give(arguments, vagueTypes, types);
    this.argumentInputs = inputs.size();
  }

  private Binding(Binding vaguer, @Nullable String[] vagueTypes, boolean general) {
    this.types = vaguer.types;
    this.general = general;
    this.caller = vaguer.caller;
    this.shapes = vaguer.shapes;
    this.given = vaguer.given;
    this.vagueTypes = vagueTypes;
    this.arguments = give(given, vagueTypes, types);
    this.argumentInputs = inputs.size();
  }

  /** The same call with nothing told but the declared types, so that one version serves all. */
  public Binding general() {
    String[] declared = new String[given.size()];
    Arrays.setAll(declared, i -> i < types.size() ? types.get(i) : Types.UNKNOWN);
    return new Binding(this, declared, true);
  }

  public boolean isGeneral() {
    return general;
  }

  /** Where the call stands. */
  public Place place() {
    return caller.place();
  }

  /**
   * The same call with the examined arguments given in full, or null if that would show no more.
   */
  public @Nullable Binding sharpened(IntPredicate isExamined) {
    @Nullable String[] sharper = null;
    for (int i = 0; i < given.size() && !general; i++) {
      if (vagueTypes[i] != null
          && arguments.values.get(i) instanceof Node input
          && input.isInput()
          && isExamined.test(input.inputNumber())
          && shapes.showsMore(given.get(i), input)) {
        sharper = sharper != null ? sharper : vagueTypes.clone();
        sharper[i] = null;
      }
    }
    return sharper == null ? null : new Binding(this, sharper, false);
  }

  /** What the callee has examined, the caller has too. */
  public void passOn(Numbers examinedInputs) {
    for (int input : examinedInputs.toArray()) {
      caller.caller().examine(actuals.get(input));
    }
  }

  /** The inputs on whose shapes the callee's analysis has depended. */
  public Numbers examined() {
    return examined;
  }

  @Override
  public void examine(Value value) {
    if (!value.digest().fromInput()) {
      return;
    }
    for (Value option : value.options()) {
      if (option instanceof Condition test) {
        examine(test.subject());
      } else if (option instanceof Node node && Lineage.base(node).isInput()) {
        examined = examined.with(Lineage.base(node).inputNumber());
      } else if (option instanceof Node node
          && (node.origin() == Origin.ITEM || node.is(Mark.SNAPSHOT))
          && !node.parts().isEmpty()) {
        examine(node.parts().get(0));
      }
    }
  }

  public List<Value> arguments() {
    return arguments.values;
  }

  public Object argumentShapes() {
    // A special version may have only vague arguments too, but its questions are answered.
    return general ? Set.of(arguments.shape) : arguments.shape;
  }

  Machine caller() {
    return caller;
  }

  Value actual(int input) {
    return actuals.get(input);
  }

  /** Whether an argument holds a key, or code that sends. */
  public boolean leadsToSend() {
    return inputs.stream().anyMatch(input -> input.is(Mark.LEADS_TO_SEND));
  }

  /**
   * Starts again from the arguments, so that another search finds its questions in its own order.
   */
  public void forgetQuestions() {
    answers.clear();
    List<Node> later = inputs.subList(argumentInputs, inputs.size());
    inputsByActual.values().removeAll(new HashSet<>(later));
    later.clear();
    actuals.subList(argumentInputs, actuals.size()).clear();
    announced.subList(argumentInputs, announced.size()).clear();
  }

  /** All that has been asked, in order. */
  public List<Exchange> exchanges() {
    List<Exchange> all = new ArrayList<>();
    answers.forEach((question, answer) -> all.add(new Exchange(question, answer.shape)));
    return all;
  }

  /** The answer to a question that an earlier analysis of the callee asked. */
  public Object answer(Question question) {
    return ask(question).shape;
  }

  private Answer give(List<Value> values) {
    return give(values, new String[values.size()], List.of());
  }

  private Answer give(List<Value> values, @Nullable String[] vague, List<String> declared) {
    List<List<Shape>> all = new ArrayList<>(values.size());
    List<Value> given = new ArrayList<>(values.size());
    for (Value value : values) {
      String type = vague[all.size()];
      Map<Shape, Value> options =
          type == null || (!general && inputsByActual.containsKey(value))
              ? byShape(
                  value, all.size() < declared.size() ? declared.get(all.size()) : Types.UNKNOWN)
              : Map.of(Shapes.vague(type), value);
      all.add(List.copyOf(options.keySet()));
      Value joined = null;
      for (Map.Entry<Shape, Value> option : options.entrySet()) {
        joined = Choice.of(joined, standIn(option.getKey(), option.getValue()));
      }
      given.add(joined == null ? Constant.NULL : joined);
    }
    return new Answer(all, given);
  }

  /**
   * A value's options, with those of one shape taken together and those that the path rules out
   * dropped.
   */
  private Map<Shape, Value> byShape(Value value, String declared) {
    Conditions conditions = caller.conditions();
    Boolean notNull = DeclaredPresence.decide(caller, value, Condition.Test.NOT_NULL);
    Boolean truth = conditions.decide(value, Condition.Test.TRUE);
    if (truth != null || Boolean.FALSE.equals(notNull)) {
      return Map.of(new Shape.Shared(truth), value);
    }
    int presence =
        notNull == null
            ? 0
            : Digest.bit(
                Boolean.TRUE.equals(
                        DeclaredPresence.decide(caller, value, Condition.Test.NOT_EMPTY))
                    ? Mark.PRESENT
                    : Mark.NOT_NULL);
    Map<Shape, Value> options = new LinkedHashMap<>();
    for (Value option : notNull == null ? value.options() : Choice.withoutNull(value)) {
      Node known = inputsByActual.get(option);
      options.merge(
          // Under its earlier name, the callee would not know that the value is there.
          known != null
                  && (presence == 0
                      || (known.marks() & presence) != 0
                      || known.is(Mark.PRESENT)
                      || Types.isMutable(option.type()))
              ? new Shape.Alias(known.inputNumber())
              : shapes.of(option, presence).declaredAs(declared),
          option,
          Choice::of);
    }
    return options.size() > 1 ? Shapes.withVagueOnesMerged(options) : options;
  }

  private Value standIn(Shape shape, Value actual) {
    if (shape instanceof Shape.Shared shared) {
      return shared.value() instanceof Node node
          ? node
          : shared.value() == null ? Constant.NULL : new Constant(shared.value());
    }
    if (shape instanceof Shape.Alias alias) {
      return inputs.get(alias.input());
    }
    Shape.Input it = (Shape.Input) shape;
    Node input =
        Node.of(it.origin(), it.type())
            .label(it.label())
            .maker(it.maker())
            .marks(it.marks())
            .detail(it.detail())
            .freshness(it.freshness())
            .input(inputs.size())
            .at(Point.ALWAYS);
    inputs.add(input);
    actuals.add(actual);
    announced.add(it.announced());
    if (actual instanceof Node) {
      inputsByActual.put(actual, input);
    }
    caller.addWork(1);
    return input;
  }

  private Answer ask(Question question) {
    Answer answer = answers.get(question);
    if (answer == null) {
      Node shared = question.shared();
      answer = find(question, shared != null ? shared : actuals.get(question.input()));
      answers.put(question, answer);
    }
    return answer;
  }

  private Answer find(Question question, Value subject) {
    Memory memory = caller.memory();
    CallersValues values = new CallersValues(caller, shapes);
    return switch (question.topic()) {
      case SLOT -> {
        Value held = values.held(subject, inCallersTerms(Objects.requireNonNull(question.slot())));
        yield give(held == null ? List.of() : List.of(held));
      }
      case SLOTS -> new Answer(List.copyOf(values.slotsOf(subject).keySet()), List.of());
      case OUTLINE -> new Answer(values.outlineOf(subject), List.of());
      case PARTS -> give(values.partsOf(subject));
      case CONSTANT -> constants(memory.reveal(subject));
      case LABEL -> new Answer(values.labelOf(subject), List.of());
    };
  }

  private Slot inCallersTerms(Slot slot) {
    return slot.key() == null
        ? slot
        : Slot.entry(caller.contents().snapshot(Application.valueInCaller(this, slot.key())));
  }

  private static Answer constants(Value value) {
    List<Shape> shape = new ArrayList<>();
    List<Value> values = new ArrayList<>();
    for (Value option : value.options()) {
      if (!(option instanceof Constant constant) || option.digest().weight() > HEAVIEST_REVEALED) {
        return new Answer(List.of(), List.of());
      }
      shape.add(new Shape.Shared(constant.value()));
      values.add(new Constant(constant.value(), constant.digest().weight(), null));
    }
    return new Answer(shape, values);
  }

  private @Nullable Answer tryAsking(Node subject, Question.Topic topic, @Nullable Slot slot) {
    Question question = Question.about(subject, topic, slot);
    if (general || (answers.size() >= MAX_QUESTIONS && !answers.containsKey(question))) {
      exhausted |= subject.isInput();
      return null;
    }
    return ask(question);
  }

  @Override
  public @Nullable Value slot(Node owner, Slot slot) {
    boolean announceable = owner.isInput() && (slot.isCarried() || slot.kind() == Slot.Kind.NOTE);
    // Most long-lived objects are as their initialiser left them, which one question settles.
    if (announceable
        ? !announcedSlots(owner).contains(slot)
        : !owner.isInput() && slots(owner).isEmpty()) {
      return null;
    }
    Answer answer = tryAsking(owner, Question.Topic.SLOT, slot);
    if (answer == null) {
      return Node.of(Origin.UNKNOWN, Types.UNKNOWN).at(Point.ALWAYS);
    }
    return answer.values.isEmpty() ? null : answer.values.get(0);
  }

  @Override
  public List<Slot> slots(Node owner) {
    Answer answer = tryAsking(owner, Question.Topic.SLOTS, null);
    return answer == null
        ? List.of()
        : ((List<?>) answer.shape).stream().map(Slot.class::cast).toList();
  }

  @Override
  @SuppressWarnings("unchecked") // That is how an outline is answered.
  public Map<Slot, Boolean> outline(Node input) {
    Answer answer = tryAsking(input, Question.Topic.OUTLINE, null);
    return answer == null ? Map.of() : (Map<Slot, Boolean>) answer.shape;
  }

  @Override
  public List<Slot> announcedSlots(Node input) {
    return announced.get(input.inputNumber());
  }

  @Override
  public List<Value> parts(Node input) {
    Answer answer = tryAsking(input, Question.Topic.PARTS, null);
    return answer == null ? List.of() : answer.values;
  }

  @Override
  public Value constant(Node input) {
    Answer answer = tryAsking(input, Question.Topic.CONSTANT, null);
    return answer == null || answer.values.isEmpty() ? input : Choice.of(answer.values);
  }

  @Override
  public String label(Node input) {
    Answer answer = input.label().isEmpty() ? tryAsking(input, Question.Topic.LABEL, null) : null;
    return answer == null ? input.label() : (String) answer.shape;
  }

  @Override
  public boolean isExhausted() {
    return exhausted || general;
  }
}
