package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.Endpoints;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Vendor;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Detail;
import dev.idemlint.core.domain.HttpCaller;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Payment;
import dev.idemlint.core.domain.Slot;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.machine.Memory;
import dev.idemlint.core.program.DeclaredRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decides which operation an HTTP request is: by a provider's endpoint, or else by its words. */
final class HttpRecognition {
  private final Machine machine;
  private final Memory memory;
  private final Drafts drafts;

  HttpRecognition(Machine machine, Drafts drafts) {
    this.machine = machine;
    this.memory = machine.memory();
    this.drafts = drafts;
  }

  Recognition of(
      String verb,
      String text,
      SpeltText spelt,
      Value client,
      Value content,
      HttpCaller caller,
      Value draft) {
    Value url = Objects.requireNonNullElse(memory.peek(draft, Slot.URL), Constant.NULL);
    List<Value> parameters = text.indexOf('?') < 0 ? List.of(content) : List.of(content, url);
    Supplier<RequestFields> fields =
        () -> {
          machine
              .demands()
              .requireItself(
                  Objects.requireNonNullElse(
                      memory.peek(draft, Slot.HIDDEN_HEADERS), Constant.NULL));
          return new RequestFields(machine, parameters).with(drafts.references(draft));
        };
    List<String> names = spelt.names();
    List<Value> sources = new ArrayList<>(spelt.pieces());
    sources.add(client);
    String clientNames =
        String.join(
            " ",
            caller.client(),
            String.join(" ", names),
            client instanceof Node node ? memory.label(node) : "",
            declarationsOf(sources));
    Recognition known =
        verb.equals(DeclaredRequest.POST)
            ? byEndpoint(machine, text, clientNames, fields, url)
            : null;
    if (known != null) {
      return known;
    }
    Vendor vendor =
        Objects.requireNonNullElse(
            machine.catalogue().endpoints().vendorAt(text, clientNames), Payment.UNKNOWN_VENDOR);
    List<String> words =
        List.of(
            caller.methods().get(0).isEmpty()
                ? names.stream()
                    .filter(machine.catalogue().vocabulary()::mayPay)
                    .findFirst()
                    .orElse("")
                : caller.methods().get(0),
            caller.methods().get(1));
    // Where no path is in sight, a name such as `notifyUrl` stands for it.
    boolean denied =
        UrlNames.namedPartOf(text).isEmpty()
            && words.get(0).isEmpty()
            && names.stream().anyMatch(machine.catalogue().vocabulary()::namesOtherAddress);
    Recognition inferred =
        DeclaredRequest.isWrite(verb) && !denied
            ? Recognition.byWords(
                machine,
                UrlNames.pathOf(text),
                words,
                parameters,
                () ->
                    fields
                        .get()
                        .with(DraftUrls.variablesOf(spelt))
                        .with(
                            verb.equals(DeclaredRequest.PUT) ? lastVariable(text, spelt) : Map.of())
                        .withLooseAmount(looseValues(spelt, content)),
                vendor)
            : Recognition.NONE;
    if (inferred.equals(Recognition.NONE)) {
      return Recognition.harmless(vendor, null);
    }
    // At a provider that shows only in a name, a path such as `/payouts` is likely its own.
    for (Entry entry :
        verb.equals(DeclaredRequest.POST)
            ? machine.catalogue().endpoints().matching(text, clientNames, true)
            : List.<Entry>of()) {
      Recognition listed = Recognition.byEntry(machine, entry, UrlNames.pathOf(text), fields, url);
      if (listed != null) {
        return listed.payment().direct() ? listed.suspected() : inferred;
      }
    }
    return inferred;
  }

  /**
   * A PUT makes what its path's last variable names, so that may be its reference. It goes by its
   * name in the template and in the code.
   */
  private Map<String, Value> lastVariable(String text, SpeltText url) {
    String path = UrlNames.pathOf(text);
    List<Value> values = url.fillings().isEmpty() ? url.pieces() : url.fillings();
    Map<String, Value> named = new LinkedHashMap<>();
    if (text.endsWith(path)
        && path.endsWith("}")
        && values.get(values.size() - 1) instanceof Node value) {
      named.put(path.substring(path.lastIndexOf('{') + 1, path.length() - 1), value);
      named.put(memory.label(value), value);
    }
    named
        .keySet()
        .retainAll(machine.catalogue().vocabulary().references(List.copyOf(named.keySet()), false));
    return named;
  }

  /** The classes, keys and qualifiers with which the fields that hold the values are declared. */
  private static String declarationsOf(List<Value> values) {
    StringBuilder names = new StringBuilder();
    for (Value value : values) {
      if (value instanceof Node node
          && node.origin() == Origin.COMPONENT
          && node.detail() instanceof Detail.Property property
          && property.field() != null) {
        names.append(' ').append(Types.simpleName(property.field().owner().name()));
        property
            .field()
            .definition()
            .annotations()
            .forEach(it -> names.append(it.attributes().values()));
      }
    }
    return names.toString();
  }

  /** The body itself, and what is put into the URL or into its template. */
  private List<Value> looseValues(SpeltText url, Value content) {
    List<Value> values = new ArrayList<>(memory.parts(content));
    values.addAll(url.pieces());
    values.addAll(url.fillings());
    return values;
  }

  static @Nullable Recognition byEndpoint(
      Machine machine,
      String url,
      String clientNames,
      Supplier<RequestFields> fields,
      Value urlValue) {
    Endpoints endpoints = machine.catalogue().endpoints();
    for (Entry entry : endpoints.matching(url, clientNames)) {
      Recognition what =
          Recognition.byEntry(machine, entry, UrlNames.pathOf(url), fields, urlValue);
      if (what != null) {
        return what;
      }
    }
    for (Entry entry : endpoints.resembling(url)) {
      Recognition what =
          Recognition.byEntry(machine, entry, UrlNames.pathOf(url), fields, urlValue);
      if (what != null) {
        return what.guessed();
      }
    }
    return null;
  }
}
