package dev.idemlint.scanner.kotlin;

import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinFile;
import dev.idemlint.scanner.kotlin.declare.KotlinIndex;
import dev.idemlint.scanner.source.index.FileIndex;
import dev.idemlint.scanner.source.text.Fragments;
import dev.idemlint.scanner.source.text.Words;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One clue, as a test of the words of Kotlin files and declarations. */
final class KotlinLead {
  private static final Set<String> OPERATORS =
      Set.of(
          "invoke",
          "get",
          "set",
          "getValue",
          "setValue",
          "plus",
          "minus",
          "times",
          "div",
          "plusAssign",
          "minusAssign",
          "contains",
          "iterator");

  private final Clue clue;
  private final Fragments texts;
  private final Lazy<KotlinSight> sight;

  /** The members as Kotlin may spell them: an accessor by its property's name too. */
  private final Set<String> names = new HashSet<>();

  /** Those of the names that are functions', so that a variable of that name does not count. */
  private final Set<String> functions = new HashSet<>();

  /** Whether a member is an operator of the project's, which code uses without a word. */
  private final boolean isWordless;

  KotlinLead(Clue clue, KotlinIndex index, Supplier<KotlinSight> sight) {
    this.clue = clue;
    this.texts = new Fragments(clue.texts());
    this.sight = new Lazy<>(sight);
    boolean operator = false;
    for (String member : clue.members()) {
      names.add(member.replace("$delegate", ""));
      if (member.length() > 3 && (member.startsWith("get") || member.startsWith("set"))) {
        String rest = member.substring(3);
        names.addAll(
            List.of(
                Character.toLowerCase(rest.charAt(0)) + rest.substring(1),
                rest.toLowerCase(Locale.ROOT),
                rest,
                "is" + rest));
      }
      operator |= isOperator(member, clue.types(), index);
    }
    for (String member : clue.members()) {
      if (isOnlyFunction(member, index)) {
        functions.add(member);
      }
    }
    this.isWordless = operator;
  }

  /** Of a library, only functions and constants are searched for by their own names. */
  private boolean isOnlyFunction(String member, KotlinIndex index) {
    String capitalised = Character.toUpperCase(member.charAt(0)) + member.substring(1);
    return !clue.types().isEmpty()
        && Character.isLowerCase(member.charAt(0))
        && !member.startsWith("is")
        && Collections.disjoint(clue.members(), List.of("get" + capitalised, "set" + capitalised))
        && clue.types().stream().allMatch(type -> hasNoField(type, member, index));
  }

  private static boolean hasNoField(String type, String name, KotlinIndex index) {
    KotlinClass declared = index.find(type, "");
    return declared != null
        ? declared.fields().stream().noneMatch(field -> field.name().equals(name))
        : index.catalogue().isLibrary(type);
  }

  private Words.Use useOf(String name) {
    return functions.contains(name) ? Words.Use.CALLED : Words.Use.ANY;
  }

  private static boolean isOperator(String member, Set<String> types, KotlinIndex index) {
    if (!OPERATORS.contains(member) && !member.startsWith("component")) {
      return false;
    }
    for (String type : types) {
      KotlinClass declared = index.find(type, "");
      if (declared != null
          && declared.members().functions(member).stream()
              .anyMatch(it -> it.node().says("operator") || it.node().says("override"))) {
        return true;
      }
    }
    return false;
  }

  Clue clue() {
    return clue;
  }

  Set<String> names() {
    return names;
  }

  /** The files in which some code may fit. */
  Set<KotlinFile> files(FileIndex<KotlinFile> index) {
    Set<KotlinFile> found = new LinkedHashSet<>(index.withText(clue.texts()));
    for (String name : names) {
      for (KotlinFile file : index.with(name, useOf(name))) {
        if (isTypeName(name) ? sight.get().isNamedIn(file) : sight.get().reaches(file)) {
          found.add(file);
        }
      }
    }
    if (!clue.types().isEmpty() && !names.isEmpty()) {
      // A class that delegates has methods whose names it never writes.
      index.with("by", Words.Use.BUILT_ON).stream().filter(this::buildsOnType).forEach(found::add);
    }
    if (isWordless) {
      sight.get().naming().stream()
          .filter(KotlinFile.class::isInstance)
          .forEach(file -> found.add((KotlinFile) file));
    }
    return found;
  }

  /** A constructor or an annotation, which code can only use by naming its class. */
  private boolean isTypeName(String name) {
    return clue.types().stream().anyMatch(type -> type.endsWith("." + name));
  }

  private boolean buildsOnType(KotlinFile file) {
    return clue.types().stream()
        .anyMatch(type -> file.words().has(Types.simpleName(type), Words.Use.BUILT_ON));
  }

  /** Whether only code that has one of its {@link #namesIn names} can fit. */
  boolean isByNameAlone() {
    return texts.isEmpty() && !isWordless;
  }

  /** The names, with those under which a file imports them. */
  Set<String> namesIn(KotlinFile file) {
    Set<String> all = file.imports().aliasesOf(names);
    all.addAll(names);
    return all;
  }

  /** Tells whether some code in a file may fit. */
  Predicate<Words> testFor(KotlinFile file) {
    Set<String> spellings = namesIn(file);
    return code ->
        code.hasText(texts)
            || (isWordless && sight.get().isNamedIn(file))
            || (spellings.stream().anyMatch(name -> code.has(name, useOf(name)))
                && (file.isStub() || sight.get().reaches(file)));
  }
}
