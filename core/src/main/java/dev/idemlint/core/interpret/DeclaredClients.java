package dev.idemlint.core.interpret;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.HttpCaller;
import dev.idemlint.core.domain.KeyKind;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Demand;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.models.HttpSends;
import dev.idemlint.core.models.Library;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.DeclaredRequest;
import dev.idemlint.core.program.Hierarchy;
import dev.idemlint.core.program.Property;
import dev.idemlint.core.reach.ClientProviders;
import dev.idemlint.core.reach.ReachQueries;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Interfaces whose annotated methods are HTTP requests. */
final class DeclaredClients {
  /** What stands for a header's name where its setting or its constant is not in sight. */
  private static final Pattern UNSEEN_NAME = Pattern.compile(".*\\$\\{.*|[A-Z_]+");

  private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<=[a-z])(?=[A-Z])");

  private final Machine machine;
  private final ReachQueries reach;
  private final Library library;
  private final DeclaredScopes scopes;
  private final Entering entering;
  private final AnnotationIndex annotations;

  DeclaredClients(
      Machine machine,
      ReachQueries reach,
      Library library,
      DeclaredScopes scopes,
      Entering entering) {
    this.machine = machine;
    this.reach = reach;
    this.library = library;
    this.scopes = scopes;
    this.entering = entering;
    this.annotations = machine.codebase().annotations();
  }

  Value send(MethodDef method, Value client, List<Value> arguments) {
    List<Value> all = new ArrayList<>(arguments);
    all.add(0, client);
    return scopes.around(method, all, () -> request(method, client, arguments));
  }

  private Value request(MethodDef method, Value client, List<Value> arguments) {
    Memory memory = machine.memory();
    DeclaredRequest declared = DeclaredRequest.of(machine.codebase(), method);
    Node draft = memory.allocate(Node.of(Origin.BUILT, Types.UNKNOWN).parts(List.of(client)));
    memory.writeAll(draft, machine.contents().carried(List.of(client)));
    Node parameters = memory.allocate(Node.of(Origin.BUILT, Types.UNKNOWN));
    List<Value> content = new ArrayList<>(List.of(parameters));
    for (int i = 0; i < arguments.size() && i < method.parameters().size(); i++) {
      Parameter parameter = method.parameters().get(i);
      if (isUrl(method, parameter)) {
        machine.demands().require(arguments.get(i), Demand.TEXT);
        memory.write(draft, Slot.URL, machine.contents().snapshot(arguments.get(i)));
      } else if (!addHeader(draft, method, parameter, arguments.get(i))) {
        Value rest =
            addHeadersIn(draft, method, parameter.type(), arguments.get(i), new HashSet<>());
        memory.writeAll(draft, machine.contents().carried(List.of(arguments.get(i))));
        String name = DeclaredRequest.fieldName(parameter, machine.catalogue());
        if (name == null) {
          content.add(rest);
        } else {
          memory.write(parameters, Slot.field(name), arguments.get(i));
        }
      }
    }
    for (AnnotationIndex.Match provided : providedKeys(method)) {
      String header = AnnotationIndex.texts(provided.annotation(), "name").get(0);
      memory.write(
          draft,
          Slot.key("provided"),
          Node.of(Origin.KEY, Types.STRING)
              .label(header)
              .parts(List.of(machine.unknown(Types.STRING)))
              .detail(new Detail.Key(KeyKind.OPTION, machine.site(), true, false))
              .at(machine.now()));
    }
    for (ClientProviders.Provider provider : reach.providersOf(clientOf(method))) {
      MethodDef code = provider.method();
      Value function =
          machine.codebase().makesBean(code)
              ? entering.run(Code.of(code), null, List.of())
              : entering.component(code.owner());
      library.interceptors().add(draft, function, provider.entry(), code.place());
    }
    if (namesUnseenClass(clientOf(method))) {
      machine.contents().hideHeaders(draft);
    }
    if (declared.resends()) {
      String name = "`" + Types.simpleName(clientOf(method).name()) + "`'s own retryer";
      memory.write(draft, Slot.RESENDS, HttpSends.resends(machine, name, clientOf(method).place()));
    }
    memory.write(draft, Slot.VERB, new Constant(declared.verb()));
    if (!declared.url().isEmpty()) {
      library.http().addToUrl(draft, declared.url());
    }
    HttpCaller caller =
        new HttpCaller(
            declared.clientNames(), List.of(method.name(), machine.code().member().name()));
    return library
        .http()
        .dispatch(
            draft,
            content,
            caller,
            machine.hasRole(method.returnType(), Role.PUBLISHER) ? method.returnType() : null);
  }

  /** A client's configuration or filter that is not in sight may give its requests a key. */
  private boolean namesUnseenClass(ClassDef client) {
    return client.annotations().stream()
        .flatMap(it -> AnnotationIndex.classes(it, List.copyOf(it.attributes().keySet())).stream())
        .anyMatch(
            type ->
                machine.codebase().hierarchy().find(type, client) == null
                    && !machine.catalogue().isLibrary(type));
  }

  /** Whether the caller says by this parameter where the request goes. */
  private boolean isUrl(MethodDef method, Parameter parameter) {
    return parameter.annotations().isEmpty()
        ? parameter.type().equals(URI.class.getName())
        : annotations.matching(parameter.annotations(), method.owner(), Kind.REQUEST).stream()
            .anyMatch(match -> match.entry().flag(Attribute.BASE));
  }

  /**
   * The properties of a bean that stands for several parameters may be headers, or such beans.
   * Gives the bean without its headers.
   */
  private Value addHeadersIn(
      Node draft, MethodDef method, String declared, Value bean, Set<ClassDef> around) {
    Hierarchy hierarchy = machine.codebase().hierarchy();
    ClassDef type = machine.classOf(declared);
    if (type == null || !around.add(type)) {
      return bean;
    }
    Map<Slot, Value> taken = new LinkedHashMap<>();
    for (Property property : Property.allOf(type, hierarchy)) {
      if (annotations.matching(property.annotations(), type, Kind.HEADER_PARAMETER).isEmpty()) {
        continue;
      }
      machine.demands().require(bean, Demand.STRUCTURE);
      Hierarchy.Field field = hierarchy.field(type, property.name());
      MethodDef getter = property.getter();
      Value value;
      String held;
      if (getter != null && !getter.is(Modifier.ABSTRACT)) {
        held = getter.returnType();
        value = entering.run(Code.of(getter), bean, List.of());
      } else {
        held = field == null ? Types.UNKNOWN : field.definition().type();
        value = machine.memory().read(bean, Slot.field(property.name()), held);
      }
      boolean header =
          addHeader(
              draft, method, new Parameter(property.name(), held, property.annotations()), value);
      taken.put(
          Slot.field(property.name()),
          header ? Constant.NULL : addHeadersIn(draft, method, held, value, around));
    }
    return taken.isEmpty() ? bean : machine.contents().snapshotWith(bean, taken);
  }

  /** Tells whether the parameter is a header, or a map of them. */
  private boolean addHeader(Node draft, MethodDef method, Parameter parameter, Value argument) {
    for (AnnotationIndex.Match match :
        annotations.matching(parameter.annotations(), method.owner(), Kind.HEADER_PARAMETER)) {
      if (match.entry().flag(Attribute.MANY)) {
        return false;
      }
      List<String> names = AnnotationIndex.texts(match.annotation(), "value", "name");
      if (names.isEmpty()
          && (machine.hasRole(parameter.type(), Role.MAP)
              || machine.catalogue().means(Meaning.HEADERS, parameter.type()))) {
        library.http().addHeaders(draft, argument);
        return true;
      }
      String own =
          match.entry().flag(Attribute.HYPHENATES)
              ? BETWEEN_WORDS.matcher(parameter.name()).replaceAll("-")
              : parameter.name();
      String written = names.isEmpty() ? own : names.get(0);
      if (!machine
          .catalogue()
          .means(Meaning.ABOUT_HEADER, Types.simpleName(match.annotation().type()))) {
        return addHeader(
            draft, headerFilledBy(written, method, Kind.HEADER_PARAMETER, "value"), argument);
      }
      String name = DeclaredRequest.resolved(machine.codebase(), method.owner(), written);
      // With no name, it may be a bean of headers.
      if (names.isEmpty()
          ? Types.isMutable(parameter.type()) || own.isEmpty()
          : UNSEEN_NAME.matcher(name).matches()
              && !machine.catalogue().means(Meaning.STANDARD_HEADER, name)) {
        machine.contents().hideHeaders(draft);
      }
      return addHeader(draft, name, argument);
    }
    String variable = DeclaredRequest.fieldName(parameter, machine.catalogue());
    return variable != null
        && addHeader(draft, headerFilledBy(variable, method, Kind.REQUEST, "headers"), argument);
  }

  private boolean addHeader(Node draft, @Nullable String name, Value value) {
    if (name != null && machine.catalogue().keyNames().isKeyHeader(name)) {
      machine.contents().setKey(draft, name, value, KeyKind.HEADER);
    } else if (name != null) {
      library.http().addReference(draft, name, value);
    }
    return name != null;
  }

  /** A template's variable is a header where a line such as {@code Name: {key}} uses it. */
  private @Nullable String headerFilledBy(
      String variable, MethodDef method, Kind kind, String attribute) {
    List<Annotation> all = new ArrayList<>(method.annotations());
    all.addAll(method.owner().annotations());
    for (AnnotationIndex.Match match : annotations.matching(all, method.owner(), kind)) {
      for (String line : AnnotationIndex.texts(match.annotation(), attribute)) {
        String[] sides = line.split("[:=]", 2);
        if (sides.length == 2 && sides[1].contains("{" + variable + "}")) {
          return sides[0];
        }
      }
    }
    return null;
  }

  /** The annotations that compute a key. Those on the method replace those on its interface. */
  private List<AnnotationIndex.Match> providedKeys(MethodDef method) {
    List<AnnotationIndex.Match> own = providedKeys(method.annotations(), method.owner());
    if (own.isEmpty()) {
      own = providedKeys(method.owner().annotations(), method.owner());
    }
    return own.isEmpty() ? providedKeys(clientOf(method).annotations(), method.owner()) : own;
  }

  private ClassDef clientOf(MethodDef request) {
    return machine.codebase().declarations().clientOf(request);
  }

  private List<AnnotationIndex.Match> providedKeys(List<Annotation> level, ClassDef client) {
    return annotations.matching(level, client, Kind.PROVIDER).stream()
        .filter(
            match ->
                match.entry().has(Attribute.METHOD_ATTRIBUTE)
                    && AnnotationIndex.texts(match.annotation(), "name").stream()
                        .anyMatch(machine.catalogue().keyNames()::isKeyHeader))
        .toList();
  }

  /** Runs the methods that compute a request's key, as the client would. */
  void runProviders(MethodDef request) {
    if (machine.codebase().declarations().isRead(request)) {
      return;
    }
    for (AnnotationIndex.Match match : providedKeys(request)) {
      Annotation annotation = match.annotation();
      machine.moveTo(annotation.place());
      for (String value :
          AnnotationIndex.texts(annotation, match.entry().text(Attribute.METHOD_ATTRIBUTE))) {
        MethodDef provider = provider(clientOf(request), value);
        if (provider != null || !value.contains("{")) {
          Scope scope =
              library
                  .interceptors()
                  .open(
                      match.entry(),
                      "`@" + Types.simpleName(annotation.type()) + "`",
                      annotation.place(),
                      false);
          machine
              .repeater()
              .pass(
                  scope,
                  1,
                  () ->
                      provide(
                          provider == null
                              ? new Constant(value)
                              : entering.runAsCallback(provider, null, List.of())));
        }
      }
    }
  }

  private Value provide(Value key) {
    machine.contents().setKey(Constant.NULL, "header", key, KeyKind.HEADER);
    return key;
  }

  private @Nullable MethodDef provider(ClassDef client, String reference) {
    int open = reference.indexOf('{');
    int close = reference.indexOf('}');
    if (open < 0 || close < open || reference.startsWith("$")) {
      return null;
    }
    String name = reference.substring(open + 1, close);
    int dot = name.lastIndexOf('.');
    Hierarchy hierarchy = machine.codebase().hierarchy();
    ClassDef owner = dot < 0 ? client : hierarchy.find(name.substring(0, dot), client);
    return owner == null
        ? null
        : hierarchy.ancestors(owner).stream()
            .flatMap(ancestor -> hierarchy.declared(ancestor, name.substring(dot + 1)).stream())
            .findFirst()
            .orElse(null);
  }
}
