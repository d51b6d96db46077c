package dev.idemlint.core.reach;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.SinkClues;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.program.Codebase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the code that hands a task to a library without making it, as with a bean or itself. */
final class TaskObjects {
  private final Codebase codebase;
  private final Uses uses;

  TaskObjects(Codebase codebase, Uses uses) {
    this.codebase = codebase;
    this.uses = uses;
  }

  /** Gives the action each call that gives an object of that class to be run. */
  void findHandovers(ClassDef task, Consumer<Uses.Use> action) {
    Consumer<Uses.Use> test =
        use -> {
          if (use.instruction() instanceof Instruction.Call call
              && !Collections.disjoint(call.operands(), holders(use.member(), call, task))) {
            action.accept(use);
          }
        };
    Set<String> names = new LinkedHashSet<>();
    for (Entry entry : codebase.catalogue().entries()) {
      boolean runs = entry.kind() == Kind.FORK || entry.kind() == Kind.SCHEDULE;
      List<Clue> clues = new ArrayList<>();
      if (runs || entry.text(Attribute.DOES).equals(Operation.EACH.name())) {
        SinkClues.addMembers(entry, entry.texts(Attribute.CALLS), clues);
      }
      for (Clue clue : clues) {
        names.addAll(clue.members());
        // Compiled code shows a call's owner, and not which classes are at hand.
        if (runs && !clue.types().isEmpty()) {
          clue.members().forEach(name -> uses.ask(name, clue.types()));
        }
      }
    }
    names.forEach(name -> uses.find(name, Set.of(task.name()), test));
  }

  /** The variables that may hold an object of the class by the time of the call. */
  private static Set<Integer> holders(Nest.Member member, Instruction.Call call, ClassDef task) {
    MethodDef method = member.method();
    List<String> given = new ArrayList<>();
    if (!method.is(Modifier.STATIC)) {
      given.add(method.owner().name());
    }
    method.parameters().forEach(parameter -> given.add(parameter.type()));
    Set<Integer> holders = new HashSet<>();
    for (int i = 0; i < given.size(); i++) {
      if (given.get(i).equals(task.name())) {
        holders.add(i);
      }
    }
    for (Instruction instruction : member.code().subList(0, member.code().indexOf(call))) {
      if (gives(instruction, task.name(), holders)) {
        holders.add(instruction.result());
      }
    }
    return holders;
  }

  private static boolean gives(Instruction instruction, String type, Set<Integer> holders) {
    if (instruction instanceof Instruction.ReadField read) {
      return read.field().type().equals(type);
    } else if (instruction instanceof Instruction.Load load) {
      // A container is asked for a bean by its class.
      return load.value() instanceof ClassLiteral literal && literal.type().equals(type);
    } else if (instruction instanceof Instruction.Call call) {
      return call.method().returnType().equals(type)
          || !Collections.disjoint(holders, call.arguments());
    }
    return instruction instanceof Instruction.Copy copy && holders.contains(copy.source());
  }
}
