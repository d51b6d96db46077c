package dev.idemlint.core.reach;

import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.program.Codebase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The methods that may make a payment, going by their words. Most do not, and each may have
 * hundreds of callers, so they are tried first.
 */
final class PaymentCandidates {
  /** How many callers are tried above a method that is given a URL or a body, or gives one back. */
  private static final int MOST_CALLERS = 4;

  private record Candidate(Nest.Member member, int distance) {
    MethodDef method() {
      return member.enclosingMethod().method();
    }
  }

  private final Codebase codebase;
  private final BiConsumer<Nest.Member, Consumer<Uses.Use>> readersOfFields;
  private final Set<Instruction> leads = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Uses uses;
  private final Consumer<Nest.Member> sender;
  private final Set<MethodDef> conduits = new LinkedHashSet<>();
  private final Set<MethodDef> seen = new HashSet<>();
  private Map<MethodDef, Candidate> untried = new LinkedHashMap<>();

  /** The sender is told of each method that turns out to pay. */
  PaymentCandidates(
      Codebase codebase,
      Uses uses,
      Consumer<Nest.Member> sender,
      BiConsumer<Nest.Member, Consumer<Uses.Use>> readersOfFields) {
    this.codebase = codebase;
    this.readersOfFields = readersOfFields;
    this.uses = uses;
    this.sender = sender;
  }

  /** The methods that a run must enter, for a trial or for a caller that makes them pay. */
  Set<MethodDef> conduits() {
    return conduits;
  }

  void add(Nest.Member member) {
    add(member, 0);
  }

  /** Takes a method whose earlier trial, if it had one, did not know its client's bean. */
  void addAgain(Nest.Member member) {
    seen.remove(member.method());
    add(member);
  }

  /** Takes a use of a candidate or of a field, so many steps from where the search began. */
  void add(Uses.Use use, int distance) {
    leads.add(use.instruction());
    add(use.member(), distance);
  }

  private void add(Nest.Member member, int distance) {
    if (seen.add(member.method())) {
      untried.putIfAbsent(member.method(), new Candidate(member, distance));
      for (Nest.Member at = member; at != null; at = at.parent()) {
        conduits.add(at.method());
      }
    }
  }

  /** Whether the instruction calls a candidate, or reads a field that one has filled. */
  boolean leadsOn(Instruction instruction) {
    return leads.contains(instruction);
  }

  boolean hasUntried() {
    return !untried.isEmpty();
  }

  /** Takes the methods that count as paying without a trial. */
  void tryAll(Function<List<MethodDef>, List<Trial.Verdict>> trial, Predicate<MethodDef> exempt) {
    Map<Boolean, List<Candidate>> wave =
        untried.values().stream()
            .collect(Collectors.partitioningBy(it -> codebase.initialises(it.method())));
    untried = new LinkedHashMap<>();
    // The others may read a field that an initialiser is seen to fill.
    List<Nest.Member> paying = paying(wave.getOrDefault(true, List.of()), trial, exempt);
    paying.addAll(paying(wave.getOrDefault(false, List.of()), trial, exempt));
    paying.forEach(sender);
  }

  /** Those that pay. The callers of those that may are the next to be tried. */
  private List<Nest.Member> paying(
      List<Candidate> wave,
      Function<List<MethodDef>, List<Trial.Verdict>> trial,
      Predicate<MethodDef> exempt) {
    Map<MethodDef, Trial.Verdict> byMethod = new HashMap<>();
    List<MethodDef> tried = new ArrayList<>();
    for (MethodDef method : wave.stream().map(Candidate::method).distinct().toList()) {
      if (exempt.test(method)) {
        byMethod.put(method, Trial.Verdict.PAYS);
      } else if (method.is(Modifier.ABSTRACT)) {
        byMethod.put(method, Trial.Verdict.DEPENDS_ON_CALLER);
      } else {
        tried.add(method);
      }
    }
    List<Trial.Verdict> verdicts = trial.apply(tried);
    for (int i = 0; i < tried.size(); i++) {
      byMethod.put(tried.get(i), verdicts.get(i));
    }
    List<Nest.Member> paying = new ArrayList<>();
    for (Candidate candidate : wave) {
      MethodDef method = candidate.method();
      Trial.Verdict verdict = Objects.requireNonNull(byMethod.get(method));
      if (verdict == Trial.Verdict.PAYS) {
        paying.add(candidate.member);
      } else if (verdict == Trial.Verdict.DOES_NOT_PAY) {
        for (Nest.Member at = candidate.member; at != null; at = at.parent()) {
          conduits.remove(at.method());
        }
      } else if (candidate.distance < MOST_CALLERS) {
        Consumer<Uses.Use> next = use -> add(use, candidate.distance + 1);
        uses.findCallers(method, next);
        if (codebase.initialises(method)) {
          readersOfFields.accept(candidate.member, next);
        }
      }
    }
    return paying;
  }
}
