package dev.idemlint.core.reach;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.MethodPattern;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.Hierarchy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The methods that can lead to a key or a payment. It starts from those that hold one, and asks the
 * front end for callers until there are no more, so that the rest of the program is never parsed.
 */
public final class Reach {

  private final Codebase codebase;
  private final Hierarchy hierarchy;
  private final Sinks sinks;
  private final Uses uses;
  private final BodyKeys bodyKeys;
  private final Beans beans;
  private final SdkCopies copies;
  private final ClientProviders providers;
  private final Roots roots;
  private final LikelyPayments likely;

  private final Set<MethodDef> relevant = new LinkedHashSet<>();

  private final Map<MethodDef, List<MethodDef>> enteredByDeclaration = new HashMap<>();

  private final PaymentCandidates candidates;
  private final Set<MethodDef> entered = new LinkedHashSet<>();
  private final Set<ClassDef> owners = new HashSet<>();

  private final List<MethodDef> listeners = new ArrayList<>();
  private final Set<Instruction> leads = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<String, Set<String>> filled = new HashMap<>();

  public Reach(Codebase codebase, Trial trial) {
    this.codebase = codebase;
    this.hierarchy = codebase.hierarchy();
    this.sinks = new Sinks(codebase);
    this.roots = new Roots(codebase);
    this.uses = new Uses(codebase, this::visit);
    this.bodyKeys = new BodyKeys(codebase, uses, this::mark);
    this.beans = new Beans(codebase);
    this.copies = new SdkCopies(codebase, uses, this::visit);
    this.providers = new ClientProviders(codebase, sinks, beans);
    this.candidates = new PaymentCandidates(codebase, uses, this::mark, this::findReadersOfFields);
    this.likely = new LikelyPayments(codebase, uses, candidates::add);
    settle();
    while (candidates.hasUntried()) {
      candidates.tryAll(methods -> trial.of(methods, this), this::needsNoTrial);
      settle();
    }
  }

  /** What the search starts from. A program that fits none of these makes no payment. */
  public static List<Clue> clues(Catalogue catalogue) {
    List<Clue> clues = new ArrayList<>(catalogue.clues());
    clues.addAll(PaymentClues.of(catalogue));
    return clues;
  }

  /** A run alone does not show what is done with a local class, a bean or an interceptor. */
  private boolean needsNoTrial(MethodDef method) {
    return relevant.contains(method)
        || method.owner().is(Modifier.LOCAL)
        || codebase.makesBean(method)
        || providers.isOne(method);
  }

  private void settle() {
    uses.settle();
    entered.clear();
    entered.addAll(relevant);
    entered.addAll(bodyKeys.conduits());
    entered.addAll(likely.conduits());
    entered.addAll(candidates.conduits());

    enteredByDeclaration.clear();
    for (MethodDef method : sorted(entered)) {
      for (MethodDef declaration : hierarchy.overrides().declarationsOf(method)) {
        enteredByDeclaration.computeIfAbsent(declaration, unused -> new ArrayList<>()).add(method);
      }
    }
  }

  /** The methods to run, in a fixed order. Those that lead to the same code stand together. */
  public List<List<MethodDef>> connectedRoots() {
    return roots.connected(roots.among(sorted(relevant)));
  }

  /** What has been found, for the thread that has that codebase. */
  public Reached seenBy(Codebase own) {
    return new Reached(
        new Reached.Found(entered, enteredByDeclaration, owners, listeners, filled, roots, sinks),
        own,
        beans,
        providers);
  }

  private static List<MethodDef> sorted(Set<MethodDef> methods) {
    List<MethodDef> all = new ArrayList<>(methods);
    all.sort(
        Comparator.comparing(MethodDef::place)
            .thenComparing(MethodDef::name)
            .thenComparing(method -> method.owner().name()));
    return all;
  }

  private void visit(Nest.Member member) {
    copies.visit(member);
    if (copies.hold(member)) {
      return;
    }
    if (sinks.holds(member)) {
      mark(member);
    } else if (sinks.mayHold(member)) {
      candidates.add(member);
    }
    beans.noteClient(member, uses);
    bodyKeys.visit(member);
    likely.visit(member);
  }

  private void mark(Uses.Use use) {
    leads.add(use.instruction());
    mark(use.member());
  }

  private void mark(Nest.Member member) {
    roots.add(member.method());
    markAround(member);
  }

