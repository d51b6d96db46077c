package dev.idemlint.core.reach;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Accessors;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.Hierarchy;
import dev.idemlint.core.program.Overrides;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Follows objects that have a key as a property or an entry, to see whether they reach an HTTP
 * client. Most never do: they are commands, rows and events, and their callers need not be read.
 */
final class BodyKeys {

  private record Handover(MethodDef method, Set<Integer> parameters) {}

  private final Codebase codebase;
  private final Uses uses;
  private final Consumer<Nest.Member> sender;
  private final Map<MethodDef, Set<Instruction>> sources = new HashMap<>();
  private final Set<MethodDef> makers = new HashSet<>();
  private final Map<Handover, Boolean> handovers = new HashMap<>();
  private final List<Handover> denied = new ArrayList<>();
  private final Set<MethodDef> conduits = new LinkedHashSet<>();

  /** The sender is told of each method that makes such an object and hands it to a client. */
  BodyKeys(Codebase codebase, Uses uses, Consumer<Nest.Member> sender) {
    this.codebase = codebase;
    this.uses = uses;
    this.sender = sender;
  }

  /** The methods that make such an object or pass it on, which a run must enter. */
  Set<MethodDef> conduits() {
    return conduits;
  }

  void visit(Nest.Member member) {
    ClassDef from = member.method().owner();
    // The search does not see fields' annotations, and reading them pays only beside a send.
    boolean sending =
        member.code().stream()
            .anyMatch(it -> it instanceof Instruction.Call call && sends(call, from));
    for (Instruction instruction : member.code()) {
      if (setsKey(instruction, from) || (sending && makesRenamedKey(instruction, from))) {
        add(member, instruction, 0);
      }
    }
  }

  private boolean makesRenamedKey(Instruction instruction, ClassDef from) {
    ClassDef type =
        instruction instanceof Instruction.New creation
            ? codebase.hierarchy().find(creation.type(), from)
            : null;
    return type != null && codebase.renamesToKey(type);
  }

  /** The level counts the methods that have given the object back so far. */
  private void add(Nest.Member member, Instruction source, int level) {
    MethodDef method = member.method();
    Set<Instruction> known =
        sources.computeIfAbsent(
            method, unused -> Collections.newSetFromMap(new IdentityHashMap<>(2)));
    if (!known.add(source)) {
      return;
    }
    Set<Integer> holders = new HashSet<>();
    if (reachesClient(method, known, holders)) {
      sender.accept(member);
    } else if (givesBack(member, holders, level) && makers.add(method)) {
      conduits.add(method);
      if (!onlyCopiesKey(member)) {
        uses.findCallers(method, use -> add(use.member(), use.instruction(), level + 1));
      }
      Nest.Member parent = member.parent();
      for (Instruction instruction : parent == null ? List.<Instruction>of() : parent.code()) {
        if (parent != null
            && instruction instanceof Instruction.Lambda lambda
            && lambda.body().equals(method)) {
          add(parent, instruction, level);
        }
      }
    }
  }

  /** A builder's {@code build} has a key only from the builder's setter, or from a default. */
  private boolean onlyCopiesKey(Nest.Member member) {
    String name = member.method().name();
    if (!is(Meaning.BUILDER, member.method().owner().name()) || !is(Meaning.BUILDS, name)) {
      return is(Meaning.REBUILDS, name);
    }
    return member.code().stream()
        .noneMatch(
            instruction ->
                instruction instanceof Instruction.Call call
                    && codebase
                        .catalogue()
                        .keyNames()
                        .isBodyKey(call.method().name().replace("$default$", "")));
  }

