package dev.idemlint.scanner.source;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Outline;
import dev.idemlint.scanner.source.text.TypeOutline;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells which code can get hold of a value of some types: by naming one of them or a subtype, or by
 * using a member that gives one out, as in {@code gateways.stripe().charges()}.
 */
final class Sight {
  private final ClassIndex index;
  private final Set<String> wanted;
  private final Set<String> libraryNames = new HashSet<>();
  private final List<List<String>> packages = new ArrayList<>();

  /** The program's classes that are, extend or call back with a wanted type. */
  private final Set<String> classNames = new HashSet<>();

  private final Set<String> callbackNames = new HashSet<>();
  private @Nullable Set<String> memberNames;

  /** The types are as {@link Clue#types} has them. */
  Sight(ClassIndex index, Set<String> types) {
    this.index = index;
    this.wanted = types;
    for (String type : types) {
      if (type.endsWith(".")) {
        packages.add(List.of(type.split("\\.")));
      } else {
        String topLevel = type.indexOf('$') > 0 ? type.substring(0, type.indexOf('$')) : type;
        if (index.declares(topLevel)) {
          classNames.add(sourceName(type));
        } else {
          libraryNames.add(Types.simpleName(topLevel));
        }
      }
    }
  }

  /** Whether all the code in a file can see one of the types. */
  boolean reaches(SourceFile file) {
    if (wanted.isEmpty() || names(file)) {
      return true;
    }
    // This also finds the subtypes.
    memberNames();
    return file.words().hasAny(classNames);
  }

  /** Whether code with these words gets one of the types from a member. */
  boolean reaches(Words code) {
    return code.hasAny(memberNames());
  }

  /** The name by which source code knows a class. An anonymous one has none. */
  private static String sourceName(String type) {
    String simple = Types.simpleName(type);
    int digits = 0;
    while (digits < simple.length() && Character.isDigit(simple.charAt(digits))) {
      digits++;
    }
    return digits < simple.length()
        ? simple.substring(digits)
        : sourceName(type.substring(0, Math.max(1, type.length() - simple.length() - 1)));
  }

  private boolean names(SourceFile file) {
    return file.words().hasAny(classNames) || !libraryNamesIn(file).isEmpty();
  }

  /** The words by which a file names the wanted library types, or may do so. */
  private Set<String> libraryNamesIn(SourceFile file) {
    Set<String> found = new HashSet<>();
    for (String name : libraryNames) {
      if (file.words().has(name) && mayBeWanted(file, name)) {
        found.add(name);
      }
    }
    for (List<String> segments : packages) {
      if (file.words().hasAll(segments)) {
        found.add(segments.get(segments.size() - 1));
        for (Outline.Import line : file.outline().imports()) {
          if (line.name().startsWith(String.join(".", segments))) {
            found.add(Types.simpleName(line.name()));
          }
        }
      }
    }
    return found;
  }

  /** A name that the file's package or imports give another meaning is not wanted. */
  private boolean mayBeWanted(SourceFile file, String name) {
    for (String type : wanted) {
      int dot = type.lastIndexOf('.');
      if (type.startsWith(name, dot + 1)
          && file.words().hasAll(List.of(type.substring(0, Math.max(0, dot)).split("\\.")))) {
        return true;
      }
    }
    return !index.declares(file.qualify(name)) && !file.imports().namesAnother(name);
  }

  private Set<String> memberNames() {
    if (memberNames == null) {
      Set<String> members = new HashSet<>();
      int known = -1;
      while (known < classNames.size() + callbackNames.size()) {
        known = classNames.size() + callbackNames.size();
        for (SourceFile file : index.files()) {
          Set<String> names = libraryNamesIn(file);
          if (!names.isEmpty()
              || file.words().hasAny(classNames)
              || file.words().hasAny(callbackNames)) {
            names.addAll(classNames);
            collect(file.outline().types(), names, members);
          }
        }
      }
      memberNames = members;
    }
    return memberNames;
  }

  private void collect(List<TypeOutline> types, Set<String> names, Set<String> members) {
    for (TypeOutline type : types) {
      Member header = type.header();
      if (type.hasGenericsOrSupertypes() && header.trailingWords().hasAny(names)) {
        classNames.add(type.name());
      }
      for (Member member : type.members()) {
        if (member.signatureWords().hasAny(names)
            || member.signatureWords().hasAny(callbackNames)) {
          collect(type, member, names, members);
        }
      }
      collect(type.types(), names, members);
    }
  }

  private void collect(TypeOutline type, Member member, Set<String> names, Set<String> members) {
    if (member.isField()) {
      // Lombok may give it a getter.
      for (String name : member.names()) {
        members.add(name);
        members.add("get" + LombokAccessors.capitalised(name));
      }
    } else if (member.kind() == Member.Kind.METHOD && !member.says("private")) {
      if (member.leadingWords().hasAny(names)
          || member.signatureWords().hasAny(callbackNames)
          || member.hasAsTypeArgument(names)) {
        members.add(member.name());
      } else if (type.isInterface() && type.members().size() == 1) {
        callbackNames.add(type.name());
      }
    }
  }
}
