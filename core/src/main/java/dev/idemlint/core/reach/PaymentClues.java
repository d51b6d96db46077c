package dev.idemlint.core.reach;

import static dev.idemlint.core.program.DeclaredRequest.POST;
import static dev.idemlint.core.program.DeclaredRequest.PUT;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.MethodPattern;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.SinkClues;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** What is searched for to find the payments that no call of an SDK and no key gives away. */
final class PaymentClues {

  private PaymentClues() {}

  /**
   * Paying verbs, declarative clients, all code that starts a write or sets a client up, and parsed
   * events.
   */
  static List<Clue> of(Catalogue catalogue) {
    List<Clue> clues = new ArrayList<>();
    Set<String> members = new LinkedHashSet<>(catalogue.vocabulary().names(Meaning.PAYING_VERB));
    members.addAll(catalogue.vocabulary().names(Meaning.SENDING_VERB));
    members.addAll(catalogue.vocabulary().names(Meaning.PAYING_RESOURCE));
    members.add(POST);
    Set<String> texts = new LinkedHashSet<>(catalogue.vocabulary().names(Meaning.PAYING_PATH));
    texts.addAll(catalogue.vocabulary().names(Meaning.SIGNATURE_HEADER));
    clues.add(new Clue(members, Set.of(), texts));
    Set<String> takeVerb = catalogue.vocabulary().names(Meaning.TAKES_VERB);
    for (Kind kind : List.of(Kind.REQUEST, Kind.SEND)) {
      for (Entry entry : catalogue.entries(kind)) {
        for (String call : entry.texts(Attribute.CALLS)) {
          addPosts(
              MethodPattern.parse(call),
              name -> alwaysPosts(entry) || (!entry.has(Attribute.VERB) && takeVerb.contains(name)),
              clues);
        }
      }
    }
    for (Entry entry : catalogue.entries()) {
      if (Beans.setsClientUp(entry)) {
        SinkClues.addMembers(entry, entry.texts(Attribute.CALLS), clues);
      }
    }
    for (Entry entry : catalogue.entries(Kind.ROLE)) {
      if (entry.texts(Attribute.IS).contains(Role.CLIENT.name())) {
        catalogue.types(entry, Attribute.TYPES).forEach(type -> clues.add(named(type)));
      }
    }
    Set<String> events = new LinkedHashSet<>();
    for (Entry entry : catalogue.entries(Kind.WEBHOOK)) {
      events.addAll(namesOf(catalogue.types(entry, Attribute.TYPES)));
    }
    clues.add(new Clue(catalogue.vocabulary().names(Meaning.PARSER), events, Set.of()));
    return clues;
  }

  static boolean saysPost(String name) {
    return name.toUpperCase(Locale.ROOT).contains(POST);
  }

  /** Whether the entry's calls make a POST, though their names do not say so. */
  static boolean alwaysPosts(Entry entry) {
    return entry.text(Attribute.VERB).equals(POST);
  }

  private static void addPosts(MethodPattern pattern, Predicate<String> mayPost, List<Clue> clues) {
    for (TypePattern owner : pattern.owners()) {
      if (pattern.names().contains(MethodPattern.CONSTRUCTOR) && saysPost(owner.glob())) {
        clues.add(named(owner));
      }
    }
    Set<String> names = new LinkedHashSet<>(pattern.names());
    names.removeIf(
        name ->
            !(saysPost(name) || name.equals(PUT.toLowerCase(Locale.ROOT)) || mayPost.test(name))
                || name.equals(POST));
    if (!names.isEmpty()) {
      clues.add(new Clue(names, namesOf(pattern.owners()), Set.of()));
    }
  }

  private static Set<String> namesOf(List<TypePattern> types) {
    Set<String> names = new LinkedHashSet<>();
    types.forEach(type -> names.add(type.binaryNameOrPackage()));
    return names;
  }

  private static Clue named(TypePattern pattern) {
    String type = pattern.binaryNameOrPackage();
    return new Clue(Set.of(Types.simpleName(type)), Set.of(type), Set.of());
  }
}
