package dev.idemlint.scanner.kotlin.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers the call that a callable reference stands for. */
final class References {
  private final KotlinLowering in;
  private final Env env;
  private final Place place;
  private final String name;
  private final @Nullable Receiver subject;

  References(KotlinLowering in, FunctionValue reference) {
    this.in = in;
    this.env = reference.env();
    this.place = env.place(reference.node());
    this.name = reference.node().lastPart().name();
    this.subject = reference.subject();
  }

  Operand call(List<Operand> inputs) {
    KotlinCalls calls = new KotlinCalls(in, env, place);
    PropertyAccess properties = new PropertyAccess(in, env, place);
    List<Argument> arguments = new ArrayList<>();
    inputs.forEach(input -> arguments.add(Argument.of(input)));
    if (name.isEmpty()) {
      return in.unknown(place);
    } else if (subject == null) {
      Assignable property = arguments.isEmpty() ? properties.declared(name, false) : null;
      return property != null ? property.read() : calls.bare(name, arguments, List.of());
    }
    Receiver receiver = subject;
    if (subject.kind() == Receiver.Kind.TYPE
        && !inputs.isEmpty()
        && !isStatic(subject, arguments)) {
      receiver =
          Receiver.written(
              inputs
                  .get(0)
                  .as(
                      inputs.get(0).type().is(subject.type())
                          ? inputs.get(0).type()
                          : subject.type()));
      arguments.remove(0);
    }
    Operand called = calls.ifDeclared(receiver, name, arguments);
    Assignable property =
        called == null && arguments.isEmpty() ? properties.ifDeclared(receiver, name) : null;
    if (property != null) {
      return property.read();
    }
    return called != null ? called : calls.on(receiver, name, arguments);
  }

  /** If not, the first value is the receiver, as in {@code Order::total}. */
  private boolean isStatic(Receiver type, List<Argument> arguments) {
    Resolution resolution = new Resolution(in, env, place);
    if (resolution.on(
            Receiver.written(new Operand(NONE, type.type())),
            name,
            arguments.subList(1, arguments.size()))
        != null) {
      return false;
    }
    return resolution.on(type, name, arguments) != null
        || env.members().memberType(type.type().name(), name) != null
        || UnseenCalls.isCatalogued(type.type(), name, arguments.size(), env);
  }

  /** The values that it takes, where nothing else says. */
  List<JavaType> likelyInputs() {
    FunctionCandidates candidates = new FunctionCandidates(in, env, place);
    List<Candidate> all = new ArrayList<>();
    for (Receiver receiver : subject != null ? List.of(subject) : env.all(Receiver.class)) {
      all.addAll(candidates.members(receiver, name));
      Receiver object =
          receiver.kind() == Receiver.Kind.TYPE
              ? new Selections(in).objectOf(receiver.type(), env, place)
              : null;
      all.addAll(object == null ? List.of() : candidates.members(object, name));
    }
    all.addAll(subject == null ? candidates.topLevel(name) : List.of());
    List<JavaType> inputs = new ArrayList<>();
    if (all.isEmpty() && subject != null && subject.kind() == Receiver.Kind.TYPE) {
      if (UnseenCalls.isCatalogued(subject.type(), name, 0, env)) {
        return inputs;
      }
      inputs.add(subject.type());
      all.addAll(candidates.members(Receiver.written(new Operand(NONE, subject.type())), name));
    }
    if (all.isEmpty()) {
      return inputs.isEmpty() ? List.of(JavaType.UNKNOWN) : inputs;
    }
    Candidate least =
        Collections.min(
            all, Comparator.comparingInt(candidate -> candidate.callee().slots().size()));
    least.callee().slots().forEach(slot -> inputs.add(slot.type().substitute(least.bindings())));
    return inputs;
  }
}
