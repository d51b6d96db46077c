package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the annotations of a declarative client's method say of its request.
 *
 * @param clientNames the interface's name and its annotations' texts, which may name the provider
 * @param resends whether the client is configured to send a request again by itself
 */
public record DeclaredRequest(String verb, String url, String clientNames, boolean resends) {
  public static final String POST = "POST";
  public static final String PUT = "PUT";
  private static final String GET = "GET";
  private static final String HEAD = "HEAD";
  private static final List<String> VERBS = List.of("DELETE", GET, HEAD, "PATCH", POST, PUT);

  public static DeclaredRequest of(Codebase codebase, MethodDef method) {
    ClassDef client = codebase.declarations().clientOf(method);
    List<Annotation> all = new ArrayList<>(client.annotations());
    if (!client.equals(method.owner())) {
      all.addAll(method.owner().annotations());
    }
    all.addAll(method.annotations());
    StringBuilder url = new StringBuilder(baseUrl(codebase, client));
    StringBuilder names = new StringBuilder(client.name());
    client.annotations().forEach(annotation -> names.append(annotation.attributes()));
    String verb = "";
    for (AnnotationIndex.Match match : codebase.annotations().matching(all, client, Kind.REQUEST)) {
      Annotation annotation = match.annotation();
      String declared =
          match.entry().has(Attribute.VERB)
              ? Types.simpleName(annotation.type())
              : String.join(" ", AnnotationIndex.texts(annotation, "method"));
      for (String path : AnnotationIndex.texts(annotation, "value", "path", "url", "uri")) {
        int space = path.indexOf(' ');
        declared = space > 0 ? path.substring(0, space) : declared;
        url.append(path.contains("://") ? "" : "/")
            .append(resolved(codebase, client, path.substring(space + 1)));
      }
      verb = declared.isEmpty() ? verb : verbIn(declared);
    }
    return new DeclaredRequest(verb, url.toString(), names.toString(), resends(codebase, client));
  }

  public static boolean isVerb(String text) {
    return VERBS.contains(text);
  }

  public static boolean isRead(String verb) {
    return verb.equals(GET) || verb.equals(HEAD);
  }

  /** Whether a request with that verb can be a payment. */
  public static boolean isWrite(String verb) {
    return verb.equals(POST) || verb.equals(PUT);
  }

  /** The HTTP verb in the name of a method, a class or an annotation, or nothing. */
  public static String verbIn(String name) {
    String upper = name.toUpperCase(Locale.ROOT);
    return VERBS.stream().filter(upper::contains).findFirst().orElse("");
  }

  public static String resolved(Codebase codebase, ClassDef client, String text) {
    return text.contains("${")
        ? Objects.requireNonNullElse(codebase.settings().resolve(client, text), text)
        : text;
  }

  private static String baseUrl(Codebase codebase, ClassDef client) {
    String host = Objects.requireNonNullElse(codebase.settings().clientUrl(client), "");
    StringBuilder path = new StringBuilder();
    for (Annotation annotation : client.annotations()) {
      if (codebase.catalogue().hasRole(annotation.type(), Role.CLIENT)
          && codebase.annotations().matching(List.of(annotation), client, Kind.REQUEST).isEmpty()) {
        for (String written :
            AnnotationIndex.texts(annotation, "url", "baseUri", "value", "path")) {
          String text = resolved(codebase, client, written);
          host = host.isEmpty() && text.contains("://") ? text : host;
          path.append(text.startsWith("/") ? text : "");
        }
      }
    }
    return host + path;
  }

  /** Whether a setting, or a bean of the client or of the application, gives it a retryer. */
  private static boolean resends(Codebase codebase, ClassDef client) {
    List<MethodDef> beans = new ArrayList<>();
    for (Annotation annotation : client.annotations()) {
      for (String name :
          AnnotationIndex.classes(annotation, List.copyOf(annotation.attributes().keySet()))) {
        ClassDef configuration = codebase.hierarchy().find(name, client);
        beans.addAll(configuration == null ? List.of() : configuration.methods());
      }
    }
    beans.removeIf(method -> retryerIn(codebase, method) == null);
    return (beans.isEmpty() ? sharedRetryers(codebase, client) : beans)
            .stream()
                .anyMatch(
                    bean ->
                        constructsOne(
                            Objects.requireNonNull(retryerIn(codebase, bean)),
                            codeOf(codebase, bean)))
        || codebase.settings().clientResends(client);
  }

  /** The application's own beans, which serve each client that has none. */
  private static List<MethodDef> sharedRetryers(Codebase codebase, ClassDef client) {
    return codebase.annotations().matching(client.annotations(), client, Kind.RESEND).stream()
        .flatMap(match -> codebase.makersOf(match.entry()).stream())
        .map(MethodDef::owner)
        .distinct()
        .flatMap(owner -> owner.methods().stream())
        .filter(
            bean ->
                retryerIn(codebase, bean) != null
                    && codebase.annotations().isSingleton(bean.owner())
                    && codebase.serves(bean.owner(), client)
                    && !codebase.declarations().isOnlyForTrials(bean.owner().annotations()))
        .toList();
  }

  private static @Nullable Entry retryerIn(Codebase codebase, MethodDef method) {
    return codebase.catalogue().aboutType(method.returnType()).stream()
        .filter(entry -> entry.kind() == Kind.RESEND && codebase.makesBean(method))
        .findFirst()
        .orElse(null);
  }

  /** A factory may leave the making to a helper. */
  private static List<Instruction> codeOf(Codebase codebase, MethodDef bean) {
    List<Instruction> code = new ArrayList<>(bean.instructions());
    for (Instruction instruction : bean.instructions()) {
      if (instruction instanceof Instruction.Call call
          && call.method().returnType().equals(bean.returnType())) {
        codebase
            .hierarchy()
            .overrides()
            .targets(call, bean.owner())
            .forEach(helper -> code.addAll(helper.instructions()));
      }
    }
    return code;
  }

  /** Whether the code makes an object, and gives it no constant by which the entry is off. */
  private static boolean constructsOne(Entry entry, List<Instruction> code) {
    Map<Integer, List<?>> constants = new HashMap<>();
    boolean makes = false;
    for (Instruction instruction : code) {
      makes |= instruction instanceof Instruction.New;
      if (instruction instanceof Instruction.Load load && load.value() != null) {
        constants.put(load.result(), List.of(load.value()));
      } else if (instruction instanceof Instruction.Call call
          && call.method().name().equals(MethodDef.CONSTRUCTOR)
          && RetryPolicy.isSwitchedOff(
              entry,
              index ->
                  call.arguments().stream()
                      .skip(Integer.parseInt(index))
                      .limit(1)
                      .flatMap(it -> constants.getOrDefault(it, List.of()).stream())
                      .toList())) {
        return false;
      }
    }
    return makes;
  }

  /** The name under which a scalar parameter goes into the request, or null for a body. */
  public static @Nullable String fieldName(Parameter parameter, Catalogue catalogue) {
    List<String> names = new ArrayList<>();
    parameter
        .annotations()
        .forEach(annotation -> names.addAll(AnnotationIndex.texts(annotation, "value", "name")));
    boolean scalar = !Types.isMutable(parameter.type()) && !parameter.type().equals(Types.OBJECT);
    boolean isBody =
        parameter.type().equals(Types.STRING)
            && parameter.annotations().stream()
                .noneMatch(it -> catalogue.hasRole(it.type(), Role.NAMED_PARAMETER));
    return !scalar
        ? null
        : !names.isEmpty()
            ? names.get(0)
            : isBody || parameter.name().isEmpty() ? null : parameter.name();
  }
}