  /** Marks a body and those that it is written in. */
  private void markAround(Nest.Member member) {
    for (Nest.Member at = member; at != null; at = at.parent()) {
      Nest.Member marked = at;
      MethodDef method = at.method();
      if (relevant.add(method)) {
        uses.later(() -> grow(method));
        uses.later(() -> uses.findCallers(method, use -> markCaller(use, method)));
      }
      if (!method.equals(member.method())) {
        roots.add(method);
      }
      if (codebase.initialises(method)) {
        uses.later(() -> findReadersOfFields(marked, use -> candidates.add(use, 0)));
      }
    }
  }

  private void markCaller(Uses.Use use, MethodDef callee) {
    // Like a lambda, a local class's object is followed from where it is made into the helper that
    // runs it. That helper's other callers give it other objects.
    if (callee.owner().is(Modifier.LOCAL) && use.isOnArgument()) {
      return;
    }
    roots.addCall(use.member(), callee);
    leads.add(use.instruction());
    markAround(use.member());
  }

  private void grow(MethodDef method) {
    if (method.is(Modifier.LAMBDA)) {
      return;
    }
    ClassDef owner = method.owner();
    if (!MethodDef.isInitialiser(method.name())) {
      owners.add(owner);
    }
    beans.visit(method, uses, this::mark, candidates::addAgain);
    providers.visit(method, uses, this::mark);
    if (!owner.is(Modifier.LOCAL) && method.equals(codebase.callbacks().of(owner))) {
      // Whoever makes such an object may hand it to a library that calls it.
      findCreators(owner.name(), method);
      if (codebase.callbacks().isTask(owner)) {
        new TaskObjects(codebase, uses).findHandovers(owner, use -> markUser(use, method));
      }
    }
    if (!method.parameters().isEmpty() && listens(method)) {
      listeners.add(method);
      findPublishers(method);
    }
  }

  /** Whether it takes in-process events, by an annotation or as a listener interface's method. */
  private boolean listens(MethodDef method) {
    ClassDef owner = method.owner();
    AnnotationIndex annotations = codebase.annotations();
    return annotations.haveRole(annotations.onMethod(method), owner, Role.EVENT_LISTENER)
        || (hierarchy.hasRole(owner.name(), owner, Role.EVENT_LISTENER)
            && !method.is(Modifier.FORWARDER)
            && !codebase
                .catalogue()
                .aboutOverride(hierarchy.names(owner), method.name())
                .isEmpty());
  }

  /** Marks code whose run will enter the method. */
  private void markUser(Uses.Use use, MethodDef used) {
    roots.connect(use.member(), used);
    mark(use);
  }

  private void findCreators(String type, MethodDef used) {
    uses.find(
        Types.simpleName(type),
        Set.of(type),
        use -> {
          if (use.instruction() instanceof Instruction.Call call
              && call.method().owner().equals(type)) {
            markUser(use, used);
          }
        });
  }

  private void findPublishers(MethodDef listener) {
    ClassDef event = hierarchy.find(listener.parameters().get(0).type(), listener.owner());
    if (event == null) {
      return;
    }
    Set<String> types = new LinkedHashSet<>(List.of(event.name()));
    hierarchy.descendants(event).forEach(subtype -> types.add(subtype.name()));
    types.forEach(type -> findCreators(type, listener));
    for (Entry entry : codebase.catalogue().entries(Kind.OPERATION)) {
      if (entry.choice(Attribute.DOES, Operation.NOTHING) == Operation.PUBLISH_EVENT) {
        for (String pattern : entry.texts(Attribute.CALLS)) {
          MethodPattern.parse(pattern)
              .names()
              .forEach(name -> uses.find(name, types, use -> markUser(use, listener)));
        }
      }
    }
  }

  private void findReadersOfFields(Nest.Member initialiser, Consumer<Uses.Use> reader) {
    Predicate<Instruction> leadsToSink =
        instruction ->
            leads.contains(instruction)
                || candidates.leadsOn(instruction)
                || (instruction instanceof Instruction.Lambda lambda
                    && relevant.contains(lambda.body()));
    List<FieldRef> fields = sinks.fieldsFilledBy(initialiser, leadsToSink);
    fields.addAll(new FunctionTables(codebase, relevant::contains).filledBy(initialiser));
    for (FieldRef field : fields) {
      if (filled.computeIfAbsent(field.owner(), unused -> new HashSet<>()).add(field.name())) {
        uses.find(
            field.name(),
            Set.of(field.owner()),
            use -> {
              if (use.instruction() instanceof Instruction.ReadField read
                  && hierarchy.names(read.field().owner(), use.from()).contains(field.owner())) {
                reader.accept(use);
              }
            });
      }
    }
  }
}
