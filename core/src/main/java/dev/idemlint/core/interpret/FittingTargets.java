package dev.idemlint.core.interpret;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.program.Hierarchy;
import dev.idemlint.core.program.Overrides;
import dev.idemlint.core.reach.NamedBeans;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rules out the implementations that one call cannot run. */
final class FittingTargets {
  private static final int MOST_TARGETS_ASIDE = 16;

  private final Machine machine;
  private final Overrides overrides;

  FittingTargets(Machine machine) {
    this.machine = machine;
    this.overrides = machine.codebase().hierarchy().overrides();
  }

  /**
   * Whether only those that lead to a send are entered. All are, if any may give a key or a flag,
   * or run the payment that it is handed.
   */
  boolean areTooMany(List<MethodDef> targets, MethodDef declared, List<Value> arguments) {
    if (targets.size() <= MOST_TARGETS_ASIDE) {
      return false;
    }
    String result = declared.returnType();
    boolean plain =
        !Types.isMutable(result) && !result.equals(Types.OBJECT) && !result.equals("void");
    return machine.classOf(result) != null
        || !(plain || arguments.stream().anyMatch(machine.holdings()::leadsToSend));
  }

  /** The class of the receiver, or of a message, may rule most of them out. */
  void examine(List<MethodDef> targets, Value receiver, List<Value> arguments) {
    machine.caller().examine(receiver);
    Node.in(receiver).stream()
        .filter(option -> option.is(Mark.CHANGE))
        .forEach(machine.demands()::requireItself);
    if (!arguments.isEmpty() && targets.size() > 1 && overrides.differInFirstParameter(targets)) {
      machine.caller().examine(arguments.get(0));
    }
  }

  /** A field's first value, or a list's elements, may show that it is another implementation. */
  void requireOrigin(Value receiver, boolean hasSent) {
    for (Node option : Node.in(receiver)) {
      Hierarchy.Field field = fieldOfBean(option);
      if (field != null && field.definition().modifiers().contains(Modifier.FINAL)) {
        machine.demands().require(option, Demand.STRUCTURE);
      } else if (hasSent) {
        KnownLists.requireListOf(option, machine.demands());
      }
    }
  }

  private static Hierarchy.@Nullable Field fieldOfBean(Value object) {
    return object instanceof Node node
            && node.origin() == Origin.COMPONENT
            && node.detail() instanceof Detail.Property it
        ? it.field()
        : null;
  }

  List<MethodDef> among(
      List<MethodDef> targets,
      Overrides.Dispatch named,
      MethodRef call,
      Value receiver,
      List<Value> arguments) {
    // A bus has too many handlers to try each, so they are filed by the class of their message.
    ClassDef message =
        targets.size() > 1
                && !arguments.isEmpty()
                && arguments.get(0) instanceof Node it
                && it.origin() == Origin.OBJECT
            ? machine.classOf(it.type())
            : null;
    List<MethodDef> taking = message == null ? targets : overrides.taking(targets, message);
    MethodDef injected = targets.isEmpty() ? null : injectedByName(receiver, named);
    List<MethodDef> fitting =
        taking.stream()
            .filter(it -> injected == null || it.equals(injected))
            .filter(
                it ->
                    it.equals(named.declared())
                        ? isInherited(named)
                        : fitsTypes(it, named.declared(), call, arguments))
            .filter(it -> !isOnlyForTrials(it) || !hasRealImplementation(named))
            .toList();
    return fitting.size() == taking.size() ? taking : fitting;
  }

  /** Of several beans, none of which is preferred, a field gets the one whose name it has. */
  private @Nullable MethodDef injectedByName(Value receiver, Overrides.Dispatch named) {
    Hierarchy.Field field = fieldOfBean(receiver);
    if (field == null
        || !named.declared().is(Modifier.ABSTRACT)
        || machine.codebase().fieldWrites().laterWrites(field) > 0) {
      return null;
    }
    List<ClassDef> beans =
        machine.codebase().hierarchy().descendants(named.type()).stream()
            .filter(machine.codebase().annotations()::isSingleton)
            .toList();
    if (beans.size() < 2
        || beans.stream().anyMatch(this::isPreferred)
        || !NamedBeans.namesFor(field, machine.codebase()).isEmpty()) {
      return null;
    }
    String name = NamedBeans.injectedAs(field, machine.codebase());
    return beans.stream()
        .filter(bean -> NamedBeans.namesOf(bean, machine.codebase()).contains(name))
        .findFirst()
        .map(bean -> overrides.implementation(bean, named.declared()))
        .orElse(null);
  }

  private boolean isPreferred(ClassDef bean) {
    return bean.annotations().stream()
        .anyMatch(
            it -> machine.catalogue().means(Meaning.PREFERRED_BEAN, Types.simpleName(it.type())));
  }

  /** The code of an abstract class never runs if all its subclasses override it. */
  private boolean isInherited(Overrides.Dispatch named) {
    return !named.type().is(Modifier.ABSTRACT)
        || overrides.implementations(named.type(), named.declared()).contains(named.declared());
  }

  /** An implementation of a generic interface says which types it is for. */
  private boolean fitsTypes(
      MethodDef target, MethodDef declared, MethodRef call, List<Value> arguments) {
    for (int i = 0; i < Math.min(arguments.size(), declared.parameters().size()); i++) {
      String taken = target.parameters().get(i).type();
      if (!taken.equals(declared.parameters().get(i).type())
          && areDisjoint(taken, arguments.get(i) instanceof Node it ? it.type() : Types.UNKNOWN)) {
        return false;
      }
    }
    return call.returnType().equals(declared.returnType())
        || !areDisjoint(target.returnType(), call.returnType());
  }

  /** Whether no object is of both types. Of interfaces and libraries' classes that is not known. */
  private boolean areDisjoint(String one, String other) {
    return !one.equals(other)
        && isClosed(one)
        && isClosed(other)
        && !(Types.isNumber(one) && Types.isNumber(other))
        && !machine.supertypes(one).contains(other)
        && !machine.supertypes(other).contains(one);
  }

  private boolean isClosed(String type) {
    ClassDef own = machine.classOf(type);
    return own != null
        ? !own.is(Modifier.INTERFACE)
        : type.equals(Types.STRING) || Types.isNumber(type);
  }

  private boolean isOnlyForTrials(MethodDef target) {
    return machine.codebase().declarations().isOnlyForTrials(target.owner().annotations());
  }

  private boolean hasRealImplementation(Overrides.Dispatch named) {
    return !overrides.implementations(named.type(), named.declared()).stream()
        .allMatch(this::isOnlyForTrials);
  }
}
