package dev.idemlint.scanner.source;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Outline;
import dev.idemlint.scanner.source.text.TypeOutline;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Tells which code can get hold of a value of some types: by naming one of them or a subtype, or by
 * using a member that gives one out, as in {@code gateways.stripe().charges()}.
 */
final class Sight {
  private final WordIndex index;

  /** The files that name one of the types, with the words by which they do. */
  private final Map<SourceFile, Set<String>> naming = new LinkedHashMap<>();

  private final Set<String> followed = new HashSet<>();
  private final Deque<SourceFile> pending = new ArrayDeque<>();
  private final Set<String> memberNames = new HashSet<>();
  private final Set<String> callbacks = new HashSet<>();
  private final boolean everywhere;

  /** The types are as {@link Clue#types} has them. */
  Sight(WordIndex index, Set<String> types) {
    this.index = index;
    this.everywhere = types.isEmpty();
    Set<String> words = new HashSet<>();
    for (String type : types) {
      String[] parts = type.split("\\$", -1)[0].split("\\.", 0);
      words.add(parts[parts.length - 1]);
    }
    index.prepare(words, Words.Use.ANY);
    for (String type : types) {
      if (type.endsWith(".")) {
        addPackage(type);
      } else {
        addType(type);
      }
    }
  }

  /** Whether the code, which stands in that file, can see one of the types. */
  boolean reaches(SourceFile file, Words code) {
    if (everywhere || naming.containsKey(file)) {
      return true;
    }
    while (!pending.isEmpty()) {
      WordIndex.skim(pending);
      for (int i = pending.size(); i > 0; i--) {
        follow(pending.remove());
      }
    }
    return naming.containsKey(file) || code.hasAny(memberNames);
  }

  private void addType(String type) {
    int nesting = type.indexOf('$', type.lastIndexOf('.') + 2);
    String topLevel = nesting < 0 ? type : type.substring(0, nesting);
    String outer = topLevel.substring(topLevel.lastIndexOf('.') + 1).replace(Types.UNKNOWN, "");
    String inner = Types.simpleName(type);
    if (!index.classes().declares(topLevel)) {
      for (SourceFile file : index.with(outer, Words.Use.ANY)) {
        if (mayMean(file, outer, topLevel)) {
          name(file, outer);
          name(file, inner);
        }
      }
    } else if (nesting < 0 || inner.isEmpty() || Character.isDigit(inner.charAt(0))) {
      addClass(outer, outer);
    } else {
      addClass(outer, inner);
    }
  }

  /** A simple name that the file's package or imports give another meaning is not the type. */
  private boolean mayMean(SourceFile file, String simpleName, String type) {
    return !Types.isResolved(type)
        || file.words().hasAll(List.of(type.split("\\.")))
        || !(file.words().has(simpleName, Words.Use.IMPORTED)
            || index.classes().declares(file.qualify(simpleName)));
  }

  private void addPackage(String prefix) {
    List<String> segments = List.of(prefix.split("\\."));
    String last = segments.get(segments.size() - 1);
    for (SourceFile file : index.with(last, Words.Use.ANY)) {
      if (file.words().hasAll(segments)) {
        name(file, prefix);
      }
    }
  }

  /** A nested class is named with its top-level class, or in a subclass of that. */
  private void addClass(String outer, String inner) {
    if (followed.add(outer + "$" + inner)) {
      for (SourceFile file : index.with(inner, Words.Use.ANY)) {
        if (file.words().has(outer)
            || (WordIndex.mayInherit(file) && file.words().hasAny(index.family(outer)))) {
          name(file, inner);
        }
      }
      // Its own file, in which it need not be named at all.
      for (SourceFile file : index.with(outer, Words.Use.ANY)) {
        if (file.topLevelNames().contains(file.qualify(outer))) {
          name(file, inner);
        }
      }
    }
  }

  private void name(SourceFile file, String word) {
    naming.putIfAbsent(file, new HashSet<>());
    Set<String> words = Objects.requireNonNull(naming.get(file));
    if (words.add(word) && !file.equals(pending.peekLast())) {
      pending.add(file);
    }
  }

  /** Notes the subtypes that a file declares, and the members by which it gives a type out. */
  private void follow(SourceFile file) {
    Set<String> names = new HashSet<>();
    for (String word : naming.getOrDefault(file, Set.of())) {
      names.add(word);
      for (Outline.Import line :
          word.endsWith(".") ? file.outline().imports() : List.<Outline.Import>of()) {
        if (line.name().startsWith(word)) {
          names.add(Types.simpleName(line.name()));
        }
      }
    }
    for (TypeOutline top : file.outline().types()) {
      for (TypeOutline type : top.withNested()) {
        boolean carries = type.header().signatureWords().hasAny(names);
        for (Member member : type.members()) {
          if (!member.isCallable() || !member.says("private")) {
            carries |= member.signatureWords().hasAny(names) && follow(type, member, names);
          }
        }
        if (carries) {
          addClass(top.name(), type.name());
        }
      }
    }
  }

  /** Returns whether the type is an interface for lambdas that are handed one of the types. */
  private boolean follow(TypeOutline type, Member member, Set<String> names) {
    if (member.isField()) {
      for (String name : member.names()) {
        // Lombok may give it a getter.
        memberNames.addAll(List.of(name, "get" + LombokAccessors.capitalised(name)));
      }
    } else if (member.kind() == Member.Kind.METHOD) {
      if (member.leadingWords().hasAny(names)
          || member.hasAsTypeArgument(names)
          || member.signatureWords().hasAny(callbacks)) {
        memberNames.add(member.name());
      } else if (type.isInterface() && type.members().size() == 1) {
        callbacks.add(type.name());
        return true;
      }
    }
    return false;
  }
}
