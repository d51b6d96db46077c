package dev.idemlint.core.flow;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.graph.Annotations;
import dev.idemlint.core.graph.Hierarchy;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.library.HttpSends;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.machine.Repeater;
import dev.idemlint.core.machine.Slots;
import dev.idemlint.core.reach.ClientProviders;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.KeyKind;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Scope;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Interfaces whose annotated methods are HTTP requests. */
final class DeclaredClients {
  private final Machine machine;
  private final Interpreter interpreter;
  private final Annotations annotations;
  private final Contents contents;

  DeclaredClients(Machine machine, Interpreter interpreter) {
    this.machine = machine;
    this.interpreter = interpreter;
    this.annotations = machine.codebase().annotations();
    this.contents = new Contents(machine);
  }

  /** A server's interface has the same annotations, but an implementation too. */
  boolean isRequest(MethodDef method) {
    ClassDef owner = method.owner();
    if (!method.is(Modifier.ABSTRACT)
        || annotations.matching(method.annotations(), owner, Kind.REQUEST).isEmpty()) {
      return false;
    }
    return annotations.classHas(owner, Role.CLIENT)
        || annotations.haveRole(method.annotations(), owner, Role.CLIENT)
        || machine.codebase().hierarchy().overrides().implementations(owner, method).isEmpty();
  }

  Value send(MethodDef method, Value client, List<Value> arguments) {
    List<Value> all = new ArrayList<>(arguments);
    all.add(0, client);
    return interpreter.scopes().around(method, all, () -> request(method, arguments));
  }

  private Value request(MethodDef method, List<Value> arguments) {
    Memory memory = machine.memory();
    Node draft = memory.allocate(Origin.BUILT, Types.UNKNOWN, "", List.of());
    List<Value> content = new ArrayList<>();
    for (int i = 0; i < arguments.size() && i < method.parameters().size(); i++) {
      if (!addHeader(draft, method, method.parameters().get(i), arguments.get(i))) {

        memory.writeAll(draft, contents.carried(List.of(arguments.get(i))));
        content.add(arguments.get(i));
      }
    }
    for (Annotations.Match provided : providedKeys(method)) {
      memory.write(
          draft,
          Slots.key("provided"),
          machine.node(
              Origin.KEY,
              Types.STRING,
              provided.annotation().type(),
              List.of(machine.unknown(Types.STRING))));
    }
    for (ClientProviders.Provider provider : interpreter.reach().providersOf(method.owner())) {
      MethodDef code = provider.method();
      Value function =
          machine.codebase().makesBean(code)
              ? interpreter.run(code, null, List.of())
              : interpreter.fields().component(code.owner());
      machine.recording().leftToRun().remove(function);
      interpreter.library().providers().add(draft, function, provider.entry(), code.place());
    }
    StringBuilder url = new StringBuilder();
    StringBuilder names = new StringBuilder(method.owner().name());
    List<Annotation> all = new ArrayList<>(method.owner().annotations());
    all.addAll(method.annotations());
    for (Annotation annotation : all) {
      names.append(annotation.attributes());
    }
    String verb = "";
    for (Annotations.Match match : annotations.matching(all, method.owner(), Kind.REQUEST)) {
      Annotation annotation = match.annotation();
      String declared =
          match.entry().has(Attribute.VERB)
              ? Types.simpleName(annotation.type())
              : String.join(" ", Annotations.texts(annotation, "method"));
      for (String path : Annotations.texts(annotation, "value", "path", "url", "uri")) {
        int space = path.indexOf(' ');
        declared = space > 0 ? path.substring(0, space) : declared;
        url.append('/').append(path.substring(space + 1));
      }
      verb = declared.isEmpty() ? verb : HttpSends.verbIn(declared);
    }
    memory.write(draft, Slots.VERB, new Constant(verb));
    memory.write(draft, Slots.URL, new Constant(url.toString()));
    boolean deferred = machine.hasRole(method.returnType(), Role.PUBLISHER);
    return interpreter
        .library()
        .http()
        .dispatch(draft, content, names.toString(), deferred ? method.returnType() : null);
  }

