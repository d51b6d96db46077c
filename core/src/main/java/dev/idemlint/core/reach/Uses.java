package dev.idemlint.core.reach;

import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Accessors;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.Overrides;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the uses of names, asking the front end for many at a time. */
final class Uses {
  /** A call, or a read of a field. */
  record Use(Nest.Member member, Instruction instruction) {
    ClassDef from() {
      return member.method().owner();
    }

    /** Whether it calls an object that its method was given, or has captured. */
    boolean isOnArgument() {
      if (!(instruction instanceof Instruction.Call call)) {
        return false;
      }
      MethodDef method = member.method();
      int first = method.is(Modifier.STATIC) ? 0 : 1;
      return (call.receiver() >= first && call.receiver() < first + method.parameters().size())
          || member.code().stream()
              .anyMatch(
                  it ->
                      it instanceof Instruction.ReadField read
                          && read.result() == call.receiver()
                          && read.field().isCaptured());
    }
  }

  private final Codebase codebase;
  private final Consumer<Nest.Member> visitor;
  private final Set<MethodDef> indexed = new HashSet<>();
  private final Index<String> byName = new Index<>();
  private final Index<MethodDef> byDeclaration = new Index<>();
  private final Index<String> untyped = new Index<>();
  private final Set<String> sorted = new HashSet<>();
  private final Set<Clue> asked = new HashSet<>();
  private final List<Clue> clues = new ArrayList<>();
  private final Deque<Runnable> pending = new ArrayDeque<>();

  /** The visitor sees every body that the catalogue's own clues turn up. */
  Uses(Codebase codebase, Consumer<Nest.Member> visitor) {
    this.codebase = codebase;
    this.visitor = visitor;
    clues.addAll(Reach.clues(codebase.catalogue()));
  }

  /** Gives each use of that name, in code that can see one of the types, to the action. */
  void find(String name, Set<String> types, Consumer<Use> action) {
    byName.watch(name, action);
    ask(name, types);
  }

  /** Has the code with such uses read, for those who already wait for the name. */
  void ask(String name, Set<String> types) {
    Clue clue = new Clue(Set.of(name), types, Set.of());
    if (asked.add(clue)) {
      clues.add(clue);
    }
  }

  void later(Runnable work) {
    pending.add(work);
  }

  /** Searches until nothing more is wanted. */
  void settle() {
    while (!clues.isEmpty() || !pending.isEmpty()) {
      if (pending.isEmpty()) {
        List<Clue> batch = List.copyOf(clues);
        clues.clear();
        codebase.program().search(batch).forEach(this::index);
      } else {
        pending.remove().run();
      }
    }
  }

  private void index(MethodDef outermost) {
    if (!indexed.add(outermost)) {
      return;
    }
    for (Nest.Member member : new Nest(codebase, outermost).members()) {
      if (asked.isEmpty()) {
        later(() -> visitor.accept(member));
      }
      for (Instruction instruction :
          member.method().is(Modifier.ABSTRACT) ? marks(member.method()) : member.code()) {
        String name = nameIn(instruction);
        if (name != null) {
          byName.file(name, new Use(member, instruction));
        }
      }
    }
  }

  /**
   * The annotations of a method's class and the classes that they name, as if its code had them.
   */
  private static List<Instruction> marks(MethodDef method) {
    List<Instruction> marks = new ArrayList<>();
    for (Annotation annotation : method.owner().annotations()) {
      List<String> types =
          AnnotationIndex.classes(annotation, List.copyOf(annotation.attributes().keySet()));
      types.add(annotation.type());
      types.forEach(
          type -> marks.add(new Instruction.New(Instruction.NONE, type, annotation.place())));
    }
    return marks;
  }

  private static @Nullable String nameIn(Instruction instruction) {
    if (instruction instanceof Instruction.New mark && mark.result() == Instruction.NONE) {
      return Types.simpleName(mark.type());
    }
    if (instruction instanceof Instruction.Call call) {
      return nameOf(call.method().owner(), call.method().name());
    }
    return instruction instanceof Instruction.ReadField read ? read.field().name() : null;
  }

  private static String nameOf(String owner, String method) {
    return method.equals(MethodDef.CONSTRUCTOR) ? Types.simpleName(owner) : method;
  }

  /** Gives the action each call that can run the method. */
  void findCallers(MethodDef method, Consumer<Use> action) {
    if (method.is(Modifier.LAMBDA) || method.name().equals(MethodDef.STATIC_INITIALISER)) {
      return;
    }
    Set<String> types = new LinkedHashSet<>();
    // A clue covers its types' subtypes, so all implementations of an interface share one.
    Overrides overrides = codebase.hierarchy().overrides();
    for (MethodDef declaration : overrides.declarationsOf(method)) {
      if (overrides.overridden(declaration).size() == 1) {
        types.add(declaration.owner().name());
      }
    }
    if (overrides.isLeftBehind(method)) {
      codebase.hierarchy().ancestors(method.owner()).forEach(type -> types.add(type.name()));
    }
    String name = nameOf(method.owner().name(), method.name());
    if (sorted.add(name)) {
      byName.watch(name, use -> sort(name, use));
    }
    ask(name, types);
    Consumer<Use> test =
        use -> {
          if (canRun((Instruction.Call) use.instruction, use.from(), method)) {
            action.accept(use);
          }
        };
    untyped.watch(name, test);
    overrides.declarationsOf(method).forEach(declaration -> byDeclaration.watch(declaration, test));
  }

  /** Files a call under what it names, since thousands of methods may be called {@code create}. */
  private void sort(String name, Use use) {
    if (use.instruction instanceof Instruction.Call call) {
      Overrides.Dispatch named = codebase.hierarchy().overrides().named(call.method(), use.from());
      if (named != null) {
        byDeclaration.file(named.declared(), use);
      } else if (call.method().owner().equals(Types.UNKNOWN)) {

        untyped.file(name, use);
      }
    }
  }

  private boolean isDistinctive(String name) {
    return !name.equals(name.toLowerCase(Locale.ROOT))
        && Accessors.property(name).equals(name)
        && codebase.catalogue().aboutName(name).isEmpty();
  }

  private boolean canRun(Instruction.Call call, ClassDef from, MethodDef method) {
    MethodRef named = call.method();
    if (named.owner().equals(Types.UNKNOWN)) {
      // With no type to go by, only a name that no library shares can be trusted.
      return isDistinctive(named.name())
          && call.receiver() != Instruction.NONE
          && call.arguments().size() == method.parameters().size();
    }
    Overrides overrides = codebase.hierarchy().overrides();
    Overrides.Dispatch dispatch = overrides.named(named, from);
    return dispatch != null
        && (call.exact()
            ? dispatch.declared().equals(method)
            : overrides.canRun(dispatch.type(), dispatch.declared(), method));
  }

  /** Uses and those who want them, which may arrive in either order. */
  private final class Index<K> {
    private final Map<K, List<Use>> uses = new HashMap<>();
    private final Map<K, List<Consumer<Use>>> wanted = new HashMap<>();

    void watch(K key, Consumer<Use> action) {
      wanted.computeIfAbsent(key, unused -> new ArrayList<>()).add(action);
      for (Use use : uses.getOrDefault(key, List.of())) {
        later(() -> action.accept(use));
      }
    }

    void file(K key, Use use) {
      uses.computeIfAbsent(key, unused -> new ArrayList<>()).add(use);
      for (Consumer<Use> action : wanted.getOrDefault(key, List.of())) {
        later(() -> action.accept(use));
      }
    }
  }
}
