package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Handler;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.FlowGraph;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds a decline that the repeated code names, by its type or its code. Such code may mean to ask
 * the bank again, and under one key the provider would only replay the decline.
 */
final class DeclineMentions {
  /** How many calls deep a helper such as {@code isRetryable(e)} is looked for. */
  private static final int DEPTH = 3;

  private final Codebase codebase;
  private final Set<MethodDef> seen = new HashSet<>();

  private DeclineMentions(Codebase codebase) {
    this.codebase = codebase;
  }

  static boolean exist(Send send, Scope scope, Codebase codebase) {
    DeclineMentions search = new DeclineMentions(codebase);
    List<Site> sites = send.point().trail().sites();
    return search.areAround(scope, sites.get(0).code().method())
        || sites.stream().skip(1).anyMatch(site -> search.areIn(site.code().method(), DEPTH));
  }

  /** A handler outside the scope takes a decline only once the repeat has ended. */
  private boolean areAround(Scope scope, MethodDef owner) {
    List<Block> blocks = new VariableUses(owner).blocks();
    FlowGraph.Loop loop = SuccessPaths.loopOf(scope, owner, codebase);
    if (loop == null) {
      return owner.instructions().stream()
          .anyMatch(it -> it instanceof Instruction.Lambda filter && areIn(filter.body(), DEPTH));
    }
    Set<Handler> outer = new HashSet<>();
    for (int number = 0; number < blocks.size(); number++) {
      if (!loop.members().get(number)
          && blocks.get(number).exit().equals(new Exit.Goto(loop.head()))) {
        outer.addAll(blocks.get(number).handlers());
      }
    }
    return loop.blocks().stream()
        .map(blocks::get)
        .anyMatch(block -> areIn(block, outer, owner, DEPTH));
  }

  private boolean areIn(MethodDef method, int depth) {
    return depth >= 0
        && seen.add(method)
        && new VariableUses(method)
            .blocks().stream().anyMatch(block -> areIn(block, Set.of(), method, depth));
  }

  private boolean areIn(Block block, Set<Handler> outer, MethodDef method, int depth) {
    return block.handlers().stream()
            .filter(handler -> !outer.contains(handler))
            .anyMatch(handler -> handler.types().stream().anyMatch(type -> isDecline(type, method)))
        || block.instructions().stream().anyMatch(it -> areIn(it, method, depth));
  }

  private boolean areIn(Instruction instruction, MethodDef method, int depth) {
    if (instruction instanceof Instruction.InstanceOf test) {
      return isDecline(test.type(), method);
    } else if (instruction instanceof Instruction.Load load) {
      return load.value() instanceof ClassLiteral literal
          ? isDecline(literal.type(), method)
          : codebase.catalogue().means(Meaning.DECLINE_CODE, String.valueOf(load.value()));
    }
    return instruction instanceof Instruction.Call call
        && !call.arguments().isEmpty()
        && codebase.hierarchy().overrides().targets(call, method.owner()).stream()
            .anyMatch(target -> areIn(target, depth - 1));
  }

  private boolean isDecline(String type, MethodDef user) {
    return codebase.hierarchy().hasRole(type, user.owner(), Role.DECLINE);
  }
}
