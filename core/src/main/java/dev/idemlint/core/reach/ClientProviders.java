package dev.idemlint.core.reach;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.program.AnnotationIndex;
import dev.idemlint.core.program.Codebase;
import dev.idemlint.core.program.Declarations;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Links declarative clients to the interceptors and filters that run for their requests. */
public final class ClientProviders {
  /** The interceptor's own method, or the factory method that makes it. */
  public record Provider(MethodDef method, Entry entry) {}

  private final Codebase codebase;
  private final Sinks sinks;
  private final Beans beans;
  private final List<Provider> providers;

  ClientProviders(Codebase codebase, Sinks sinks, Beans beans) {
    this(codebase, sinks, beans, new ArrayList<>());
  }

  private ClientProviders(Codebase codebase, Sinks sinks, Beans beans, List<Provider> providers) {
    this.beans = beans;
    this.codebase = codebase;
    this.sinks = sinks;
    this.providers = providers;
  }

  /** The same providers, for the thread that has that codebase. */
  ClientProviders seenBy(Codebase own) {
    return new ClientProviders(own, sinks, beans.seenBy(own), providers);
  }

  /**
   * Takes a relevant method, and tells the sender of the requests whose retries may matter to it.
   */
  void visit(MethodDef method, Uses uses, Consumer<Nest.Member> sender) {
    Entry entry = entryOf(method);
    if (entry == null) {
      return;
    }
    Provider provider = new Provider(method, entry);
    providers.add(provider);
    // Only one that looks for the header before it sets it is judged by who calls the client.
    boolean looksFirst = sinks.namesKeyTwice(method);
    if (!codebase.makesBean(method) || looksFirst || !sinks.namesKey(method)) {
      List<String> marks = new ArrayList<>(List.of(method.owner().name()));
      marks.addAll(isGlobal(provider) && looksFirst ? entry.texts(Attribute.CLIENTS) : List.of());
      for (String mark : marks) {
        uses.find(
            Types.simpleName(mark),
            Set.of(mark),
            use -> {
              MethodDef request = use.member().method();
              if (request.is(Modifier.ABSTRACT)
                  && appliesTo(provider, request.owner())
                  && !codebase.declarations().isRead(request)) {
                sender.accept(use.member());
              }
            });
      }
    }
  }

  boolean isOne(MethodDef method) {
    return entryOf(method) != null;
  }

  public List<Provider> of(ClassDef client) {
    List<Provider> found = new ArrayList<>(providers);
    found.removeIf(provider -> !appliesTo(provider, client));
    return found;
  }

  private @Nullable Entry entryOf(MethodDef method) {
    Declarations.Trigger trigger = codebase.declarations().of(method).trigger();
    if (codebase.makesBean(method)) {
      for (String type : codebase.hierarchy().names(method.returnType(), method.owner())) {
        trigger = trigger != null ? trigger : codebase.declarations().ofInterface(type);
      }
    }
    return trigger != null && trigger.entry().kind() == Kind.PROVIDER ? trigger.entry() : null;
  }

  private boolean isGlobal(Provider provider) {
    return codebase.annotations().isSingleton(provider.method.owner());
  }

  private boolean appliesTo(Provider provider, ClassDef client) {
    List<TypePattern> clients = codebase.catalogue().types(provider.entry, Attribute.CLIENTS);
    for (Annotation annotation : client.annotations()) {
      List<String> named =
          AnnotationIndex.classes(annotation, List.copyOf(annotation.attributes().keySet()));
      if (named.contains(provider.method.owner().name())
          || (TypePattern.anyMatches(clients, annotation.type())
              && isGlobal(provider)
              && codebase.serves(provider.method.owner(), client))) {
        return true;
      }
    }
    return false;
  }
}
