package dev.idemlint.core.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Recognises the texts that name a key, in any letter case. */
public final class KeyNames {
  /** One entry's patterns, in lower case. */
  private record Patterns(List<String> names, List<String> except) {}

  private final List<Patterns> headers;
  private final List<Patterns> properties;
  private final List<String> quotedProperties = new ArrayList<>();

  KeyNames(List<Entry> headers, List<Entry> properties) {
    this.headers = patterns(headers);
    this.properties = patterns(properties);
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
      if (Glob.anyMatches(entry.names, lower) && !Glob.anyMatches(entry.except, lower)) {
        return true;
      }
    }
    return false;
  }

  private static List<Patterns> patterns(List<Entry> entries) {
    List<Patterns> all = new ArrayList<>();
    for (Entry entry : entries) {
      all.add(new Patterns(entry.lowerCase(Attribute.NAMES), entry.lowerCase(Attribute.EXCEPT)));
    }
    return all;
  }
}
