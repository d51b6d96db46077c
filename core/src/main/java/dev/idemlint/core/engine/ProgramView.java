package dev.idemlint.core.engine;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Choice;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.machine.Context;
import dev.idemlint.core.machine.Globals;
import dev.idemlint.core.machine.Invoker;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Surroundings;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.FieldUrls;
import dev.idemlint.core.program.Hierarchy;
import dev.idemlint.core.reach.ReachQueries;
import dev.idemlint.core.summary.Freezer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The program as one version's analysis sees it, with the first values of fields worked out on
 * demand.
 */
final class ProgramView implements Surroundings {
  private record Fields(ClassDef type, boolean statics) {}

  private final Workbench workbench;
  private final Reads reads;
  private final Summariser summariser;

  ProgramView(Workbench workbench, Reads reads, Summariser summariser) {
    this.workbench = workbench;
    this.reads = reads;
    this.summariser = summariser;
  }

  @Override
  public Codebase codebase() {
    return reads.codebase();
  }

  @Override
  public Globals globals() {
    return workbench.globals();
  }

  @Override
  public Set<String> changesBy(MethodDef method) {
    return workbench.changes().by(method, reads);
  }

  @Override
  public boolean isRelevant(Hierarchy.Field field) {
    return reads.reach().isRelevant(field);
  }

  @Override
  public boolean leadsToSend(Value value, ClassDef from) {
    ReachQueries reach = reads.reach();
    String text = Constant.text(value);
    if (text != null || !(value instanceof Node node)) {
      return text != null && reach.isName(text);
    }
    if (node.detail() instanceof Detail.Lambda lambda && reach.isRelevant(lambda.code().method())) {
      return true;
    }
    ClassDef type =
        node.origin() == Origin.OBJECT ? codebase().hierarchy().find(node.type(), from) : null;
    return node.is(Mark.LEADS_TO_SEND)
        || node.origin() == Origin.PUBLISHER
        || node.detail() instanceof Detail.Retrying
        || (node.origin() == Origin.KEY && KeyKind.of(node) != KeyKind.BODY)
        || (node.origin() == Origin.DERIVED
            && !node.is(Mark.SNAPSHOT)
            && node.parts().stream()
                .anyMatch(
                    part ->
                        (part instanceof Constant || (part instanceof Node it && it.isInput()))
                            && leadsToSend(part, from)))
        || (type != null
            && ((reach.hasRelevantMethod(type)
                    && (type.is(Modifier.LOCAL) || codebase().callbacks().of(type) != null))
                || !reach.listeners(codebase().hierarchy().names(type)).isEmpty()));
  }

  @Override
  public @Nullable Value initialValue(Node holder, Hierarchy.Field field) {
    Codebase codebase = codebase();
    FieldDef definition = field.definition();
    Value given =
        fromContainer(
            codebase.fieldUrls().configured(field),
            definition.annotations(),
            field.owner(),
            definition.type());
    if (given != null) {
      return given;
    }
    boolean isFinal = definition.modifiers().contains(Modifier.FINAL);
    boolean injected =
        codebase.annotations().haveRole(definition.annotations(), field.owner(), Role.INJECTED);
    boolean keepsValue =
        isFinal
            || codebase.fieldWrites().laterWrites(field) == 0
            || codebase.fieldUrls().hasDefault(field);
    Value value = !injected && keepsValue ? filled(holder, field).get(definition.name()) : null;
    if (value == null
        || (value instanceof Node node
            && node.origin() == Origin.COMPONENT
            && !node.isProperty()
            && !node.is(Mark.ENUM_CONSTANT))) {
      // A constructor may ask for one implementation, and keep it as its interface.
      Value bean = bean(field);
      return bean == null && value != null && isImplementation(value.type(), field) ? value : bean;
    }
    // A field that is not private can be set from code that was never parsed. A URL that is
    // replaced there still leads to the same operation.
    boolean open = !isFinal && !definition.modifiers().contains(Modifier.PRIVATE);
    return Constant.isNull(value)
            || (open && value instanceof Constant && !FieldUrls.isUrl(Constant.text(value)))
        ? null
        : value;
  }

  private boolean isImplementation(String type, Hierarchy.Field field) {
    return !type.equals(field.definition().type())
        && codebase().hierarchy().find(type, field.owner()) != null;
  }

