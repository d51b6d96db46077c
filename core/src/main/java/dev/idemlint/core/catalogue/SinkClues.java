package dev.idemlint.core.catalogue;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Turns the catalogue's keys, headers and payments into the clues that a search starts from. */
final class SinkClues {
  private SinkClues() {}

  static List<Clue> of(Catalogue catalogue) {
    List<Clue> clues = new ArrayList<>();
    for (Kind kind : List.of(Kind.KEY, Kind.PAYMENT)) {
      for (Entry entry : catalogue.entries(kind)) {
        // A call that matters only with a key is found through that key, unless it takes it itself.
        if (!entry.flag(Attribute.KEY_OPTIONAL) || entry.has(Attribute.KEY)) {
          addMembers(entry, Attribute.CALLS, clues);
        }
      }
    }
    Set<String> texts = new LinkedHashSet<>();
    Set<String> properties = new LinkedHashSet<>();
    for (Entry entry : catalogue.entries(Kind.HEADER_NAME)) {
      addTexts(entry.texts(Attribute.NAMES), texts);
    }
    for (Entry entry : catalogue.entries(Kind.ENDPOINT)) {
      addTexts(entry.texts(Attribute.PATHS), texts);
      addTexts(entry.texts(Attribute.HOST), texts);
    }
    for (Entry entry : catalogue.entries(Kind.BODY_KEY)) {
      addTexts(entry.texts(Attribute.NAMES), texts);
      for (String name : entry.texts(Attribute.NAMES)) {
        String capital = Character.toUpperCase(name.charAt(0)) + name.substring(1);
        properties.addAll(List.of(name, "set" + capital, "with" + capital));
      }
    }
    for (Entry entry : catalogue.entries(Kind.CONSTANT)) {
      addMembers(entry, Attribute.FIELDS, clues);
    }
    clues.add(new Clue(properties, Set.of(), texts));
    return List.copyOf(clues);
  }

  private static void addMembers(Entry entry, Attribute selector, List<Clue> clues) {
    for (String text : entry.texts(selector)) {
      MethodPattern pattern = MethodPattern.parse(text);
      Set<String> types = new LinkedHashSet<>();
      for (TypePattern owner : pattern.owners()) {
        types.add(owner.binaryNameOrPackage());
      }
      // A chain such as `client.charges().create` names only the client.
      for (TypePattern client : TypePattern.parse(entry.texts(Attribute.CLIENTS))) {
        types.add(client.binaryNameOrPackage());
      }
      Set<String> members = new LinkedHashSet<>(pattern.names());
      if (members.remove(MethodPattern.CONSTRUCTOR)) {
        for (String type : types) {
          members.add(Types.simpleName(type));
          members.remove("");
        }
      }
      clues.add(new Clue(members, types.contains("") ? Set.of() : types, Set.of()));
    }
  }

  /** Adds the longest literal part of each pattern, unless a text that is there covers it. */
  private static void addTexts(List<String> globs, Set<String> texts) {
    for (String glob : globs) {
      String longest = "";
      for (String part : glob.toLowerCase(Locale.ROOT).split("\\*", -1)) {
        longest = part.length() > longest.length() ? part : longest;
      }
      boolean covered = false;
      for (String text : texts) {
        covered |= longest.contains(text);
      }
      if (!covered) {
        texts.add(longest);
      }
    }
  }
}
