package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Glob;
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
import dev.idemlint.core.settings.ProfileExpression;
import dev.idemlint.core.settings.RetrySettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a method's annotations and supertypes, and the application's settings, declare about how it
 * is run.
 */
public final class Declarations {
  /** Something that calls a method again and again. The annotation is null for an override. */
  public record Trigger(Entry entry, @Nullable Annotation annotation) {}

  /**
   * A method that stands in after a failure with one of those exceptions, or with any if there are
   * none.
   */
  public record Fallback(MethodDef method, List<String> exceptions) {}

  /**
   * All of it for one method.
   *
   * @param retry null if there is none, or it is switched off
   * @param handler what makes it an HTTP endpoint, an agent's tool or a listener of in-process
   *     events
   * @param async whether a proxy runs it on another thread
   */
  public record Declared(
      @Nullable RetryPolicy retry,
      @Nullable Trigger trigger,
      List<Fallback> fallbacks,
      @Nullable TransactionRules transaction,
      @Nullable Annotation handler,
      boolean async) {
    public boolean dependsOnProxy() {
      return transaction != null || async;
    }

    public boolean hasScope() {
      return retry != null || trigger != null || !fallbacks.isEmpty() || handler != null;
    }
  }

  private static final Declared NOTHING = new Declared(null, null, List.of(), null, null, false);

  private final Codebase codebase;
  private final Hierarchy hierarchy;
  private final Catalogue catalogue;
  private final AnnotationIndex annotations;
  private final Fallbacks fallbacks;
  private final Map<MethodDef, Declared> known = new HashMap<>();
  private final Map<String, Optional<Trigger>> byInterface = new HashMap<>();

