package dev.idemlint.core.reach;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Operation;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Exit;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.Hierarchy;
import dev.idemlint.core.program.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells whether a method's own code may set a key or make a payment. */
final class Sinks {
  private static final Set<Operation> PUTS =
      Set.of(
          Operation.PUT,
          Operation.PUT_FLUENT,
          Operation.PUT_IF_ABSENT,
          Operation.COMPUTE_IF_ABSENT,
          Operation.COMPUTE,
          Operation.MAP_OF);

  private final Codebase codebase;
  private final Catalogue catalogue;

  private final Map<String, Boolean> judgedTexts = new ConcurrentHashMap<>();
  private @Nullable Set<MethodDef> nearSinks;
  private boolean webhook;

  Sinks(Codebase codebase) {
    this.codebase = codebase;
    this.catalogue = codebase.catalogue();
  }

  /** Whether it calls a key's setter or a payment, or checks a provider's event. */
  boolean holds(Nest.Member member) {
    MethodDef method = member.method();
    if (method.is(Modifier.ABSTRACT)) {
      return textsOfRequest(method).stream()
          .map(text -> text.split("[: ]", -1)[0])
          .anyMatch(catalogue.keyNames()::isKeyHeader);
    }
    if (codebase.takesSignature(method)
        || member.code().stream()
            .anyMatch(instruction -> checksEvent(instruction, method.owner()))) {
      webhook = true;
      return true;
    }
    return member.code().stream()
        .anyMatch(
            instruction ->
                isSink(instruction, method.owner())
                    && !takesAnyRequest(instruction, method.owner()));
  }

  /**
   * Whether it is a client's one method for all operations, or is known only by a name such as
   * {@code execute}.
   */
  private boolean takesAnyRequest(Instruction instruction, ClassDef from) {
    Instruction.Call call = (Instruction.Call) instruction;
    boolean untyped = call.method().owner().equals(Types.UNKNOWN);
    return codebase.mayBeAbout(call, from).stream()
        .filter(entry -> hasSink(List.of(entry)))
        .allMatch(
            entry -> entry.has(Attribute.REQUEST) || (untyped && entry.kind() == Kind.PAYMENT));
  }

  /** Whether it uses the name of a key's header, a payment's URL, or a client that can pay. */
  boolean mayHold(Nest.Member member) {
    MethodDef method = member.method();
    if (method.is(Modifier.ABSTRACT)) {
      return textsOfRequest(method).stream()
          .anyMatch(text -> isName(text) || catalogue.means(Meaning.API_PATH, text));
    }
    Set<Integer> names = new HashSet<>();
    for (Instruction instruction : member.code()) {
      if (isName(instruction)) {
        names.add(instruction.result());
      } else if ((isSink(instruction, method.owner()) && mayBeOfAnSdk(instruction, member))
          || usesName(instruction, names, method.owner())) {
        return true;
      }
    }
    Body body = method.body();
    for (Block block : body == null || names.isEmpty() ? List.<Block>of() : body.blocks()) {
      if (block.exit() instanceof Exit.Return exit && names.contains(exit.value())) {
        return true;
      }
    }
    return false;
  }

  /** A bare {@code execute} or {@code request} is no SDK's in code that cannot see the SDK. */
  private boolean mayBeOfAnSdk(Instruction call, Nest.Member member) {
    if (!((Instruction.Call) call).method().owner().equals(Types.UNKNOWN)) {
      return true;
    }
    if (nearSinks == null) {
      nearSinks = Set.copyOf(codebase.program().search(catalogue.clues()));
    }
    Nest.Member outermost = member;
    for (Nest.Member at = member; at != null; at = at.parent()) {
      outermost = at;
    }
    return nearSinks.contains(outermost.method());
  }

  /** The fields in which an initialiser may leave a key, a header's name or a sending function. */
  List<FieldRef> fieldsFilledBy(Nest.Member member, Predicate<Instruction> leadsToSink) {
    Set<Integer> tainted = new HashSet<>();
    List<FieldRef> fields = new ArrayList<>();
    Map<Integer, FieldRef> containers = new HashMap<>();
    for (Instruction instruction : member.code()) {
      if (instruction instanceof Instruction.ReadField read
          && Types.isContainer(read.field().type())) {
        containers.put(read.result(), read.field());
      }
      boolean given = !Collections.disjoint(tainted, instruction.operands());
      if (instruction instanceof Instruction.WriteField write) {
        if (tainted.contains(write.value())) {
          fields.add(write.field());
        }
      } else if (given
          || isName(instruction)
          || isSink(instruction, member.method().owner())
          || leadsToSink.test(instruction)) {
        tainted.add(instruction.result());
        if (instruction instanceof Instruction.Call call
            && call.receiver() > (member.method().is(Modifier.STATIC) ? -1 : 0)) {
          tainted.add(call.receiver());
          if (given && containers.containsKey(call.receiver())) {
            fields.add(containers.get(call.receiver()));
          }
        }
      }
    }
    return fields;
  }

  boolean hasSeenWebhook() {
    return webhook;
  }

  private boolean checksEvent(Instruction instruction, ClassDef from) {
    if (instruction instanceof Instruction.Load load) {
      return load.value() instanceof ClassLiteral literal
          ? codebase.isWebhookEvent(literal.type())
          : load.value() instanceof String text && catalogue.vocabulary().signsEvents(text);
    }
    return instruction instanceof Instruction.Call call
        && !call.method().owner().equals(Types.UNKNOWN)
        && codebase.mayBeAbout(call, from).stream().anyMatch(entry -> entry.kind() == Kind.WEBHOOK);
  }

  boolean namesKey(MethodDef method) {
    return codeOf(method).stream().anyMatch(this::isName);
  }