  /** Tells whether the parameter is a header, or a map of them. */
  private boolean addHeader(Node draft, MethodDef method, Parameter parameter, Value argument) {
    for (Annotations.Match match :
        annotations.matching(parameter.annotations(), method.owner(), Kind.HEADER_PARAMETER)) {
      List<String> names = Annotations.texts(match.annotation(), "value", "name");
      if (names.isEmpty()
          && (parameter.type().endsWith("Map") || parameter.type().endsWith("Headers"))) {
        interpreter.library().http().addHeaders(draft, argument);
        return true;
      }
      String name =
          headerName(method, match.annotation(), names.isEmpty() ? parameter.name() : names.get(0));
      if (name != null && machine.catalogue().keyNames().isKeyHeader(name)) {
        contents.setKey(draft, name, argument, KeyKind.OPTION);
      }
      return name != null;
    }
    return false;
  }

  /** A template's parameter is a header only where a line such as {@code Name: {key}} uses it. */
  private @Nullable String headerName(MethodDef method, Annotation annotation, String name) {
    if (Types.simpleName(annotation.type()).contains("Header")) {
      return name;
    }
    List<Annotation> all = new ArrayList<>(method.annotations());
    all.addAll(method.owner().annotations());
    for (Annotations.Match match :
        annotations.matching(all, method.owner(), Kind.HEADER_PARAMETER)) {
      for (String line : Annotations.texts(match.annotation(), "value")) {
        if (line.contains("{" + name + "}") && line.indexOf(':') > 0) {
          return line.substring(0, line.indexOf(':'));
        }
      }
    }
    return null;
  }

  private List<Annotations.Match> providedKeys(MethodDef method) {
    List<Annotations.Match> found = new ArrayList<>();
    for (List<Annotation> level : List.of(method.annotations(), method.owner().annotations())) {
      for (Annotations.Match match :
          found.isEmpty()
              ? annotations.matching(level, method.owner(), Kind.PROVIDER)
              : List.<Annotations.Match>of()) {
        if (match.entry().has(Attribute.METHOD_ATTRIBUTE)
            && Annotations.texts(match.annotation(), "name").stream()
                .anyMatch(machine.catalogue().keyNames()::isKeyHeader)) {
          found.add(match);
        }
      }
    }
    return found;
  }

  /** Runs the methods that compute a request's key, as the client would. */
  void runProviders(MethodDef request) {
    if (machine.codebase().declarations().isRead(request)) {
      return;
    }

    for (Annotations.Match match : providedKeys(request)) {
      Annotation annotation = match.annotation();
      machine.moveTo(machine.frame(), annotation.place());
      for (String value :
          Annotations.texts(annotation, match.entry().text(Attribute.METHOD_ATTRIBUTE))) {
        MethodDef provider = provider(request.owner(), value);
        if (provider != null) {
          Scope scope =
              interpreter
                  .library()
                  .providers()
                  .open(
                      match.entry(),
                      "`@" + Types.simpleName(annotation.type()) + "`",
                      annotation.place());
          scope.setBody(provider);
          new Repeater(machine)
              .pass(scope, 1, () -> provide(interpreter.run(provider, null, List.of())));
        } else if (!value.contains("{")) {
          provide(new Constant(value));
        }
      }
    }
  }

  private Value provide(Value key) {
    contents.setKey(Constant.NULL, "header", key, KeyKind.OPTION);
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
    for (ClassDef ancestor : owner == null ? List.<ClassDef>of() : hierarchy.ancestors(owner)) {
      for (MethodDef method : hierarchy.declared(ancestor, name.substring(dot + 1))) {
        return method;
      }
    }
    return null;
  }
}
