package dev.idemlint.core.graph;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells whether a method, with all that it calls, may change an object that it is given. Most only
 * check or report it, and reading their code once is far cheaper than running it in each context.
 */
public final class Changes {
  /** Stands, among a method's operands, for the static fields of its class. */
  public static final int STATICS = -1;

  /** How near a variable is to the object. */
  private enum Tie {
    NONE,
    /** Another object, from which this one can be got. */
    HOLDS,
    /** The object, or a part of it. */
    IS
  }

  private record Question(MethodDef method, int operand, Tie tie) {}

  private final Hierarchy hierarchy;
  private final Annotations annotations;
  private final Map<Question, Boolean> answers = new HashMap<>();

  Changes(Hierarchy hierarchy, Annotations annotations) {
    this.hierarchy = hierarchy;
    this.annotations = annotations;
  }

  /** The operands start with the receiver, if there is one. */
  public boolean mayChange(MethodDef declared, int operand) {
    List<Question> open = new ArrayList<>();
    ask(hierarchy.overrides().implementations(declared.owner(), declared), operand, Tie.IS, open);
    if (open.isEmpty()) {
      // It has no code, and what the catalogue says of it is applied only once it is entered.
      return true;
    }
    Set<Question> seen = new HashSet<>();
    for (int i = 0; i < open.size(); i++) {
      Question question = open.get(i);
      Boolean known = answers.get(question);
      if (known != null ? known : seen.add(question) && new Reading(question).changes(open)) {
        answers.put(question, true);
        return true;
      }
    }
    seen.forEach(question -> answers.put(question, false));
    return false;
  }

  private static void ask(List<MethodDef> targets, int operand, Tie tie, List<Question> open) {
    for (MethodDef target : targets) {
      int last = target.parameters().size() - (target.is(Modifier.STATIC) ? 1 : 0);
      open.add(new Question(target, Math.min(operand, last), tie));
    }
  }

  /** One method's code, in any order. */
  private final class Reading {
    private final Question question;
    private final ClassDef from;
    private final Map<Integer, Tie> ties = new HashMap<>();
    private final Map<Integer, Instruction.Lambda> lambdas = new HashMap<>();
    private final List<Question> further = new ArrayList<>();
    private boolean grown;
    private boolean changes;

    Reading(Question question) {
      this.question = question;
      this.from = question.method.owner();
      tie(question.operand, question.tie);
    }

    /** Adds what it hands the object to. */
    boolean changes(List<Question> open) {
      List<Instruction> code = question.method.instructions();
      do {
        grown = false;
        further.clear();
        for (int i = 0; i < code.size() && !changes; i++) {
          read(code.get(i));
        }
      } while (grown && !changes);
      open.addAll(new LinkedHashSet<>(further));
      return changes;
    }

    private void read(Instruction instruction) {
      if (instruction instanceof Instruction.Call call) {
        call(call);
      } else if (instruction instanceof Instruction.Copy copy) {
        tie(copy.result(), tieOf(copy.source()));
        if (lambdas.containsKey(copy.source())) {
          lambdas.put(copy.result(), lambdas.get(copy.source()));
        }
      } else if (instruction instanceof Instruction.ReadField read) {
        boolean tied = tieOf(read.object(), read.field()) != Tie.NONE && leadsOn(read.field());
        tie(read.result(), tied ? Tie.IS : Tie.NONE);
      } else if (instruction instanceof Instruction.ReadElement read) {
        tie(read.result(), tieOf(read.array()) != Tie.NONE ? Tie.IS : Tie.NONE);
      } else if (instruction instanceof Instruction.WriteField write) {
        changes |= tieOf(write.object(), write.field()) == Tie.IS;
        hold(write.object(), write.value());
      } else if (instruction instanceof Instruction.WriteElement write) {
        changes |= tieOf(write.array()) == Tie.IS;
        hold(write.array(), write.value());
      } else if (instruction instanceof Instruction.Lambda lambda) {
        lambdas.put(lambda.result(), lambda);
        handOn(List.of(lambda.body()), lambda.operands());
      }
    }

    private void call(Instruction.Call call) {
      MethodRef named = call.method();
      List<Integer> operands = call.operands();
      boolean given = false;
      for (int argument : call.arguments()) {
        given |= tieOf(argument) != Tie.NONE;
      }
      Tie receiver = tieOf(call.receiver());
      boolean own = question.operand == STATICS && named.owner().equals(from.name());
      if (!given && receiver == Tie.NONE && !own) {
        return;
      }
      List<MethodDef> targets = hierarchy.overrides().targets(call, from);
      handOn(targets, operands);
      changes |= targets.isEmpty() && receiver == Tie.IS && !onlyAsks(call);
      for (int operand : operands) {
        Instruction.Lambda callback = lambdas.get(operand);
        if (callback != null) {
          for (int i = callback.operands().size(); i < callback.body().parameters().size(); i++) {
            further.add(new Question(callback.body(), i, Tie.IS));
          }
        }
      }
      if (given && !hierarchy.isAside(named.owner(), from)) {
        tie(call.receiver(), Tie.HOLDS);
      }
      boolean chains =
          call.receiver() != Instruction.NONE && named.returnType().equals(named.owner());
      if (Types.isMutable(named.returnType()) && (given || receiver != Tie.NONE)) {
        tie(call.result(), chains ? tieOf(call.receiver()) : Tie.IS);
      }
    }

    private void handOn(List<MethodDef> targets, List<Integer> operands) {
      for (int i = 0; i < operands.size(); i++) {
        if (tieOf(operands.get(i)) != Tie.NONE) {
          ask(targets, i, tieOf(operands.get(i)), further);
        }
      }
      for (MethodDef target : targets) {
        if (question.operand == STATICS && target.owner().equals(from)) {
          further.add(new Question(target, STATICS, Tie.IS));
        }
      }
    }

    private boolean onlyAsks(Instruction.Call call) {
      MethodRef named = call.method();
      return call.arguments().isEmpty()
          || named.name().equals("get")
          || named.name().equals("getOrDefault")
          || named.name().startsWith("contains")
          || named.name().equals("equals")
          || !(Types.isMutable(named.owner()) || Types.isContainer(named.owner()))
          || hierarchy.isAside(named.owner(), from);
    }

    /** A singleton's collaborators are no part of it. */
    private boolean leadsOn(FieldRef field) {
      ClassDef owner = hierarchy.find(field.owner(), from);
      boolean single = owner != null && annotations.isSingleton(owner);
      return single ? Types.isContainer(field.type()) : Types.isMutable(field.type());
    }

    private void hold(int holder, int value) {
      tie(holder, tieOf(value) != Tie.NONE ? Tie.HOLDS : Tie.NONE);
    }

    private Tie tieOf(int object, FieldRef field) {
      boolean own = question.operand == STATICS && field.owner().equals(from.name());
      return object == Instruction.NONE && own ? Tie.IS : tieOf(object);
    }

    private Tie tieOf(int variable) {
      return ties.getOrDefault(variable, Tie.NONE);
    }

    private void tie(int variable, Tie tie) {
      if (variable != Instruction.NONE && tie.compareTo(tieOf(variable)) > 0) {
        ties.put(variable, tie);
        grown = true;
      }
    }
  }
}