  /** Its helpers count too, and so do the callbacks that it makes. */
  boolean namesKeyTwice(MethodDef method) {
    List<MethodDef> methods = new ArrayList<>(List.of(method));
    Set<MethodDef> seen = new HashSet<>(methods);
    int names = 0;
    for (int i = 0; i < methods.size() && names < 2; i++) {
      for (Instruction instruction : codeOf(methods.get(i))) {
        names += isName(instruction) ? 1 : 0;
        for (MethodDef next : entered(instruction, methods.get(i).owner())) {
          if (seen.add(next)) {
            methods.add(next);
          }
        }
      }
    }
    return names > 1;
  }

  /** A helper that is given nothing cannot look at the request. */
  private List<MethodDef> entered(Instruction instruction, ClassDef from) {
    if (instruction instanceof Instruction.New creation) {
      ClassDef type = codebase.hierarchy().find(creation.type(), from);
      MethodDef callback =
          type == null || type.is(Modifier.LOCAL) ? null : codebase.callbacks().of(type);
      return callback == null ? List.of() : List.of(callback);
    }
    return instruction instanceof Instruction.Call call && !call.arguments().isEmpty()
        ? codebase.hierarchy().overrides().targets(call, from)
        : List.of();
  }

  private List<Instruction> codeOf(MethodDef method) {
    List<Instruction> code = new ArrayList<>();
    new Nest(codebase, method).members().forEach(member -> code.addAll(member.code()));
    return code;
  }

  private boolean isName(Instruction instruction) {
    if (instruction instanceof Instruction.Load load && load.value() instanceof String text) {
      return isName(text);
    }
    return instruction instanceof Instruction.ReadField read
        && read.object() == Instruction.NONE
        && catalogue.constant(read.field().owner(), read.field().name()) != null;
  }

  boolean isName(String text) {
    return judgedTexts.computeIfAbsent(text, this::isHeaderOrUrl);
  }

  private boolean isHeaderOrUrl(String text) {
    // Other spellings name columns, attributes and settings far more often than headers.
    return (text.indexOf('-') > 0
            && text.indexOf(' ') < 0
            && catalogue.keyNames().isKeyHeader(text))
        || catalogue.endpoints().isPaymentUrl(text);
  }

  /** Whether a name is given a value, or leaves the method. What is made from a name is one too. */
  private boolean usesName(Instruction instruction, Set<Integer> names, ClassDef from) {
    if (names.isEmpty() || Collections.disjoint(names, instruction.operands())) {
      return false;
    }
    if (instruction instanceof Instruction.WriteField
        || instruction instanceof Instruction.Lambda) {
      return true;
    } else if (instruction instanceof Instruction.WriteElement element) {
      names.add(element.array());
      return false;
    }
    if (instruction instanceof Instruction.Call call) {
      MethodRef method = call.method();
      Hierarchy hierarchy = codebase.hierarchy();
      if (catalogue.means(Meaning.READS, method.name())
          || hierarchy.isAside(method.owner(), from)) {
        return false;
      }
      List<Entry> entries = codebase.mayBeAbout(call, from);
      if (hierarchy.find(method.owner(), from) != null
          || entries.stream().anyMatch(Sinks::takesName)) {
        return true;
      } else if (call.arguments().size() > 1 || !entries.stream().allMatch(Sinks::passesOn)) {
        return false;
      }
    }
    names.add(instruction.result());
    names.remove(Instruction.NONE);
    return false;
  }

  private static boolean takesName(Entry entry) {
    return Set.of(Kind.HEADER, Kind.REQUEST, Kind.SEND).contains(entry.kind())
        || PUTS.contains(entry.choice(Attribute.DOES, Operation.NOTHING));
  }

  private static boolean passesOn(Entry entry) {
    return entry.choice(Attribute.DOES, Operation.NOTHING).family() == Operation.Family.VALUE;
  }

  private boolean isSink(Instruction instruction, ClassDef from) {
    return instruction instanceof Instruction.Call call
        && hasSink(catalogue.aboutName(call.method().name()))
        && hasSink(codebase.mayBeAbout(call, from));
  }

  private static boolean hasSink(List<Entry> entries) {
    for (Entry entry : entries) {
      boolean pays =
          entry.kind() == Kind.PAYMENT
              && (!entry.flag(Attribute.KEY_OPTIONAL) || entry.has(Attribute.KEY));
      if (pays || entry.kind() == Kind.KEY) {
        return true;
      }
    }
    return false;
  }

  /**
   * What the annotations of a declarative client's method, class and beans of headers spell out.
   */
  private List<String> textsOfRequest(MethodDef method) {
    List<Annotation> annotations = new ArrayList<>(codebase.annotations().onMethod(method));
    AnnotationIndex known = codebase.annotations();
    boolean hasVerb = !known.matching(annotations, method.owner(), Kind.REQUEST).isEmpty();
    annotations.addAll(method.owner().annotations());
    for (Parameter parameter : method.parameters()) {
      ClassDef bean =
          known.matching(parameter.annotations(), method.owner(), Kind.HEADER_PARAMETER).isEmpty()
              ? null
              : codebase.hierarchy().find(parameter.type(), method.owner());
      if (bean != null) {
        Property.allOf(bean, codebase.hierarchy())
            .forEach(it -> annotations.addAll(it.annotations()));
      }
    }
    // A fragment may leave the verb out.
    if (!hasVerb && known.matching(annotations, method.owner(), Kind.PROVIDER).isEmpty()) {
      return List.of();
    }
    return annotations.stream()
        .flatMap(it -> AnnotationIndex.texts(it, "value", "name", "path", "url").stream())
        .toList();
  }
}
