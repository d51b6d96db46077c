package dev.idemlint.core.graph;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.MethodPattern;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a method's annotations and supertypes declare about how it is run. */
public final class Declarations {
  /** Something that calls a method again and again. The annotation is null for an override. */
  public record Trigger(Entry entry, @Nullable Annotation annotation) {}

  /**
   * All of it for one method.
   *
   * @param retries one annotation, with each entry that it may stand for; none if it is switched
   *     off
   */
  public record Declared(
      List<Annotations.Match> retries,
      @Nullable Trigger trigger,
      List<MethodDef> fallbacks,
      boolean transactional) {}

  private static final Pattern TRIAL_PROFILE = Pattern.compile("(test|dev|local|demo).*");

  private static final Declared NOTHING = new Declared(List.of(), null, List.of(), false);

  private final Hierarchy hierarchy;
  private final Catalogue catalogue;
  private final Annotations annotations;
  private final Fallbacks fallbacks;
  private final Map<MethodDef, Declared> known = new HashMap<>();
  private final Map<String, Optional<Trigger>> byInterface = new HashMap<>();

  Declarations(Hierarchy hierarchy, Catalogue catalogue, Annotations annotations) {
    this.fallbacks = new Fallbacks(hierarchy, catalogue, annotations);
    this.hierarchy = hierarchy;
    this.catalogue = catalogue;
    this.annotations = annotations;
  }

  public Declared of(MethodDef method) {
    return method.is(Modifier.LAMBDA) || method.is(Modifier.FORWARDER)
        ? NOTHING
        : known.computeIfAbsent(method, this::read);
  }

  /** What calls a lambda of that functional interface again and again. */
  public @Nullable Trigger ofInterface(String type) {
    return byInterface
        .computeIfAbsent(type, it -> Optional.ofNullable(findByInterface(it)))
        .orElse(null);
  }

  private @Nullable Trigger findByInterface(String type) {
    for (Entry entry : catalogue.entries()) {
      for (String pattern :
          entry.has(Attribute.WITH) ? List.<String>of() : entry.texts(Attribute.OVERRIDES)) {
        if (TypePattern.anyMatches(MethodPattern.parse(pattern).owners(), type)) {
          return new Trigger(entry, null);
        }
      }
    }
    return null;
  }

  /** Whether a declarative client's method is a GET, whose key means nothing. */
  public boolean isRead(MethodDef request) {
    for (Annotations.Match match :
        annotations.matching(request.annotations(), request.owner(), Kind.REQUEST)) {
      if (Types.simpleName(match.annotation().type()).regionMatches(true, 0, "GET", 0, 3)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the method exists only in profiles such as {@code test}, which no replica runs. */
  public boolean isOnlyForTrials(MethodDef method) {
    List<Annotation> all = new ArrayList<>(method.annotations());
    all.addAll(method.owner().annotations());
    for (Annotation annotation : all) {
      List<String> profiles = Annotations.texts(annotation, "value");
      if (catalogue.hasRole(annotation.type(), Role.PROFILE)
          && !profiles.isEmpty()
          && profiles.stream().allMatch(TRIAL_PROFILE.asMatchPredicate())) {
        return true;
      }
    }
    return false;
  }

  private Declared read(MethodDef method) {
    ClassDef owner = method.owner();
    List<Annotation> own = annotations.onMethod(method);
    List<Annotation> around = annotations.aroundMethod(method);
    List<Annotations.Match> retries = annotations.matching(own, owner, Kind.RETRY);
    if (retries.isEmpty()) {
      retries = annotations.matching(around, owner, Kind.RETRY);
    }
    return new Declared(
        firstSwitchedOn(retries),
        trigger(method, own, around),
        fallbacks.of(method, own, around, !retries.isEmpty()),
        annotations.haveRole(own, owner, Role.TRANSACTIONAL)
            || annotations.haveRole(around, owner, Role.TRANSACTIONAL));
  }

  private static List<Annotations.Match> firstSwitchedOn(List<Annotations.Match> matches) {
    Set<String> seen = new HashSet<>();
    for (Annotations.Match candidate : matches) {
      // Of two annotations of one type, the nearer replaces the other.
      if (seen.add(candidate.annotation().type())) {
        List<Annotations.Match> readings = new ArrayList<>(matches);
        readings.removeIf(match -> !match.annotation().equals(candidate.annotation()));
        if (readings.stream().noneMatch(Declarations::isOff)) {
          return readings;
        }
      }
    }
    return List.of();
  }

  private static boolean isOff(Annotations.Match match) {
    for (String attribute : match.entry().texts(Attribute.ON_DESPITE)) {
      if (!match.annotation().values(attribute).isEmpty()) {
        return false;
      }
    }
    for (String setting : match.entry().texts(Attribute.OFF)) {
      int equals = setting.indexOf('=');
      for (Object value : match.annotation().values(setting.substring(0, equals))) {
        if (value.toString().equals(setting.substring(equals + 1))) {
          return true;
        }
      }
    }
    return false;
  }

  private @Nullable Trigger trigger(
      MethodDef method, List<Annotation> own, List<Annotation> around) {
    for (Kind kind : List.of(Kind.SCHEDULE, Kind.LISTENER, Kind.PROVIDER)) {
      List<Annotations.Match> matches = annotations.matching(own, method.owner(), kind);
      for (Annotations.Match match : annotations.matching(around, method.owner(), kind)) {
        if (!match.entry().texts(Attribute.WITH).contains("method")) {
          matches.add(match);
        }
      }
      for (Annotations.Match match : matches) {
        if (!isOff(match)
            && !match.entry().has(Attribute.METHOD_ATTRIBUTE)
            && fits(match.entry(), method, own)) {
          return new Trigger(match.entry(), match.annotation());
        }
      }
    }
    if (!method.is(Modifier.STATIC) && !method.is(Modifier.PRIVATE)) {
      for (Entry entry : catalogue.aboutOverride(hierarchy.names(method.owner()), method.name())) {
        if (fits(entry, method, own)) {
          return new Trigger(entry, null);
        }
      }
    }
    return null;
  }

  private boolean fits(Entry entry, MethodDef method, List<Annotation> own) {
    if (!entry.has(Attribute.WITH) || entry.texts(Attribute.WITH).contains("method")) {
      return true;
    }
    List<String> types = new ArrayList<>();
    method.parameters().forEach(parameter -> types.add(parameter.type()));
    for (Annotation annotation : own) {
      types.add(annotation.type());
      types.addAll(Annotations.classes(annotation, List.of("value", "classes")));
    }
    List<TypePattern> wanted = catalogue.types(entry, Attribute.WITH);
    return types.stream().anyMatch(type -> TypePattern.anyMatches(wanted, type));
  }

  /** Where a fallback's parameters start to be the method's: after an exception, or -1 if never. */
  public static int offset(MethodDef method, MethodDef fallback) {
    List<Parameter> wanted = fallback.parameters();
    int offset = !wanted.isEmpty() && isException(wanted.get(0).type()) ? 1 : 0;
    for (int i = offset; i < wanted.size() && !isException(wanted.get(i).type()); i++) {
      if (i - offset >= method.parameters().size()
          || !wanted.get(i).type().equals(method.parameters().get(i - offset).type())) {
        return -1;
      }
    }
    return offset;
  }

  public static boolean isException(String type) {
    return type.endsWith("Exception") || type.endsWith("Throwable");
  }
}
