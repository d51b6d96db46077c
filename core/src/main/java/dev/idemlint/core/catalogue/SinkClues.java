package dev.idemlint.core.catalogue;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Turns the catalogue's keys, headers and payments into the clues that a search starts from. */
public final class SinkClues {
  private SinkClues() {}

  static List<Clue> of(Catalogue catalogue) {
    List<Clue> clues = new ArrayList<>();
    for (Kind kind : List.of(Kind.KEY, Kind.PAYMENT)) {
      for (Entry entry : catalogue.entries(kind)) {
        addCalls(entry, clues);
      }
    }
    // A webhook can credit an account twice with no payment of its own.
    for (Entry entry : catalogue.entries(Kind.WEBHOOK)) {
      addMembers(entry, entry.texts(Attribute.CALLS), clues);
    }
    Set<String> texts = new LinkedHashSet<>();
    Set<String> properties = new LinkedHashSet<>();
    for (Entry entry : catalogue.entries(Kind.HEADER_NAME)) {
      addTexts(entry.texts(Attribute.NAMES), texts);
    }
    addTexts(urlParts(catalogue), texts);
    for (Entry entry : catalogue.entries(Kind.BODY_KEY)) {
      addTexts(entry.texts(Attribute.NAMES), texts);
      for (String name : entry.texts(Attribute.NAMES)) {
        String capital = Character.toUpperCase(name.charAt(0)) + name.substring(1);
        properties.addAll(List.of(name, "set" + capital, "with" + capital));
      }
    }
    for (Entry entry : catalogue.entries(Kind.CONSTANT)) {
      addMembers(entry, entry.texts(Attribute.FIELDS), clues);
    }
    for (Entry entry : catalogue.entries(Kind.COPIED)) {
      properties.add(CopiedSdk.of(entry).classes().get(0));
    }
    clues.add(new Clue(properties, Set.of(), texts));
    return List.copyOf(clues);
  }

  /**
   * What shows that a text is part of a payment's URL. A provider lists these itself, since most of
   * its paths, such as {@code /payments}, are in any web application.
   */
  static List<String> urlParts(Catalogue catalogue) {
    List<String> parts = new ArrayList<>();
    Set<String> listed = new HashSet<>();
    for (Entry vendor : catalogue.entries(Kind.VENDOR)) {
      parts.addAll(vendor.lowerCase(Attribute.HOST));
      parts.addAll(vendor.lowerCase(Attribute.SEARCH));
      listed.add(vendor.has(Attribute.SEARCH) ? vendor.text(Attribute.LIBRARY) : "?");
    }
    for (Entry endpoint : catalogue.entries(Kind.ENDPOINT)) {
      parts.addAll(endpoint.lowerCase(Attribute.HOST));
      if (!listed.contains(endpoint.text(Attribute.LIBRARY))) {
        for (String path : endpoint.lowerCase(Attribute.PATHS)) {
          for (String form : PathPattern.forms(path)) {
            parts.add(longestPart(form.replace(Url.VARIABLE, "*")));
          }
        }
      }
    }
    return parts;
  }

  private static void addCalls(Entry entry, List<Clue> clues) {
    if (entry.has(Attribute.REQUEST)) {
      // The call may be on a client whose type the code never names.
      List<String> constructors = new ArrayList<>();
      for (String type : entry.texts(Attribute.REQUEST)) {
        constructors.add(type + "#" + MethodPattern.CONSTRUCTOR);
      }
      addMembers(entry, constructors, clues);
    }
    if (!entry.flag(Attribute.KEY_OPTIONAL) || entry.has(Attribute.KEY)) {
      // A call that matters only with a key is found through that key, unless it takes it itself.
      addMembers(entry, entry.texts(Attribute.CALLS), clues);
    }
  }

  /** Adds the clues to the uses of the methods or fields that the patterns name. */
  public static void addMembers(Entry entry, List<String> patterns, List<Clue> clues) {
    for (String text : patterns) {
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
      String longest = longestPart(glob.toLowerCase(Locale.ROOT));
      boolean covered = false;
      for (String text : texts) {
        covered |= longest.contains(text);
      }
      if (!covered) {
        texts.add(longest);
      }
    }
  }

  private static String longestPart(String glob) {
    String longest = "";
    for (String part : glob.split("\\*", -1)) {
      longest = part.length() > longest.length() ? part : longest;
    }
    return longest;
  }
}
