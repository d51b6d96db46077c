package dev.idemlint.core.reuse;

import dev.idemlint.core.graph.Hierarchy;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.reach.ClientProviders;
import dev.idemlint.core.reach.Guide;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Stands between one piece of work and the program, and notes all that the work is told. */
final class Witness implements Program, Guide {
  private record Subject(String topic, Object about, @Nullable Object context) {}

  private final KeptWork keptWork;
  private final Set<Answers.Answer> notes = new LinkedHashSet<>();

  Witness(KeptWork keptWork) {
    this.keptWork = keptWork;
  }

  /** Whether the work would be told the same again, and so have the same result. */
  boolean isStillRight() {
    return keptWork.answers().stillHold(notes);
  }

  @Override
  public @Nullable ClassDef find(String name, @Nullable ClassDef from) {
    return ask("class", name, from, now -> Optional.ofNullable(now.program().find(name, from)))
        .orElse(null);
  }

  @Override
  public List<ClassDef> directSubtypes(ClassDef type) {
    return ask("subtypes", type, null, now -> List.copyOf(now.program().directSubtypes(type)));
  }

  @Override
  public List<MethodDef> search(List<Clue> clues) {
    List<Clue> kept = List.copyOf(clues);
    return ask("search", kept, null, now -> List.copyOf(now.program().search(kept)));
  }

  @Override
  public boolean isRelevant(MethodDef method) {
    return ask("method", method, null, now -> now.reach().isRelevant(method));
  }

  @Override
  public boolean isRelevant(Hierarchy.Field field) {
    return ask(
        "field", field.owner(), field.definition().name(), now -> now.reach().isRelevant(field));
  }

  @Override
  public boolean hasRelevantMethod(ClassDef type) {
    return ask("methods", type, null, now -> now.reach().hasRelevantMethod(type));
  }

  @Override
  public boolean isName(String text) {
    return ask("name", text, null, now -> now.reach().isName(text));
  }

  @Override
  public List<ClientProviders.Provider> providersOf(ClassDef client) {
    return new ArrayList<>(ask("providers", client, null, now -> now.reach().providersOf(client)));
  }

  @Override
  public @Nullable MethodDef factoryFor(Hierarchy.Field field) {
    return ask("factory", field, null, now -> Optional.ofNullable(now.reach().factoryFor(field)))
        .orElse(null);
  }

  @Override
  public List<MethodDef> targets(ClassDef type, MethodDef declared) {
    return new ArrayList<>(
        ask("targets", type, declared, now -> now.reach().targets(type, declared)));
  }

  @Override
  public List<MethodDef> listeners(Set<String> eventTypes) {
    Set<String> kept = Set.copyOf(eventTypes);
    return new ArrayList<>(ask("listeners", kept, null, now -> now.reach().listeners(kept)));
  }

  private <T> T ask(
      String topic, Object about, @Nullable Object context, Function<KeptWork, T> question) {
    // An answer outlives the witness that first asked, and must not keep its notes alive.
    KeptWork now = keptWork;
    return keptWork
        .answers()
        .ask(new Subject(topic, about, context), () -> question.apply(now), notes);
  }
}