  private Map<String, Value> filled(Node holder, Hierarchy.Field field) {
    Hierarchy hierarchy = codebase().hierarchy();
    boolean statics = field.definition().modifiers().contains(Modifier.STATIC);
    ClassDef actual = statics ? null : hierarchy.find(holder.type(), field.owner());
    ClassDef type =
        actual != null && hierarchy.ancestors(actual).contains(field.owner())
            ? actual
            : field.owner();
    List<MethodDef> initialisers =
        hierarchy.declared(type, statics ? MethodDef.STATIC_INITIALISER : MethodDef.CONSTRUCTOR);
    if (initialisers.isEmpty()) {
      return Map.of();
    }
    Context.Mode mode =
        statics || codebase().annotations().isSingleton(type)
            ? Context.Mode.APPLICATION_SET_UP
            : Context.Mode.OBJECT_SET_UP;
    return summariser.initial(
        new Fields(type, statics),
        initialisers.get(0),
        mode,
        (machine, invoker) -> {
          Map<String, Value> values = new HashMap<>();
          initialisers.forEach(initialiser -> fill(machine, invoker, type, initialiser, values));
          return values;
        });
  }

  private void fill(
      Machine machine,
      Invoker invoker,
      ClassDef type,
      MethodDef initialiser,
      Map<String, Value> values) {
    AnnotationIndex annotations = machine.codebase().annotations();
    boolean statics = initialiser.is(Modifier.STATIC);
    machine.setState(State.START);
    Node object =
        statics
            ? globals().statics(type.name())
            : machine.memory().allocate(Node.of(Origin.OBJECT, type.name()));
    if (!statics) {
      annotations
          .fields(type, Role.INJECTED)
          .forEach(
              it ->
                  machine
                      .memory()
                      .write(
                          object,
                          Slot.field(it.name()),
                          given(it.annotations(), type, it.type(), it.name())));
    }
    invoker.run(initialiser, object, given(initialiser));
    if (!statics) {
      annotations
          .methods(type, Role.POST_CONSTRUCT)
          .forEach(callback -> invoker.run(callback, object, List.of()));
    }
    Freezer freezer = new Freezer(machine);
    freezer.replace(object, statics ? object : globals().component(type));
    machine
        .memory()
        .written(object)
        .forEach(
            (slot, value) -> {
              if (slot.kind() == Slot.Kind.FIELD) {
                values.merge(
                    slot.name(),
                    freezer.freeze(value, machine.codebase().hierarchy().field(type, slot.name())),
                    Choice::of);
              }
            });
  }

  /** The object that a container injects, if it is one that a relevant factory method makes. */
  private @Nullable Value bean(Hierarchy.Field field) {
    MethodDef factory = reads.reach().factoryFor(field);
    Value made =
        factory == null
            ? null
            : summariser
                .initial(
                    factory,
                    factory,
                    Context.Mode.APPLICATION_SET_UP,
                    (machine, invoker) -> {
                      Value bean = invoker.run(factory, null, given(factory));
                      return Map.of("", new Freezer(machine).freeze(bean, null));
                    })
                .get("");
    return made instanceof Constant ? null : made;
  }

  private List<Value> given(MethodDef method) {
    return method.parameters().stream()
        .map(it -> given(it.annotations(), method.owner(), it.type(), it.name()))
        .toList();
  }

  private Value given(List<Annotation> annotations, ClassDef owner, String type, String name) {
    String setting = codebase().fieldUrls().configured(annotations, owner, name);
    Value given = fromContainer(setting, annotations, owner, type);
    return given != null ? given : Node.of(Origin.COMPONENT, type).label(name).at(Point.ALWAYS);
  }

  /** The setting, or else the HTTP client that a container makes for the URL in an annotation. */
  private @Nullable Value fromContainer(
      @Nullable String setting, List<Annotation> annotations, ClassDef owner, String type) {
    if (setting != null) {
      return new Constant(setting);
    }
    String base = codebase().fieldUrls().ofClient(annotations, owner);
    return base == null
        ? null
        : Node.of(Origin.BUILT, type)
            .parts(List.of(new Constant(base)))
            .mark(Mark.LONG_LIVED)
            .mark(Mark.PRESENT)
            .at(Point.ALWAYS);
  }
}
