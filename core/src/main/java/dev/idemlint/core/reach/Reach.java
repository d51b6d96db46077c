package dev.idemlint.core.reach;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.MethodPattern;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.graph.Annotations;
import dev.idemlint.core.graph.Codebase;
import dev.idemlint.core.graph.Hierarchy;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The methods that can lead to a key or a payment. It starts from those that hold one, and asks the
 * front end for callers until there are no more, so that the rest of the program is never parsed.
 */
public final class Reach {
  private record Use(Nest.Member member, Instruction instruction) {}

  /** Code that is worth finding, and how to know it when it is found. */
  private record Wanted(String name, Predicate<Use> test) {}

  private static final List<String> SENDS =
      List.of(
          "post",
          "method",
          "exchange",
          "postForObject",
          "postForEntity",
          "newCall",
          "execute",
          "target");

  private final Codebase codebase;
  private final Hierarchy hierarchy;
  private final Sinks sinks;
  private final Set<MethodDef> indexed = new HashSet<>();
  private final Map<String, List<Use>> uses = new HashMap<>();
  private final Map<String, List<Wanted>> wanted = new HashMap<>();
  private final Set<Clue> asked = new HashSet<>();
  private final List<Clue> clues = new ArrayList<>();
  private final Deque<Nest.Member> pending = new ArrayDeque<>();
  private final Map<MethodDef, Nest.Member> relevant = new LinkedHashMap<>();
  private final Map<String, List<MethodDef>> relevantByName = new HashMap<>();
  private final Set<MethodDef> called = new HashSet<>();
  private final List<MethodDef> listeners = new ArrayList<>();
  private final List<MethodDef> beans = new ArrayList<>();
  private final Set<ClassDef> owners = new HashSet<>();
  private final Set<FieldRef> filled = new HashSet<>();

  public Reach(Codebase codebase) {
    this.codebase = codebase;
    this.hierarchy = codebase.hierarchy();
    this.sinks = new Sinks(codebase);
    clues.addAll(codebase.catalogue().clues());
    while (!clues.isEmpty()) {
      List<MethodDef> found = codebase.program().search(List.copyOf(clues));
      clues.clear();
      found.forEach(this::index);
      do {
        while (!pending.isEmpty()) {
          grow(pending.pop());
        }
        List.copyOf(relevant.values()).forEach(this::wantReadersOfFields);
      } while (!pending.isEmpty());
    }
  }

  /** The methods to run, in a fixed order. */
  public List<MethodDef> roots() {
    List<MethodDef> roots = new ArrayList<>(relevant.keySet());
    roots.removeIf(method -> method.is(Modifier.LAMBDA));
    roots.sort(Comparator.comparing(MethodDef::place).thenComparing(MethodDef::name));
    return roots;
  }

  public boolean isRelevant(MethodDef method) {
    return relevant.containsKey(method);
  }

  /** Whether a relevant method can be called on an object of that class, its constructor aside. */
  public boolean hasRelevantMethod(ClassDef type) {
    return !Collections.disjoint(owners, hierarchy.ancestors(type));
  }

  /** The relevant factory method whose result a container would inject into that field. */
  public @Nullable MethodDef beanFor(Hierarchy.Field field) {
    for (MethodDef factory : beans) {
      if (isInjectedInto(field, factory)) {
        return factory;
      }
    }
    return null;
  }

  private boolean isInjectedInto(Hierarchy.Field field, MethodDef factory) {
    if (!field.definition().type().equals(factory.returnType())) {
      return false;
    }
    // Among several beans of one type, a container goes by the name.
    for (MethodDef other : factory.owner().methods()) {
      if (!other.equals(factory)
          && other.returnType().equals(factory.returnType())
          && codebase.makesBean(other)) {
        return field.definition().name().equals(factory.name());
      }
    }
    return true;
  }

  public boolean hasCaller(MethodDef method) {
    return called.contains(method);
  }

  /** The relevant methods that a call of {@code declared} on a {@code type} can run. */
  public List<MethodDef> targets(ClassDef type, MethodDef declared) {
    List<MethodDef> targets = new ArrayList<>(0);
    for (MethodDef method : relevantByName.getOrDefault(declared.name(), List.of())) {
      if (runs(type, declared, method)) {
        targets.add(method);
      }
    }
    return targets;
  }

  /** The relevant listeners of an in-process event with these supertypes. */
  public List<MethodDef> listeners(Set<String> eventTypes) {
    List<MethodDef> found = new ArrayList<>(0);
    for (MethodDef listener : listeners) {
      if (eventTypes.contains(listener.parameters().get(0).type())) {
        found.add(listener);
      }
    }
    return found;
  }

  private boolean runs(ClassDef type, MethodDef declared, MethodDef method) {
    if (declared.equals(method)) {
      return true;
    }
    return hierarchy.overridden(method).contains(declared)
        && (hierarchy.ancestors(method.owner()).contains(type)
            || hierarchy.implementation(type, declared).equals(method));
  }

  private void index(MethodDef outermost) {
    if (!indexed.add(outermost)) {
      return;
    }
    for (Nest.Member member : new Nest(codebase, outermost).members()) {
      if (sinks.holds(member)) {
        mark(member);
      }
      for (Instruction instruction : member.code()) {
        String name = nameIn(instruction);
        if (name != null) {
          Use use = new Use(member, instruction);
          uses.computeIfAbsent(name, unused -> new ArrayList<>()).add(use);
          wanted.getOrDefault(name, List.of()).forEach(it -> test(it, use));
        }
      }
    }
  }

  private static @Nullable String nameIn(Instruction instruction) {
    if (instruction instanceof Instruction.Call call) {
      return nameOf(call.method().owner(), call.method().name());
    }
    return instruction instanceof Instruction.ReadField read ? read.field().name() : null;
  }

