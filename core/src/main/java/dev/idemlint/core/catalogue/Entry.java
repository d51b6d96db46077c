package dev.idemlint.core.catalogue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One fact about a library. Choices are held as their enum constants' names. */
public final class Entry {
  private final Kind kind;
  private final Map<Attribute, List<String>> attributes;

  public Entry(Kind kind, Map<Attribute, List<String>> attributes) {
    this.kind = kind;
    this.attributes = attributes;
  }

  public Kind kind() {
    return kind;
  }

  public Map<Attribute, List<String>> attributes() {
    return attributes;
  }

  public List<String> texts(Attribute attribute) {
    List<String> texts = attributes.get(attribute);
    return texts != null ? texts : List.of();
  }

  List<String> lowerCase(Attribute attribute) {
    List<String> lower = new ArrayList<>();
    for (String text : texts(attribute)) {
      lower.add(text.toLowerCase(Locale.ROOT));
    }
    return lower;
  }

  public boolean has(Attribute attribute) {
    return attributes.containsKey(attribute);
  }

  public String text(Attribute attribute) {
    return has(attribute) ? texts(attribute).get(0) : "";
  }

  /** Whether it is about whatever takes its messages from that address. */
  public boolean takesFrom(String address) {
    return !has(Attribute.FROM)
        || texts(Attribute.FROM).stream().anyMatch(it -> Glob.anyMatches(Glob.expand(it), address));
  }

  public boolean flag(Attribute attribute) {
    return text(attribute).equals("true");
  }

  public int number(Attribute attribute, int otherwise) {
    return has(attribute) ? Integer.parseInt(text(attribute)) : otherwise;
  }

  public <E extends Enum<E>> E choice(Attribute attribute, E otherwise) {
    return has(attribute)
        ? Enum.valueOf(otherwise.getDeclaringClass(), text(attribute))
        : otherwise;
  }

  @Override
  public String toString() {
    return kind + " " + attributes;
  }
}