  private boolean setsKey(Instruction instruction, ClassDef from) {
    Catalogue catalogue = codebase.catalogue();
    if (instruction instanceof Instruction.Load load && load.value() instanceof String text) {
      return (text.indexOf('-') < 0
              && text.toLowerCase(Locale.ROOT).endsWith("key")
              && catalogue.keyNames().isKeyHeader(text))
          || catalogue.keyNames().isBodyKey(text)
          || (text.indexOf('"') >= 0 && catalogue.keyNames().bodyKeyIn(text) >= 0);
    } else if (instruction instanceof Instruction.WriteField write
        && catalogue.keyNames().isBodyKey(write.field().name())) {
      ClassDef owner = codebase.hierarchy().find(write.field().owner(), from);
      return owner != null
          && write.object() != Instruction.NONE
          && mayBeBody(owner)
          && !isDescribed(owner.name(), write.field().name());
    }
    return instruction instanceof Instruction.Call call
        && call.arguments().size() == 1
        && catalogue.keyNames().isBodyKey(Accessors.property(call.method().name()))
        && codebase.hierarchy().find(call.method().owner(), from) == null;
  }

  /** An SDK's own source, whose key setters the catalogue lists. */
  private boolean isDescribed(String type, String property) {
    return codebase.catalogue().isLibrary(type)
        && codebase.aboutCall(type, property, 1).stream()
            .anyMatch(entry -> entry.kind() == Kind.KEY);
  }

  private boolean is(Meaning meaning, String name) {
    return codebase.catalogue().means(meaning, name);
  }

  private boolean mayBeBody(ClassDef type) {
    int cut = type.name().lastIndexOf('$');
    ClassDef outer =
        cut > 0 && is(Meaning.BUILDER, type.name())
            ? codebase.hierarchy().find(type.name().substring(0, cut), type)
            : null;
    return !codebase.hierarchy().hasRole(type.name(), type, Role.EXCEPTION)
        && !codebase.annotations().classHas(outer != null ? outer : type, Role.ENTITY);
  }

  /** Whether the method returns the object, or has it as its receiver or a parameter. */
  private static boolean givesBack(Nest.Member member, Set<Integer> holders, int level) {
    MethodDef method = member.method();
    for (Instruction instruction : member.code()) {
      int given = method.parameters().size() + (method.is(Modifier.STATIC) ? 0 : 1);
      int changed =
          instruction instanceof Instruction.WriteField write
              ? write.object()
              : instruction instanceof Instruction.Call call ? call.receiver() : Instruction.NONE;
      if (changed >= 0
          && changed < given
          && (changed > 0
              || level == 0
              || method.is(Modifier.STATIC)
              || method.name().equals(MethodDef.CONSTRUCTOR))
          && holders.contains(changed)) {
        return true;
      }
    }
    for (Block block : Objects.requireNonNull(method.body()).blocks()) {
      if (block.exit() instanceof Exit.Return exit
          && holders.contains(exit.value())
          && !method.returnType().equals("boolean")) {
        return true;
      }
    }
    return false;
  }

  /** Spreads the holders through the method, in the order of its code. */
  private boolean reachesClient(MethodDef method, Set<Instruction> starts, Set<Integer> holders) {
    // What is put in an object through one variable is there for those it was copied from too.
    Map<Integer, Integer> copiedFrom = new HashMap<>();
    for (Instruction instruction : method.instructions()) {
      copiedFrom.remove(instruction.result());
      if (instruction instanceof Instruction.Copy copy) {
        copiedFrom.put(copy.result(), copy.source());
      }
      boolean starting = starts.contains(instruction);
      if (!starting && Collections.disjoint(holders, instruction.operands())) {
        continue;
      }
      if (instruction instanceof Instruction.Call call) {
        if (follow(call, starting, method, holders)) {
          return true;
        }
      } else if (instruction instanceof Instruction.Lambda lambda && !starting) {
        if (handsOver(lambda.body(), positions(lambda.operands(), holders))) {
          return true;
        }
      } else if (instruction instanceof Instruction.WriteField write) {
        holders.add(
            starting || holders.contains(write.value()) ? write.object() : Instruction.NONE);
      } else if (instruction instanceof Instruction.WriteElement write) {
        holders.add(write.array());
      } else if (!(instruction instanceof Instruction.ReadField read)
          || !isPlain(read.field().type())) {
        holders.add(instruction.result());
      }
      holders.remove(Instruction.NONE);
      for (int operand : instruction.operands()) {
        Integer alias = holders.contains(operand) ? copiedFrom.get(operand) : null;
        while (alias != null && holders.add(alias)) {
          alias = copiedFrom.get(alias);
        }
      }
    }
    return false;
  }

