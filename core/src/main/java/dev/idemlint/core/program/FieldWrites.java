package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Types;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells which fields can change once their object is set up. */
public final class FieldWrites {
  private final Codebase codebase;
  private final Map<Hierarchy.Field, Integer> laterWrites = new HashMap<>();

  FieldWrites(Codebase codebase) {
    this.codebase = codebase;
  }

  /** How many instructions of the field's class write it once the object is set up. */
  public int laterWrites(Hierarchy.Field field) {
    String name = field.definition().name();
    return laterWrites.computeIfAbsent(
        field,
        unused ->
            count(
                field,
                code ->
                    (int)
                        code.stream()
                            .filter(
                                it ->
                                    it instanceof Instruction.WriteField write
                                        && write.field().name().equals(name))
                            .count()));
  }

  /** The parameter that a constructor or a setter puts into the field as it is, if any. */
  public static @Nullable Parameter storedParameter(MethodDef method, FieldDef field) {
    Map<Integer, Parameter> held = new HashMap<>();
    int first = method.is(Modifier.STATIC) ? 0 : 1;
    method.parameters().forEach(it -> held.put(first + held.size(), it));
    for (Instruction instruction : method.instructions()) {
      if (instruction instanceof Instruction.Copy copy && held.containsKey(copy.source())) {
        held.put(copy.result(), held.get(copy.source()));
      } else if (instruction instanceof Instruction.WriteField write
          && write.field().name().equals(field.name())) {
        return held.get(write.value());
      }
    }
    return null;
  }

  /** Whether the field keeps its first value, as far as its declaration tells. */
  public boolean isFixed(Hierarchy.Field field) {
    FieldDef definition = field.definition();
    AnnotationIndex annotations = codebase.annotations();
    return definition.modifiers().contains(Modifier.FINAL)
        || annotations.haveRole(definition.annotations(), field.owner(), Role.INJECTED)
        || annotations.haveRole(definition.annotations(), field.owner(), Role.ID);
  }

  /**
   * Whether it is fixed and holds a collaborator or a value, so that no caller can have changed
   * what it leads to.
   */
  public boolean holdsNothingChangeable(Hierarchy.Field field) {
    String type = field.definition().type();
    ClassDef held = codebase.hierarchy().find(type, field.owner());
    return isFixed(field)
        && !Types.isContainer(type)
        && (held == null
            || held.is(Modifier.INTERFACE)
            || codebase.annotations().isSingleton(held));
  }

  /** How many calls set or clear the cell that a private field holds, or -1 if other code may. */
  public int cellSets(Hierarchy.Field field) {
    return field.definition().modifiers().contains(Modifier.PRIVATE)
        ? count(field, code -> cellSets(code, field))
        : -1;
  }

  private int cellSets(List<Instruction> code, Hierarchy.Field field) {
    Set<Integer> cells = new HashSet<>();
    int sets = 0;
    for (Instruction instruction : code) {
      if ((instruction instanceof Instruction.ReadField read
              && read.field().name().equals(field.definition().name()))
          || (instruction instanceof Instruction.Copy copy && cells.contains(copy.source()))) {
        cells.add(instruction.result());
      } else if (instruction instanceof Instruction.Call call && cells.contains(call.receiver())) {
        sets +=
            codebase.mayBeAbout(call, field.owner()).stream()
                    .anyMatch(
                        entry ->
                            entry.choice(Attribute.DOES, Operation.NOTHING) == Operation.CELL_SET)
                ? 1
                : 0;
      } else if (instruction instanceof Instruction.Lambda lambda
          && lambda.operands().stream().anyMatch(cells::contains)) {
        // A method reference such as `CURRENT::remove`.
        sets++;
      }
    }
    return sets;
  }

  private int count(Hierarchy.Field field, Function<List<Instruction>, Integer> counter) {
    int count = 0;
    for (MethodDef method : field.owner().methods()) {
      count +=
          method.mayUse(field.definition().name()) && !codebase.initialises(method)
              ? count(method, counter)
              : 0;
    }
    return count;
  }

  private static int count(MethodDef method, Function<List<Instruction>, Integer> counter) {
    List<Instruction> code = method.instructions();
    int count = counter.apply(code);
    for (Instruction instruction : code) {
      count += instruction instanceof Instruction.Lambda lambda ? count(lambda.body(), counter) : 0;
    }
    return count;
  }
}
