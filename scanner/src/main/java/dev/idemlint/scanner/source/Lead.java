package dev.idemlint.scanner.source;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.text.Fragments;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.TypeOutline;
import dev.idemlint.scanner.source.text.Words;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Supplier;

/** One clue, as a test of the words of files and members. */
final class Lead {
  private final Clue clue;
  private final Fragments texts;
  private final Supplier<Sight> sight;
  private final Set<String> constructors = new HashSet<>();

  Lead(Clue clue, Supplier<Sight> sight) {
    this.clue = clue;
    this.texts = new Fragments(clue.texts());
    this.sight = sight;
    for (String type : clue.types()) {
      if (clue.members().contains(Types.simpleName(type))) {
        constructors.add(Types.simpleName(type));
      }
    }
  }

  /** The files in which some code may fit. */
  Set<SourceFile> files(WordIndex index) {
    Set<SourceFile> found = new LinkedHashSet<>(index.withText(clue.texts()));
    for (String name : clue.members()) {
      for (SourceFile file : index.with(name, Words.Use.ANY)) {
        if (sight.get().reaches(file, file.words())) {
          found.add(file);
        }
      }
    }
    return found;
  }

  /** Whether a class's annotations hold a text, or use a constant that does. */
  boolean fitsAnnotations(SourceClass type) {
    Words words = type.outline().header().leadingWords();
    return words.hasText(texts)
        || (constructors.isEmpty()
            && words.hasAny(clue.members())
            && sight.get().reaches(type.file(), words));
  }

  /** Whether the class's constructors may call a wanted one, by {@code this} or {@code super}. */
  boolean fitsConstructors(SourceClass type) {
    TypeOutline outline = type.outline();
    return (clue.members().contains(outline.name())
            || outline.header().signatureWords().hasAny(clue.members()))
        && sight.get().reaches(type.file(), outline.header().words());
  }

  boolean fits(Member member, SourceClass type) {
    Words words = member.words();
    if (words.hasText(texts)) {
      return true;
    }
    for (String name : clue.members()) {
      if (words.has(name) && uses(member, name, type) && sight.get().reaches(type.file(), words)) {
        return true;
      }
    }
    return false;
  }

  private boolean uses(Member member, String name, SourceClass type) {
    if (constructors.contains(name)) {
      return member.words().has(name, Words.Use.BUILT_ON);
    }
    return !member.hasOnlyAsVariable(name) || type.outline().hasField(name);
  }
}
