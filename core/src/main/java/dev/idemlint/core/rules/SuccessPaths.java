package dev.idemlint.core.rules;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Vocabulary;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.FlowGraph;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows each path on from a send that has succeeded, to show that none leads to the send again.
 * The analysis proper joins success and failure where they meet, as at {@code while (!done)}, and
 * so knows only that success may end a loop.
 */
final class SuccessPaths {
  private static final int MAX_STATES = 2_000;
  private static final Long HTTP_OK = 200L;

  /** What a variable may be known to hold, besides a flag or a number. */
  private enum Known {
    REPLY,
    NULL,
    NOTHING
  }

  private record Path(int block, int index, Map<Integer, Object> values) {}

  private final Vocabulary words;
  private final boolean overHttp;
  private final Set<Object> results = new HashSet<>();

  private SuccessPaths(Vocabulary words, boolean overHttp) {
    this.words = words;
    this.overHttp = overHttp;
  }

  /** Whether, once the send has succeeded, the scope surely does not make it again. */
  static boolean endTheRepeat(Send send, Scope scope, Codebase codebase) {
    boolean overHttp = send.request().channel() == Request.Channel.HTTP;
    List<Site> sites = send.point().trail().sites();
    Object result = Known.REPLY;
    for (int i = sites.size() - 1; i > 0; i--) {
      SuccessPaths callee = new SuccessPaths(codebase.catalogue().vocabulary(), overHttp);
      if (callee.mayGoRound(sites.get(i), result, block -> true, true)) {
        return false;
      }
      boolean known =
          callee.results.size() == 1 && calls(sites.get(i - 1), sites.get(i).code().method());
      result = known ? callee.results.iterator().next() : Known.NOTHING;
    }
    if (scope.form() != Scope.Form.LOOP) {
      return true;
    }
    Site owner = sites.get(0);
    FlowGraph.Loop loop = loopOf(scope, owner.code().method(), codebase);
    return loop != null
        && !new VariableUses(owner.code().method()).calls(owner.place()).isEmpty()
        && !new SuccessPaths(codebase.catalogue().vocabulary(), overHttp)
            .mayGoRound(owner, result, loop.members()::get, false);
  }

  /** Null for a stream, whose loop is a library's. */
  static FlowGraph.@Nullable Loop loopOf(Scope scope, MethodDef method, Codebase codebase) {
    return loopsOf(method, codebase).stream()
        .filter(
            loop ->
                Objects.requireNonNull(method.body())
                    .blocks()
                    .get(loop.head())
                    .place()
                    .equals(scope.place()))
        .findFirst()
        .orElse(null);
  }

  static List<FlowGraph.Loop> loopsOf(MethodDef method, Codebase codebase) {
    if (method.body() == null) {
      return List.of();
    }
    FlowGraph graph = codebase.graph(Objects.requireNonNull(method.body()));
    return graph.order().stream().map(graph::loopAt).filter(Objects::nonNull).toList();
  }

  /** A library that stands between the two may give something else back. */
  private static boolean calls(Site caller, MethodDef callee) {
    return new VariableUses(caller.code().method())
        .calls(caller.place()).stream()
            .anyMatch(
                at ->
                    at.instruction() instanceof Instruction.Call call
                        && call.method().name().equals(callee.name()));
  }

  private boolean mayGoRound(Site site, Object result, IntPredicate inScope, boolean throwRetries) {
    VariableUses code = new VariableUses(site.code().method());
    Deque<Path> open = new ArrayDeque<>();
    for (VariableUses.Position call : code.calls(site.place())) {
      int variable = Objects.requireNonNull(call.instruction()).result();
      open.add(new Path(call.block(), call.index() + 1, Map.of(variable, result)));
    }
    Set<Path> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      Path path = open.pop();
      Block block = code.blocks().get(path.block());
      Map<Integer, Object> values = new HashMap<>(path.values());
      for (Instruction next :
          block.instructions().subList(path.index(), block.instructions().size())) {
        if (next instanceof Instruction.Call call && call.place().equals(site.place())) {
          return true;
        }
        values.put(next.result(), evaluate(next, values));
      }
      if (seen.size() > MAX_STATES || (throwRetries && block.exit() instanceof Exit.Throw)) {
        return true;
      }
      values.values().removeIf(Known.NOTHING::equals);
      successors(block, values).stream()
          .filter(inScope::test)
          .map(target -> new Path(target, 0, values))
          .filter(seen::add)
          .forEach(open::add);
    }
    return false;
  }

  /** A later call's failure is not followed: one key is the very cure for that repeat. */
  private List<Integer> successors(Block block, Map<Integer, Object> values) {
    if (block.exit() instanceof Exit.Goto jump) {
      return List.of(jump.target());
    } else if (block.exit() instanceof Exit.Branch branch) {
      return values.get(branch.condition()) instanceof Boolean holds
          ? List.of(holds ? branch.whenTrue() : branch.whenFalse())
          : List.of(branch.whenTrue(), branch.whenFalse());
    } else if (block.exit() instanceof Exit.Return end) {
      results.add(values.getOrDefault(end.value(), Known.NOTHING));
      return List.of();
    }
    return block.handlers().stream().map(handler -> handler.target()).toList();
  }

  private Object evaluate(Instruction instruction, Map<Integer, Object> values) {
    List<Object> operands =
        instruction.operands().stream().map(it -> values.getOrDefault(it, Known.NOTHING)).toList();
    if (instruction instanceof Instruction.Load load) {
      return Objects.requireNonNullElse(load.value(), Known.NULL);
    } else if (instruction instanceof Instruction.Copy) {
      return operands.get(0);
    } else if (operands.isEmpty() || operands.contains(Known.NOTHING)) {
      return Known.NOTHING;
    } else if (instruction instanceof Instruction.Call call) {
      return operands.size() == 1 ? ask(operands.get(0), call.method().name()) : Known.NOTHING;
    }
    return instruction instanceof Instruction.Combine combine
        ? combine(combine, operands)
        : Known.NOTHING;
  }

  /** An HTTP client returns failures too, so its success is a reply with a good status. */
  private Object ask(Object receiver, String method) {
    if (!overHttp || !(receiver.equals(Known.REPLY) || receiver.equals(HTTP_OK))) {
      return Known.NOTHING;
    } else if (words.is(Meaning.HTTP_STATUS, method)) {
      return HTTP_OK;
    }
    return words.is(Meaning.HTTP_SUCCESS, method) ? true : Known.NOTHING;
  }

  private static Object combine(Instruction.Combine combine, List<Object> operands) {
    Object left = operands.get(0);
    Object right = operands.get(operands.size() - 1);
    boolean comparable = left.getClass() == right.getClass() || operands.contains(Known.NULL);
    Integer order =
        left instanceof Long one && right instanceof Long other ? one.compareTo(other) : null;
    return switch (combine.operator()) {
      case NOT -> left instanceof Boolean holds ? !holds : Known.NOTHING;
      case EQUAL -> comparable ? left.equals(right) : Known.NOTHING;
      case NOT_EQUAL -> comparable ? !left.equals(right) : Known.NOTHING;
      case LESS -> order != null ? order < 0 : Known.NOTHING;
      case LESS_OR_EQUAL -> order != null ? order <= 0 : Known.NOTHING;
      case GREATER -> order != null ? order > 0 : Known.NOTHING;
      case GREATER_OR_EQUAL -> order != null ? order >= 0 : Known.NOTHING;
      default -> Known.NOTHING;
    };
  }
}
