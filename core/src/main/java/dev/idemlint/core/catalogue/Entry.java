package dev.idemlint.core.catalogue;

import java.util.List;
import java.util.Map;

/** One fact about a library. Choices are held as their enum constants' names. */
public record Entry(Kind kind, Map<Attribute, List<String>> attributes) {

  public List<String> texts(Attribute attribute) {
    return attributes.getOrDefault(attribute, List.of());
  }

  public boolean has(Attribute attribute) {
    return attributes.containsKey(attribute);
  }

  public String text(Attribute attribute) {
    return has(attribute) ? texts(attribute).get(0) : "";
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
}
