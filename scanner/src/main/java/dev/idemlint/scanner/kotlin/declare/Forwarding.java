package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a method does that only hands on to another: one of {@code @JvmOverloads} or
 * {@code @JvmStatic}, or one that {@code by} delegates.
 *
 * @param slots the target's parameters that it has too; the others take their defaults
 * @param through the field that holds the target's object; null for the same object or none
 */
public record Forwarding(
    CallTarget target, List<CallTarget.Slot> slots, @Nullable FieldRef through) {
  static List<KotlinFunction> methodsOf(KotlinClass owner, List<KotlinFunction> declared) {
    List<KotlinFunction> all = new ArrayList<>();
    for (KotlinFunction function : declared) {
      for (List<CallTarget.Slot> slots : overloadsOf(function)) {
        Forwarding shorter = new Forwarding(function.callee(), slots, null);
        all.add(
            KotlinFunction.forwarder(
                owner, function.node(), shorter, function.is(Modifier.STATIC)));
      }
    }
    KotlinClass companion = owner.companion();
    if (companion != null) {
      addStatics(owner, companion, all);
    }
    for (KtNode entry : owner.supertypeEntries()) {
      if (entry.is(KtKind.DELEGATED_SUPER_TYPE_ENTRY)) {
        addDelegated(owner, entry, declared, all);
      }
    }
    return all;
  }

  /** Each leaves out one more of the parameters that have defaults, from the last. */
  private static List<List<CallTarget.Slot>> overloadsOf(KotlinFunction function) {
    List<List<CallTarget.Slot>> all = new ArrayList<>();
    boolean wanted = KotlinAnnotations.has(function.node(), "JvmOverloads");
    if (!wanted && function.form() != KotlinFunction.Form.CONSTRUCTOR) {
      return all;
    }
    List<CallTarget.Slot> slots = new ArrayList<>(function.callee().slots());
    for (int i = slots.size() - 1; i >= 0; i--) {
      if (slots.get(i).defaultValue().exists()) {
        slots.remove(i);
        if (wanted || slots.isEmpty()) {
          all.add(List.copyOf(slots));
        }
      }
    }
    return all;
  }

  private static void addStatics(
      KotlinClass owner, KotlinClass companion, List<KotlinFunction> all) {
    for (KotlinFunction function : companion.members().methods()) {
      if (function.isMarkedStatic()) {
        Forwarding own = function.forwarding();
        CallTarget target = own != null ? own.target : function.callee();
        Forwarding outside =
            new Forwarding(target, function.callee().slots(), companion.instance());
        all.add(KotlinFunction.forwarder(owner, function.node(), outside, true));
      }
    }
  }

  private static void addDelegated(
      KotlinClass owner, KtNode entry, List<KotlinFunction> declared, List<KotlinFunction> all) {
    Set<String> taken = new HashSet<>();
    declared.forEach(
        function -> taken.add(function.name() + "/" + function.callee().inputs().size()));
    FieldRef field = owner.members().delegate(entry);
    for (Members.Ancestor ancestor : owner.file().members().ancestors(JavaType.of(field.type()))) {
      for (CallTarget target : interfaceMethods(ancestor.declaration())) {
        if (!taken.contains(target.name() + "/" + target.inputs().size())) {
          Forwarding delegated = new Forwarding(target, target.slots(), field);
          all.add(KotlinFunction.forwarder(owner, entry, delegated, false));
        }
      }
    }
  }

  private static List<CallTarget> interfaceMethods(@Nullable Declaration type) {
    List<CallTarget> all = new ArrayList<>();
    if (type instanceof KotlinClass kotlin && kotlin.is(Modifier.INTERFACE)) {
      for (KotlinFunction method : kotlin.members().methods()) {
        if (!method.is(Modifier.STATIC)) {
          all.add(method.callee());
        }
      }
    } else if (type != null && type.isOfProject()) {
      new LinkedHashSet<>(type.abstractMethods())
          .forEach(name -> all.addAll(CallTarget.in(type, name)));
    }
    return all;
  }
}
