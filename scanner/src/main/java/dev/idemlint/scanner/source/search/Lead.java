package dev.idemlint.scanner.source.search;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.declare.SourceFile;
import dev.idemlint.scanner.source.text.Fragments;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.TypeOutline;
import dev.idemlint.scanner.source.text.Words;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** One clue, as a test of the words of files and members. */
public final class Lead {
  private final Clue clue;
  private final Fragments texts;
  private final Supplier<Sight> sight;
  private final boolean ofConstants;
  private final boolean readsCount;

  /** The members that are the names of types: constructors, annotations and class literals. */
  private final Set<String> typeNames = new HashSet<>();

  Lead(Clue clue, Supplier<Sight> sight, boolean ofConstants) {
    this.clue = clue;
    this.texts = new Fragments(clue.texts());
    this.sight = sight;
    this.ofConstants = ofConstants;
    boolean namesClass = false;
    for (String type : clue.types()) {
      namesClass |= !type.endsWith(".");
      if (clue.members().contains(Types.simpleName(type))) {
        typeNames.add(Types.simpleName(type));
      }
    }
    readsCount = namesClass;
  }

  /** The files in which some code may fit. */
  public Set<SourceFile> files(WordIndex index) {
    Set<SourceFile> found = new LinkedHashSet<>(index.withText(clue.texts()));
    for (String name : clue.members()) {
      List<SourceFile> withName = index.with(name, Words.Use.ANY);
      Sight types = withName.isEmpty() ? null : sight.get();
      Set<SourceFile> inSight = types == null ? null : types.filesIfFewer(withName.size());
      for (SourceFile file : inSight != null ? inSight : withName) {
        if (mayUse(file, name)) {
          found.add(file);
        }
      }
    }
    return found;
  }

  boolean mayFit(SourceFile file) {
    return file.words().hasText(texts)
        || clue.members().stream().anyMatch(name -> mayUse(file, name));
  }

  private boolean mayUse(SourceFile file, String name) {
    return file.words().has(name)
        && (typeNames.contains(name) ? sight.get().isNamedIn(file) : sight.get().reaches(file));
  }

  /** Whether a class's abstract methods fit: its annotations hold a wanted constant or type. */
  boolean fitsAbstract(SourceClass type) {
    Words words = type.outline().header().leadingWords();
    if (words.hasText(texts) || words.hasAny(typeNames)) {
      return true;
    }
    for (String name : clue.members()) {
      boolean constant =
          ofConstants || (Character.isUpperCase(name.charAt(0)) && !typeNames.contains(name));
      if (constant && words.has(name) && sight.get().reaches(type.file())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the class's constructors may call a wanted one, by {@code this} or {@code super}. */
  boolean fitsConstructors(SourceClass type) {
    TypeOutline outline = type.outline();
    for (String name : clue.members()) {
      if ((name.equals(outline.name()) || outline.buildsOn(name))
          && sight.get().reaches(type.file())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the class has a wanted field or component, which generated members may use. */
  boolean fitsFields(SourceClass type) {
    TypeOutline outline = type.outline();
    for (String name : clue.members()) {
      if (outline.hasField(name)
          || (type.is(Modifier.RECORD) && outline.header().trailingWords().has(name))) {
        return true;
      }
    }
    return false;
  }

  boolean fits(Member member, SourceClass type) {
    Words words = member.words();
    if (words.hasText(texts)) {
      return true;
    }
    for (String name : clue.members()) {
      if (words.has(name) && uses(member, name, type)) {
        return true;
      }
    }
    return false;
  }

  private boolean uses(Member member, String name, SourceClass type) {
    if (typeNames.contains(name)) {
      return member.words().has(name, Words.Use.BUILT_ON)
          || (member.isCallable() && !member.hasCode() && member.leadingWords().has(name));
    }
    return sight.get().reaches(member, type)
        && (readsCount || member.callsOrAssigns(name))
        && (!member.hasOnlyAsVariable(name) || type.outline().hasField(name));
  }

  public Clue clue() {
    return clue;
  }
}