  private boolean follow(
      Instruction.Call call, boolean starting, MethodDef caller, Set<Integer> holders) {
    Hierarchy hierarchy = codebase.hierarchy();
    MethodRef named = call.method();
    Overrides.Dispatch dispatch = hierarchy.overrides().named(named, caller.owner());

    boolean given = !Collections.disjoint(holders, call.arguments());
    boolean onSelf =
        call.receiver() == 0
            && !caller.is(Modifier.STATIC)
            && !named.name().equals(MethodDef.CONSTRUCTOR);
    if (hierarchy.isAside(named.owner(), caller.owner())) {
      return false;
    }
    if (dispatch == null) {
      if (sends(call, caller.owner())) {
        return true;
      }
      if (starting || !is(Meaning.READS, named.name())) {
        holders.addAll(List.of(call.result(), onSelf ? Instruction.NONE : call.receiver()));
      }
      return false;
    }
    ClassDef type = dispatch.type();
    MethodDef declared = dispatch.declared();
    if (given
        && declared.is(Modifier.ABSTRACT)
        && !codebase.annotations().matching(declared.annotations(), type, Kind.REQUEST).isEmpty()) {
      return true;
    }
    if (starting) {
      // A maker gives the object back, or has put the key in its receiver or an argument.
      boolean returns = !declared.returnType().equals(Types.VOID);
      holders.addAll(List.of(call.result(), onSelf ? Instruction.NONE : call.receiver()));
      holders.addAll(
          (returns || (call.arguments().size() == 1 && !onSelf)) ? List.of() : call.arguments());
      return false;
    }
    List<MethodDef> targets =
        call.exact() || !declared.is(Modifier.ABSTRACT)
            ? List.of(declared)
            : hierarchy.overrides().implementations(type, declared);
    boolean wraps =
        named.name().equals(MethodDef.CONSTRUCTOR) || is(Meaning.BUILDER, named.owner());
    if (wraps
        || (given && declared.is(Modifier.STATIC))
        || (given && declared.returnType().equals(Types.STRING))) {
      holders.addAll(List.of(call.result(), wraps ? call.receiver() : Instruction.NONE));
      conduits.addAll(targets);
    }
    for (MethodDef target : given ? targets : List.<MethodDef>of()) {
      if (handsOver(target, positions(call.operands(), holders))) {
        return true;
      }
    }
    return false;
  }

  private boolean sends(Instruction.Call call, ClassDef from) {
    MethodRef named = call.method();
    for (Entry entry : codebase.mayBeAbout(call, from)) {
      boolean common = is(Meaning.COMMON_METHOD, named.name());
      if ((entry.kind() == Kind.SEND && !(common && named.owner().equals(Types.UNKNOWN)))
          || (entry.kind() == Kind.HEADER && is(Meaning.ABOUT_HEADER, named.name()))) {
        return true;
      }
    }
    return false;
  }

  private boolean handsOver(MethodDef callee, Set<Integer> parameters) {
    Handover handover = new Handover(callee, parameters);
    Boolean known = handovers.putIfAbsent(handover, false);
    if (known != null) {
      return known;
    }
    int mark = denied.size();
    denied.add(handover);
    boolean reaches = reachesClient(callee, Set.of(), new HashSet<>(parameters));
    if (reaches) {
      // What was denied meanwhile may have been so only because it calls this method back.
      List<Handover> doubtful = denied.subList(mark, denied.size());
      doubtful.forEach(handovers::remove);
      doubtful.clear();
      handovers.put(handover, true);
      conduits.add(callee);
    }
    return reaches;
  }

  private static Set<Integer> positions(List<Integer> operands, Set<Integer> holders) {
    Set<Integer> positions = new HashSet<>();
    for (int i = 0; i < operands.size(); i++) {
      if (holders.contains(operands.get(i))) {
        positions.add(i);
      }
    }
    return positions;
  }

  private static boolean isPlain(String type) {
    return type.startsWith("java.lang.") || (type.indexOf('.') < 0 && Types.isResolved(type));
  }
}
