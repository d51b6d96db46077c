package dev.idemlint.core.engine;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.Hierarchy;
import dev.idemlint.core.reach.ClientProviders;
import dev.idemlint.core.reach.ReachQueries;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Stands between one piece of work and the program, and notes all that the work is told. */
final class RecordedReads implements Reads, Program, ReachQueries {
  private record Subject(String topic, Object about, @Nullable Object context) {}

  private final Workbench workbench;
  private final Set<Answers.Answer> notes = new LinkedHashSet<>();
  private final Set<RecordedReads> used = new LinkedHashSet<>();
  private @Nullable Codebase codebase;
  private int checkedIn;
  private boolean holds = true;

  RecordedReads(Workbench workbench) {
    this.workbench = workbench;
    this.checkedIn = workbench.number();
  }

  /** Look-ups that other work had cached would pass the notes by, so each piece has its own. */
  @Override
  public Codebase codebase() {
    if (codebase == null) {
      codebase = workbench.codebase().seenThrough(this);
    }
    return codebase;
  }

  @Override
  public ReachQueries reach() {
    return this;
  }

  @Override
  public void add(Reads other) {
    used.add((RecordedReads) other);
  }

  /** Whether the work would be told the same again, and so have the same result. */
  boolean stillHolds() {
    if (checkedIn != workbench.number() && holds) {
      checkedIn = workbench.number();
      codebase = null;
      holds =
          workbench.answers().stillHold(notes) && used.stream().allMatch(RecordedReads::stillHolds);
    }
    return holds;
  }

  /** Whether the current analysis has made or confirmed the work. */
  boolean isInUse() {
    return holds && checkedIn == workbench.number();
  }

  @Override
  public @Nullable ClassDef find(String name, @Nullable ClassDef from) {
    return ask(
            "class",
            name,
            from,
            now -> Optional.ofNullable(now.codebase().program().find(name, from)))
        .orElse(null);
  }

  @Override
  public List<ClassDef> directSubtypes(ClassDef type) {
    return ask(
        "subtypes", type, null, now -> List.copyOf(now.codebase().program().directSubtypes(type)));
  }

  @Override
  public List<MethodDef> search(List<Clue> clues) {
    List<Clue> kept = List.copyOf(clues);
    return ask("search", kept, null, now -> List.copyOf(now.codebase().program().search(kept)));
  }

  @Override
  public boolean isRelevant(MethodDef method) {
    return ask("method", method, null, now -> now.reach().isRelevant(method));
  }

  @Override
  public boolean isRelevant(Hierarchy.Field field) {
    return ask("field", field, null, now -> now.reach().isRelevant(field));
  }

  @Override
  public boolean hasRelevantMethod(ClassDef type) {
    return ask("methods", type, null, now -> now.reach().hasRelevantMethod(type));
  }

  @Override
  public boolean hasWebhooks() {
    return ask("webhooks", "", null, now -> now.reach().hasWebhooks());
  }

  @Override
  public boolean isName(String text) {
    return workbench.reach().isName(text);
  }

  @Override
  public List<ClientProviders.Provider> providersOf(ClassDef client) {
    return ask("providers", client, null, now -> now.reach().providersOf(client));
  }

  @Override
  public @Nullable MethodDef factoryFor(Hierarchy.Field field) {
    return ask("factory", field, null, now -> Optional.ofNullable(now.reach().factoryFor(field)))
        .orElse(null);
  }

  @Override
  public List<MethodDef> targets(ClassDef type, MethodDef declared) {
    return ask("targets", type, declared, now -> now.reach().targets(type, declared));
  }

  @Override
  public List<MethodDef> listeners(Set<String> eventTypes) {
    Set<String> kept = Set.copyOf(eventTypes);
    return ask("listeners", kept, null, now -> now.reach().listeners(kept));
  }

  private <T> T ask(
      String topic, Object about, @Nullable Object context, Function<Workbench, T> question) {
    // An answer outlives the work that first asked, and must not keep its notes alive.
    Workbench now = workbench;
    return workbench
        .answers()
        .ask(new Subject(topic, about, context), () -> question.apply(now), notes);
  }
}
