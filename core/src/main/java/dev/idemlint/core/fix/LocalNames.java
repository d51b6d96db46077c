package dev.idemlint.core.fix;

import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives each new key a name that neither the source nor another fix has in its method. */
final class LocalNames {
  private final Map<SyntaxNode, Map<String, SyntaxNode>> ownersByMember = new HashMap<>();

  /** A name for {@code value} that its member does not use at all. */
  String fresh(String wanted, SyntaxNode value) {
    Set<String> used =
        member(value)
            .walk()
            .filter(node -> node.is(Kind.NAME) || node.is(Kind.VARIABLE))
            .map(SyntaxNode::name)
            .collect(Collectors.toSet());
    String name = wanted;
    for (int suffix = 2; used.contains(name) || !claim(name, value); suffix++) {
      name = wanted + suffix;
    }
    return name;
  }

  /** Keeps a name for {@code value}, unless another value of the member has it. */
  boolean claim(String name, SyntaxNode value) {
    return ownersByMember
        .computeIfAbsent(member(value), member -> new HashMap<>())
        .computeIfAbsent(name, key -> value)
        .equals(value);
  }

  private static SyntaxNode member(SyntaxNode node) {
    return node.ancestors()
        .filter(outer -> outer.is(Kind.METHOD) || outer.is(Kind.BLOCK) || outer.is(Kind.LAMBDA))
        .reduce(node, (inner, outer) -> outer);
  }
}
