package dev.idemlint.core.reach;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.MethodPattern;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.Hierarchy;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The factory methods that make a library's object with a key, an interceptor, a base URL or a
 * retry in it, or a lambda that pays.
 */
public final class Beans {

  private final Codebase codebase;
  private final Set<MethodDef> factories;
  private final NamedBeans named;
  private final Set<String> soughtTypes = new HashSet<>();
  private final Set<MethodDef> helpers = new HashSet<>();

  Beans(Codebase codebase) {
    this(codebase, new LinkedHashSet<>(), new NamedBeans());
  }

  private Beans(Codebase codebase, Set<MethodDef> factories, NamedBeans named) {
    this.codebase = codebase;
    this.named = named;
    this.factories = factories;
  }

  /** The same beans, for the thread that has that codebase. */
  Beans seenBy(Codebase own) {
    return new Beans(own, factories, named);
  }

  /** Whether the entry's calls give a client its base URL, or say whether it resends. */
  static boolean setsClientUp(Entry entry) {
    return entry.kind() == Kind.RESEND
        || (entry.kind() == Kind.REQUEST && entry.flag(Attribute.BASE));
  }

  /** Takes any method, since no word in the code of a client's factory need show whose it is. */
  void noteClient(Nest.Member member, Uses uses) {
    MethodDef method = member.method();
    if (member.code().stream()
            .anyMatch(
                it ->
                    it instanceof Instruction.Call call
                        && codebase.mayBeAbout(call, method.owner()).stream()
                            .anyMatch(Beans::setsClientUp))
        && isClient(method.returnType(), method.owner())) {
      noteMaker(method, method.returnType(), uses);
    }
  }

  private boolean isClient(String type, ClassDef from) {
    ClassDef own = codebase.hierarchy().find(type, from);
    return own == null
        ? codebase.catalogue().isLibrary(type)
        : own.methods().stream().anyMatch(codebase.declarations()::isRequest);
  }

  /**
   * Takes a relevant method, and tells of the code that fetches its bean by name, and of the code
   * that sends through a client of the type that it makes. Most of those have another client.
   */
  void visit(
      MethodDef method, Uses uses, Consumer<Nest.Member> fetcher, Consumer<Nest.Member> sender) {
    named.visit(method, codebase, uses, fetcher);
    findRetries(method, uses);
    String type = codebase.makesBean(method) ? method.returnType() : Types.UNKNOWN;
    MethodDef function = implementedByLambda(type, method);
    if (function != null) {
      factories.add(method);
      uses.findCallers(function, use -> sender.accept(use.member()));
    }
    if (!codebase.catalogue().isLibrary(type)) {
      return;
    }
    factories.add(method);
    for (String name :
        codebase.catalogue().hasRole(type, Role.HTTP_CLIENT) ? writesOf(type) : Set.<String>of()) {
      uses.find(
          name,
          Set.of(type),
          use -> {
            if (use.instruction() instanceof Instruction.Call call
                && call.method().owner().equals(type)) {
              sender.accept(use.member());
            }
          });
    }
  }

  /** The method of the program's own interface that no class implements, if the type is one. */
  private @Nullable MethodDef implementedByLambda(String type, MethodDef factory) {
    ClassDef own = codebase.hierarchy().find(type, factory.owner());
    if (own == null
        || !own.is(Modifier.INTERFACE)
        || !codebase.hierarchy().descendants(own).isEmpty()) {
      return null;
    }
    List<MethodDef> open = own.methods().stream().filter(it -> it.is(Modifier.ABSTRACT)).toList();
    return open.size() == 1 && !codebase.declarations().isRequest(open.get(0)) ? open.get(0) : null;
  }

  /** A retry's factory holds no payment, so only the code that uses its bean can lead to it. */
  private void findRetries(MethodDef user, Uses uses) {
    for (FieldDef field : user.owner().fields()) {
      String type = field.type();
      if (codebase.catalogue().isLibrary(type) && soughtTypes.add(type)) {
        for (String name : makersOf(type)) {
          uses.find(name, Set.of(type), use -> noteMaker(use.member().method(), type, uses));
        }
      }
    }
  }

  /** A factory may leave the making to a helper. */
  private void noteMaker(MethodDef maker, String type, Uses uses) {
    if (!maker.returnType().equals(type)) {
      return;
    }
    if (codebase.makesBean(maker)) {
      factories.add(maker);
    } else if (helpers.add(maker)) {
      uses.findCallers(maker, use -> noteMaker(use.member().method(), type, uses));
    }
  }

  /** The names of the calls that make a retry of that type. There are none for any other type. */
  private Set<String> makersOf(String type) {
    Set<String> names = callsOn(List.of(type), Attribute.MADE_BY, Kind.RETRY);
    if (names.remove(MethodPattern.CONSTRUCTOR)) {
      names.add(Types.simpleName(type));
    }
    return names;
  }

  /** The client's methods that start or send a request, those for reading aside. */
  private Set<String> writesOf(String client) {
    Set<String> names =
        callsOn(codebase.hierarchy().names(client, null), Attribute.CALLS, Kind.REQUEST, Kind.SEND);
    names.removeIf(name -> codebase.catalogue().means(Meaning.READS, name));
    return names;
  }

  /** The names of the methods of those types that such entries list. */
  private Set<String> callsOn(Collection<String> types, Attribute list, Kind... kinds) {
    Set<String> names = new LinkedHashSet<>();
    for (Kind kind : kinds) {
      for (Entry entry : codebase.catalogue().entries(kind)) {
        for (String call : entry.texts(list)) {
          MethodPattern pattern = MethodPattern.parse(call);
          if (types.stream().anyMatch(type -> TypePattern.anyMatches(pattern.owners(), type))) {
            names.addAll(pattern.names());
          }
        }
      }
    }
    return names;
  }

  /** The one whose result a container would inject into that field. */
  public @Nullable MethodDef factoryFor(Hierarchy.Field injected) {
    FieldDef field = injected.definition();
    List<String> wanted = null;
    for (MethodDef factory : factories) {
      if (!field.type().equals(factory.returnType())
          || !codebase.serves(factory.owner(), injected.owner())) {
        continue;
      }
      wanted = wanted != null ? wanted : NamedBeans.namesFor(injected, codebase);
      List<String> names =
          new ArrayList<>(NamedBeans.qualifiersIn(factory.annotations(), codebase));
      names.add(factory.name());
      if (wanted.isEmpty()
          ? names.contains(NamedBeans.injectedAs(injected, codebase))
              || isAlone(factory, injected.owner())
          : names.containsAll(wanted)) {
        return factory;
      }
    }
    return named.makerOf(field);
  }

  /** Among several beans of one type, a container goes by the name. */
  private boolean isAlone(MethodDef factory, ClassDef user) {
    for (MethodDef other : factory.owner().methods()) {
      if (!other.equals(factory)
          && codebase.makesBean(other)
          && other.returnType().equals(factory.returnType())) {
        return false;
      }
    }
    return factories.stream()
            .filter(
                other ->
                    codebase.serves(other.owner(), user)
                        && other.returnType().equals(factory.returnType()))
            .count()
        == 1;
  }
}
