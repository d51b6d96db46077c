package dev.idemlint.core.engine;

import dev.idemlint.core.interpret.Callee;
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.summary.Binding;
import dev.idemlint.core.summary.Question;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The versions of all methods. Those of one method form a decision tree: an analysis asks the same
 * questions in the same order until an answer differs, so a call finds its version by answering.
 */
final class VersionTable {
  /**
   * What is known of a call before any question. A framework's call of a root has no use for a
   * summary.
   */
  record Key(Callee callee, Context context, Object argumentShapes, boolean summarised) {}

  private static final class Branch {
    @Nullable Question question;
    @Nullable Version version;
    final Map<Object, Branch> answers = new HashMap<>(2);
  }

  private final Map<Key, Branch> roots = new HashMap<>();

  @Nullable Version find(Key key, Binding binding) {
    Branch at = roots.get(key);
    while (at != null) {
      Question question = at.question;
      if (question == null) {
        return at.version;
      }
      at = at.answers.get(binding.answer(question));
    }
    return null;
  }

  void add(Key key, Binding binding, Version version) {
    Branch at = roots.computeIfAbsent(key, unused -> new Branch());
    for (Binding.Exchange exchange : binding.exchanges()) {
      // A version that an edit has made stale may have asked other questions.
      if (!exchange.question().equals(at.question)) {
        at.answers.clear();
        at.version = null;
        at.question = exchange.question();
      }
      at = at.answers.computeIfAbsent(exchange.answer(), unused -> new Branch());
    }
    at.version = version;
    at.question = null;
    at.answers.clear();
  }

  /** Drops the versions of which none is among those that are still in use. */
  void retain(Predicate<Version> used) {
    roots.values().removeIf(root -> !prune(root, used));
  }

  private static boolean prune(Branch branch, Predicate<Version> used) {
    branch.answers.values().removeIf(next -> !prune(next, used));
    Version version = branch.version;
    return version != null ? used.test(version) : !branch.answers.isEmpty();
  }
}