  private static String nameOf(String owner, String method) {
    return method.equals(MethodDef.CONSTRUCTOR) ? Types.simpleName(owner) : method;
  }

  private void test(Wanted it, Use use) {
    if (it.test.test(use)) {
      mark(use.member);
    }
  }

  private void mark(Nest.Member member) {
    for (Nest.Member at = member;
        at != null && relevant.putIfAbsent(at.method(), at) == null;
        at = at.parent()) {
      relevantByName
          .computeIfAbsent(at.method().name(), unused -> new ArrayList<>())
          .add(at.method());
      pending.add(at);
    }
  }

  private void want(String name, Set<String> types, Predicate<Use> test) {
    Wanted it = new Wanted(name, test);
    wanted.computeIfAbsent(name, unused -> new ArrayList<>()).add(it);
    uses.getOrDefault(name, List.of()).forEach(use -> test(it, use));
    Clue clue = new Clue(Set.of(name), types, Set.of());
    if (asked.add(clue)) {
      clues.add(clue);
    }
  }

  private void grow(Nest.Member member) {
    MethodDef method = member.method();
    if (method.is(Modifier.LAMBDA) || method.name().equals(MethodDef.STATIC_INITIALISER)) {
      return;
    }
    ClassDef owner = method.owner();
    if (!method.name().equals(MethodDef.CONSTRUCTOR)) {
      owners.add(owner);
    }
    if (codebase.makesBean(method) && codebase.catalogue().isLibrary(method.returnType())) {
      beans.add(method);
      wantSendersThrough(method.returnType());
    }
    Set<String> types = new LinkedHashSet<>();
    for (MethodDef declaration : hierarchy.overridden(method)) {
      types.add(declaration.owner().name());
    }
    want(nameOf(owner.name(), method.name()), types, use -> calls(use, method));
    if (!owner.is(Modifier.LOCAL) && method.equals(codebase.callbacks().of(owner))) {
      // Whoever makes such an object may hand it to a library that calls it.
      wantCreators(owner.name());
    }
    Annotations annotations = codebase.annotations();
    if (!method.parameters().isEmpty()
        && annotations.haveRole(annotations.onMethod(method), owner, Role.EVENT_LISTENER)) {
      listeners.add(method);
      wantPublishers(method);
    }
  }

  private boolean calls(Use use, MethodDef method) {
    if (!(use.instruction instanceof Instruction.Call call)) {
      return false;
    }
    ClassDef type = hierarchy.find(call.method().owner(), use.member.method().owner());
    MethodDef declared =
        type == null
            ? null
            : hierarchy.method(type, call.method().name(), call.method().parameterTypes());
    boolean calls =
        type != null && declared != null
            ? (call.exact() ? declared.equals(method) : runs(type, declared, method))
            : call.method().owner().equals(Types.UNKNOWN)
                && call.receiver() != Instruction.NONE
                && call.arguments().size() == method.parameters().size();
    if (calls && !use.member.method().equals(method)) {
      called.add(method);
    }
    return calls;
  }

  private void wantCreators(String type) {
    want(
        Types.simpleName(type),
        Set.of(type),
        use ->
            use.instruction instanceof Instruction.Call call && call.method().owner().equals(type));
  }

  /** A client with an interceptor that sets a key matters to all who send through it. */
  private void wantSendersThrough(String client) {
    for (String name :
        codebase.catalogue().hasRole(client, Role.HTTP_CLIENT) ? SENDS : List.<String>of()) {
      want(
          name,
          Set.of(client),
          use ->
              use.instruction instanceof Instruction.Call call
                  && call.method().owner().equals(client));
    }
  }

  private void wantPublishers(MethodDef listener) {
    ClassDef event = hierarchy.find(listener.parameters().get(0).type(), listener.owner());
    if (event == null) {
      return;
    }
    Set<String> types = new LinkedHashSet<>(List.of(event.name()));
    hierarchy.descendants(event).forEach(subtype -> types.add(subtype.name()));
    types.forEach(this::wantCreators);
    for (Entry entry : codebase.catalogue().entries(Kind.OPERATION)) {
      if (entry.choice(Attribute.DOES, Operation.NOTHING) == Operation.PUBLISH_EVENT) {
        for (String pattern : entry.texts(Attribute.CALLS)) {
          MethodPattern.parse(pattern).names().forEach(name -> want(name, types, use -> true));
        }
      }
    }
  }

  private void wantReadersOfFields(Nest.Member member) {
    if (!codebase.initialises(member.method())) {
      return;
    }
    for (FieldRef field :
        sinks.fieldsFilledBy(member, instruction -> leadsToSink(member, instruction))) {
      if (filled.add(field)) {
        want(field.name(), Set.of(field.owner()), use -> reads(use, field));
      }
    }
  }

  private boolean reads(Use use, FieldRef field) {
    return use.instruction instanceof Instruction.ReadField read
        && hierarchy
            .names(read.field().owner(), use.member.method().owner())
            .contains(field.owner());
  }

  private boolean leadsToSink(Nest.Member member, Instruction instruction) {
    if (instruction instanceof Instruction.Lambda lambda) {
      return isRelevant(lambda.body());
    }
    if (instruction instanceof Instruction.New creation) {
      ClassDef type = hierarchy.find(creation.type(), member.method().owner());
      MethodDef callback = type == null ? null : codebase.callbacks().of(type);
      return callback != null && isRelevant(callback);
    }
    String name = nameIn(instruction);
    for (Wanted it : name == null ? List.<Wanted>of() : wanted.getOrDefault(name, List.of())) {
      if (it.test.test(new Use(member, instruction))) {
        return true;
      }
    }
    return false;
  }
}