  Declarations(Codebase codebase) {
    this.codebase = codebase;
    this.hierarchy = codebase.hierarchy();
    this.catalogue = codebase.catalogue();
    this.annotations = codebase.annotations();
    this.fallbacks = new Fallbacks(hierarchy, catalogue, annotations);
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

  /** What calls a lambda again and again that the method has made and left to others. */
  public @Nullable Trigger ofFunction(String type, MethodDef maker) {
    Trigger trigger = ofInterface(type);
    if (trigger == null
        && codebase.makesBean(maker)
        && codebase.settings().isBoundFunction(maker)) {
      return new Trigger(new Entry(Kind.LISTENER, Map.of()), null);
    }
    return trigger != null && fires(trigger, maker) ? trigger : null;
  }

  private @Nullable Trigger findByInterface(String type) {
    for (Entry entry : catalogue.entries()) {
      if (!entry.has(Attribute.WITH)
          && entry.texts(Attribute.OVERRIDES).stream()
              .anyMatch(
                  pattern -> TypePattern.anyMatches(MethodPattern.parse(pattern).owners(), type))) {
        return new Trigger(entry, null);
      }
    }
    return null;
  }

  /**
   * Whether the method is a declarative client's. A server's interface has the same annotations,
   * but an implementation too.
   */
  public boolean isRequest(MethodDef method) {
    ClassDef owner = method.owner();
    return method.is(Modifier.ABSTRACT)
        && !annotations.matching(method.annotations(), owner, Kind.REQUEST).isEmpty()
        && (annotations.classHas(owner, Role.CLIENT)
            || annotations.haveRole(method.annotations(), owner, Role.CLIENT)
            || hierarchy.overrides().implementations(owner, method).isEmpty());
  }

  /** The interface that says where a request goes: its own, or the one client that inherits it. */
  public ClassDef clientOf(MethodDef request) {
    ClassDef owner = request.owner();
    if (annotations.classHas(owner, Role.CLIENT)
        || annotations.haveRole(request.annotations(), owner, Role.CLIENT)) {
      return owner;
    }
    List<ClassDef> clients =
        hierarchy.descendants(owner).stream()
            .filter(it -> annotations.haveRole(it.annotations(), it, Role.CLIENT))
            .toList();
    return clients.size() == 1 ? clients.get(0) : owner;
  }

  /**
   * Whether a supertype makes the method an endpoint, as a servlet's or a GraphQL resolver's does.
   */
  public boolean handlesByType(MethodDef method) {
    if (method.is(Modifier.PRIVATE)
        || method.is(Modifier.STATIC)
        || method.is(Modifier.LAMBDA)
        || codebase.initialises(method)) {
      return false;
    }
    if (hierarchy.overrides().overridesUnseen(method)
        && annotations.classHas(method.owner(), Role.CONTROLLER)) {
      return true;
    }
    return hierarchy.names(method.owner()).stream()
        .flatMap(type -> catalogue.aboutType(type).stream())
        .filter(entry -> entry.kind() == Kind.HANDLER)
        .flatMap(entry -> entry.texts(Attribute.NAMES).stream())
        .anyMatch(name -> Glob.matches(name, method.name()));
  }

  /** Whether a declarative client's method is a GET, whose key means nothing. */
  public boolean isRead(MethodDef request) {
    return annotations.matching(request.annotations(), request.owner(), Kind.REQUEST).stream()
        .anyMatch(
            match ->
                DeclaredRequest.isRead(
                    DeclaredRequest.verbIn(Types.simpleName(match.annotation().type()))));
  }

  /** A job that exists only in profiles such as {@code test} is run by hand, and by no replica. */
  private boolean fires(Trigger trigger, MethodDef method) {
    return trigger.entry().kind() != Kind.SCHEDULE
        || !(isOnlyForTrials(method.annotations())
            || isOnlyForTrials(method.owner().annotations()));
  }

  /** Whether what has those annotations exists only in profiles such as {@code test}. */
  public boolean isOnlyForTrials(List<Annotation> declared) {
    for (Annotation annotation : declared) {
      if (catalogue.hasRole(annotation.type(), Role.PROFILE)
          && ProfileExpression.isOnlyForTrials(
              AnnotationIndex.texts(annotation, "value", "anyOf", "allOf", "env"),
              catalogue.vocabulary())) {
        return true;
      }
    }
    return false;
  }

  private Declared read(MethodDef method) {
    ClassDef owner = method.owner();
    List<Annotation> own = annotations.onMethod(method);
    List<Annotation> around = annotations.aroundMethod(method);
    List<AnnotationIndex.Match> retries = nearest(own, around, owner, Kind.RETRY);
    List<AnnotationIndex.Match> transactions = nearest(own, around, owner, Kind.TRANSACTION);
    Trigger trigger = trigger(method, own, around);
    RetryPolicy retry = firstSwitchedOn(retries, method);
    List<Fallback> standIns =
        fallbacks.of(method, own, around, !retries.isEmpty()).stream()
            .map(it -> new Fallback(it, exceptionsOf(it, own)))
            .toList();
    return new Declared(
        retry,
        trigger != null && fires(trigger, method) ? trigger : null,
        standIns,
        transactions.isEmpty()
            ? null
            : TransactionRules.of(
                transactions.get(0).entry(),
                transactions.get(0).annotation(),
                catalogue.vocabulary()),
        trigger == null ? handler(method, own) : null,
        annotations.haveRole(own, owner, Role.ASYNC));
  }

  private List<AnnotationIndex.Match> nearest(
      List<Annotation> own, List<Annotation> around, ClassDef owner, Kind kind) {
    List<AnnotationIndex.Match> matches = annotations.matching(own, owner, kind);
    return matches.isEmpty() ? annotations.matching(around, owner, kind) : matches;
  }

  /**
   * The exceptions that a fallback's parameter, or else the annotation that names it, limits it to.
   */
  private List<String> exceptionsOf(MethodDef fallback, List<Annotation> own) {
    List<String> exceptions = new ArrayList<>();
    annotations
        .matching(own, fallback.owner(), Kind.FALLBACK)
        .forEach(
            match ->
                exceptions.addAll(
                    AnnotationIndex.classes(
                        match.annotation(), match.entry().texts(Attribute.RETRY_ON))));
    return exceptions.isEmpty()
        ? fallback.parameters().stream()
            .map(Parameter::type)
            .filter(type -> hierarchy.hasRole(type, fallback.owner(), Role.EXCEPTION))
            .toList()
        : exceptions;
  }

  private @Nullable RetryPolicy firstSwitchedOn(
      List<AnnotationIndex.Match> matches, MethodDef method) {
    Set<String> seen = new HashSet<>();
    for (AnnotationIndex.Match first : matches) {
      Annotation annotation = first.annotation();
      // Of two annotations of one type, the nearer replaces the other. One that cannot be resolved
      // has several readings.
      List<Entry> readings =
          matches.stream()
              .filter(match -> match.annotation().equals(annotation))
              .map(AnnotationIndex.Match::entry)
              .toList();
      RetrySettings configured = codebase.settings().retry(first.entry(), annotation, method);
      Boolean on = configured.on();
      if (seen.add(annotation.type())
          && (on != null
              ? on
              : readings.stream()
                  .noneMatch(entry -> RetryPolicy.isSwitchedOff(entry, annotation::values)))) {
        return RetryPolicy.of(
            codebase,
            method.owner(),
            first.entry(),
            annotation,
            Objects.requireNonNullElseGet(
                configured.retryOn(), () -> listed(annotation, readings, Attribute.RETRY_ON)),
            Objects.requireNonNullElseGet(
                configured.abortOn(), () -> listed(annotation, readings, Attribute.ABORT_ON)));
      }
    }
    return null;
  }

  private static List<String> listed(Annotation annotation, List<Entry> readings, Attribute list) {
    return AnnotationIndex.classes(
        annotation,
        readings.stream().flatMap(entry -> entry.texts(list).stream()).distinct().toList());
  }

  private @Nullable Annotation handler(MethodDef method, List<Annotation> own) {
    if (method.is(Modifier.ABSTRACT)) {
      return null;
    }
    for (AnnotationIndex.Match match : annotations.matching(own, method.owner(), Kind.HANDLER)) {
      if (fits(match.entry(), method, own)) {
        return match.annotation();
      }
    }
    return own.stream()
        .filter(annotation -> catalogue.hasRole(annotation.type(), Role.EVENT_LISTENER))
        .findFirst()
        .orElse(null);
  }

  private @Nullable Trigger trigger(
      MethodDef method, List<Annotation> own, List<Annotation> around) {
    for (Kind kind : List.of(Kind.SCHEDULE, Kind.LISTENER, Kind.PROVIDER)) {
      List<AnnotationIndex.Match> matches = annotations.matching(own, method.owner(), kind);
      annotations.matching(around, method.owner(), kind).stream()
          .filter(match -> !isOnlyForMethods(match.entry()))
          .forEach(matches::add);
      for (AnnotationIndex.Match match : matches) {
        if (!match.entry().has(Attribute.METHOD_ATTRIBUTE)
            && match.entry().takesFrom(address(match.annotation()))
            && fits(match.entry(), method, own)
            && !isSwitchedOff(match, method.owner(), own, around)) {
          return new Trigger(match.entry(), match.annotation());
        }
      }
    }
    if (method.is(Modifier.STATIC) || method.is(Modifier.PRIVATE)) {
      return null;
    }
    return catalogue.aboutOverride(hierarchy.names(method.owner()), method.name()).stream()
        .filter(entry -> fits(entry, method, own))
        .findFirst()
        .map(entry -> new Trigger(entry, null))
        .orElse(null);
  }

  private boolean isSwitchedOff(
      AnnotationIndex.Match trigger,
      ClassDef owner,
      List<Annotation> own,
      List<Annotation> around) {
    List<Annotation> declared = new ArrayList<>(own);
    declared.addAll(around);
    return codebase.settings().switchOff(trigger.entry(), trigger.annotation(), declared, owner);
  }

  private static String address(Annotation annotation) {
    return String.join("", AnnotationIndex.texts(annotation, "value", "uri"));
  }

  private static boolean isOnlyForMethods(Entry entry) {
    return entry.texts(Attribute.WITH).contains("method");
  }

  private boolean fits(Entry entry, MethodDef method, List<Annotation> own) {
    if (!entry.has(Attribute.WITH) || isOnlyForMethods(entry)) {
      return true;
    }
    List<String> types = new ArrayList<>();
    method.parameters().forEach(parameter -> types.add(parameter.type()));
    for (Annotation annotation : own) {
      types.add(annotation.type());
      types.addAll(AnnotationIndex.classes(annotation, List.of("value", "classes")));
    }
    List<TypePattern> wanted = catalogue.types(entry, Attribute.WITH);
    return types.stream().anyMatch(type -> TypePattern.anyMatches(wanted, type));
  }

  /** See {@link Fallbacks#offset}. */
  public int offset(MethodDef method, MethodDef fallback) {
    return fallbacks.offset(method, fallback);
  }
}
