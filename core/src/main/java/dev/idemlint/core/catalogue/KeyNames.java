package dev.idemlint.core.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Recognises the texts that name a key or a payment's URL, in any letter case. */
public final class KeyNames {
  /** One entry's patterns, in lower case. */
  private record Patterns(
      List<String> names, List<String> except, List<String> paths, String host) {}

  private final List<Patterns> headers;
  private final List<Patterns> properties;
  private final List<Patterns> endpoints;
  private final List<String> quotedProperties = new ArrayList<>();

  KeyNames(List<Entry> headers, List<Entry> properties, List<Entry> endpoints) {
    this.headers = patterns(headers);
    this.properties = patterns(properties);
    this.endpoints = patterns(endpoints);
    for (Entry entry : properties) {
      for (String name : entry.texts(Attribute.NAMES)) {
        quotedProperties.add('"' + name + '"');
      }
    }
  }

  /** Whether a request header of that name holds an idempotency key. */
  public boolean isKeyHeader(String name) {
    return isNamed(headers, name);
  }

  /** Whether a body's entry or property of that name holds an idempotency key. */
  public boolean isBodyKey(String name) {
    return isNamed(properties, name);
  }

  /**
   * Whether a POST to that URL is a payment write.
   *
   * @param context the names of the client and its settings, or null to go by the path alone
   */
  public boolean isEndpoint(String url, @Nullable String context) {
    String path = url.toLowerCase(Locale.ROOT);
    for (Patterns endpoint : endpoints) {
      if (anyMatches(endpoint.paths, path)
          && (!anyMatches(endpoint.except, path) || anyMatches(endpoint.names, path))
          && (context == null
              || endpoint.names.isEmpty()
              || anyMatches(endpoint.names, path + context.toLowerCase(Locale.ROOT)))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the text is a payment's URL, or the start of one. */
  public boolean isPaymentUrl(String text) {
    for (Patterns endpoint : endpoints) {
      if (!endpoint.host.isEmpty() && text.contains(endpoint.host)) {
        return true;
      }
    }
    return isEndpoint(text, null);
  }

  /** Where the value of a key's property starts in a piece of JSON, after its quote, or -1. */
  public int bodyKeyIn(String json) {
    for (String name : quotedProperties) {
      int start = json.indexOf(name);
      int end = start + name.length();
      int quote = start < 0 ? -1 : json.indexOf('"', end);
      if (quote > 0 && json.substring(end, quote).strip().equals(":")) {
        return quote + 1;
      }
    }
    return -1;
  }

  private static boolean isNamed(List<Patterns> entries, String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    for (Patterns entry : entries) {
      if (anyMatches(entry.names, lower) && !anyMatches(entry.except, lower)) {
        return true;
      }
    }
    return false;
  }

  private static boolean anyMatches(List<String> globs, String text) {
    for (int i = 0; i < globs.size(); i++) {
      if (Glob.matches(globs.get(i), text)) {
        return true;
      }
    }
    return false;
  }

  private static List<Patterns> patterns(List<Entry> entries) {
    List<Patterns> all = new ArrayList<>();
    for (Entry entry : entries) {
      all.add(
          new Patterns(
              lowerCase(entry, Attribute.NAMES),
              lowerCase(entry, Attribute.EXCEPT),
              lowerCase(entry, Attribute.PATHS),
              entry.text(Attribute.HOST)));
    }
    return all;
  }

  private static List<String> lowerCase(Entry entry, Attribute attribute) {
    List<String> globs = new ArrayList<>(entry.texts(attribute));
    globs.replaceAll(glob -> glob.toLowerCase(Locale.ROOT));
    return globs;
  }
}
