package dev.idemlint.scanner.source.search;

import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.declare.SourceFile;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the files in which a type's name may stand for that type. */
final class Naming {
  private static final Pattern CONVENTIONAL = Pattern.compile("([a-z]\\w*\\.)+[A-Z]\\w*");

  private Naming() {}

  static boolean isOfProgram(String type, WordIndex index) {
    return index.classes().declares(Types.outermost(type));
  }

  /** The simple name of the top-level type that is, or holds, this one. */
  static String outerName(String type) {
    String topLevel = Types.outermost(type);
    return topLevel.substring(topLevel.lastIndexOf('.') + 1).replace(Types.UNKNOWN, "");
  }

  /** The files that may name the top-level type that is, or holds, this one. */
  static List<SourceFile> files(String type, WordIndex index) {
    String topLevel = Types.outermost(type);
    String name = outerName(type);
    // Only a name that follows the conventions is noted whole.
    boolean noted = Types.isResolved(type) && CONVENTIONAL.matcher(topLevel).matches();
    List<SourceFile> files = new ArrayList<>();
    for (SourceFile file : index.with(name, Words.Use.ANY)) {
      boolean imported = file.words().has(name, Words.Use.IMPORTED);
      boolean sibling = index.classes().declares(file.qualify(name));
      // An import or the file's own package may give the simple name another meaning.
      if (!noted
          || (!imported && (!sibling || file.qualify(name).equals(topLevel)))
          || file.words().has(topLevel, Words.Use.QUALIFIED)
          || (sibling && file.topLevelNames().contains(topLevel))) {
        files.add(file);
      }
    }
    return files;
  }

  /**
   * The files that may create or extend a type. Thousands may each have their own {@code Builder}.
   */
  static List<SourceFile> filesBuildingOn(String type, WordIndex index) {
    List<SourceFile> files = index.with(Types.simpleName(type), Words.Use.BUILT_ON);
    if (Types.outermost(type).equals(type)) {
      return files;
    }
    // A subclass inherits member classes, and names them alone.
    Set<String> outers = new HashSet<>(index.family(outerName(type)));
    String enclosing = type.substring(0, type.lastIndexOf('$'));
    outers.addAll(index.family(Types.simpleName(enclosing)));
    return files.stream().filter(file -> file.words().hasAny(outers)).toList();
  }
}
