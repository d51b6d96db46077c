package dev.idemlint.scanner.source;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Outline;
import dev.idemlint.scanner.source.text.TypeOutline;
import dev.idemlint.scanner.source.text.Words;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells which code can get hold of a value of some types: by naming one of them or a subtype, or by
 * using a member that gives one out, as in {@code gateways.stripe().charges()}.
 */
final class Sight {
  /** How one file comes by the types. */
  private static final class View {
    /** The words that name one. */
    final Set<String> words = new HashSet<>();

    /** Its private members that give one out. */
    final Set<String> ownMembers = new HashSet<>();

    /** The classes whose code has a type without naming it: the type itself, and subtypes. */
    final Set<TypeOutline> holders = Collections.newSetFromMap(new IdentityHashMap<>());

    /** So it is with a library's type, whose chains cannot be traced, and with static imports. */
    boolean everywhere;
  }

  private final WordIndex index;
  private final boolean anyType;
  private final Map<SourceFile, View> views = new HashMap<>();
  private final Set<String> followed = new HashSet<>();
  private final Set<SourceFile> pending = new LinkedHashSet<>();
  private final Set<String> callbacks = new HashSet<>();

  /** The members by which other files can get one of the types. */
  private final Set<String> sharedMembers = new HashSet<>();

  private @Nullable Set<SourceFile> sharing;

  /** The types are as {@link Clue#types} has them. */
  Sight(WordIndex index, Set<String> types) {
    this.index = index;
    this.anyType = types.isEmpty();
    for (String type : types) {
      if (type.endsWith(".")) {
        addPackage(type);
      } else {
        addType(type);
      }
    }
  }

  /** Whether the file names one of the types, as it must to create, extend or cite one. */
  boolean isNamedIn(SourceFile file) {
    return anyType || views.containsKey(file);
  }

  /** Whether some code in the file can see one of the types. */
  boolean reaches(SourceFile file) {
    if (isNamedIn(file)) {
      return true;
    }
    if (sharing == null) {
      followAll();
      sharing = new HashSet<>(views.keySet());
      for (String member : sharedMembers) {
        sharing.addAll(index.with(member, Words.Use.ANY));
      }
    }
    return sharing.contains(file);
  }

  boolean reaches(Member member, SourceClass owner) {
    View view = views.get(owner.file());
    if (anyType || (view != null && view.everywhere)) {
      return true;
    }
    followAll();
    view = views.getOrDefault(owner.file(), new View());
    for (SourceClass type = owner; type != null; type = type.outer()) {
      if (view.everywhere || view.holders.contains(type.outline())) {
        return true;
      }
    }
    Words code = member.words();
    return code.hasAny(view.words) || code.hasAny(view.ownMembers) || code.hasAny(sharedMembers);
  }

  private void addType(String type) {
    int nesting = type.indexOf('$', type.lastIndexOf('.') + 2);
    String topLevel = nesting < 0 ? type : type.substring(0, nesting);
    String outer = topLevel.substring(topLevel.lastIndexOf('.') + 1).replace(Types.UNKNOWN, "");
    String inner = Types.simpleName(type);
    if (!index.classes().declares(topLevel)) {
      for (SourceFile file : index.with(outer, Words.Use.ANY)) {
        if (mayMean(file, outer, topLevel)) {
          name(file, outer).everywhere = true;
          if (file.words().has(inner, Words.Use.IMPORTED)) {
            name(file, inner);
          }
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
    for (SourceFile file : index.with(segments.get(segments.size() - 1), Words.Use.ANY)) {
      if (file.words().hasAll(segments)) {
        name(file, prefix).everywhere = true;
      }
    }
  }

  /** A nested class is named with its top-level class, or in a subclass of that. */
  private void addClass(String outer, String inner) {
    if (!followed.add(outer + "$" + inner)) {
      return;
    }
    for (String holder : outer.equals(inner) ? Set.of(outer) : index.family(outer)) {
      for (SourceFile file : index.with(holder, Words.Use.ANY)) {
        // Lombok's builder is not named even in its own file.
        if (file.words().has(inner) || file.topLevelNames().contains(file.qualify(outer))) {
          name(file, inner);
        }
      }
    }
    if (!outer.equals(inner) && inner.endsWith("Builder")) {
      for (SourceFile file : index.with(outer, Words.Use.ANY)) {
        name(file, outer);
      }
    }
  }

  private View name(SourceFile file, String word) {
    View view = views.get(file);
    if (view == null) {
      view = new View();
      views.put(file, view);
    }
    if (view.words.add(word)) {
      pending.add(file);
    }
    return view;
  }

  private void followAll() {
    while (!pending.isEmpty()) {
      List<SourceFile> files = List.copyOf(pending);
      pending.clear();
      WordIndex.skim(files);
      for (SourceFile file : files) {
        follow(file, Objects.requireNonNull(views.get(file)));
      }
    }
  }

  /** Notes the subtypes that a file declares, and the members by which it gives a type out. */
  private void follow(SourceFile file, View view) {
    Set<String> names = new HashSet<>(view.words);
    for (Outline.Import line : file.outline().imports()) {
      for (String word : view.words) {
        if (word.endsWith(".") && line.name().startsWith(word)) {
          names.add(Types.simpleName(line.name()));
        }
        view.everywhere |= line.isStatic() && line.name().contains(word);
      }
    }
    for (TypeOutline top : file.outline().types()) {
      for (TypeOutline type : top.withNested()) {
        boolean carries = type.header().trailingWords().hasAny(names);
        if (carries || names.contains(type.name())) {
          view.holders.add(type);
        }
        for (Member member : type.members()) {
          if (member.signatureWords().hasAny(names) && givesOut(member, names)) {
            share(member, file, view);
          } else if (type.isInterface() && type.members().size() == 1) {
            // An interface for lambdas that are handed one of the types.
            carries |= member.signatureWords().hasAny(names) && callbacks.add(type.name());
          }
        }
        if (carries) {
          addClass(top.name(), type.name());
        }
      }
    }
  }

  private boolean givesOut(Member member, Set<String> names) {
    return member.isField()
        || (member.kind() == Member.Kind.METHOD
            && (member.leadingWords().hasAny(names)
                || member.hasAsTypeArgument(names)
                || member.signatureWords().hasAny(callbacks)));
  }

  private void share(Member member, SourceFile file, View view) {
    (member.says("private") ? view.ownMembers : sharedMembers).addAll(member.names());
    if (member.isField() && Lombok.mayBeUsedIn(file) && file.words().hasAny(Lombok.GETTERS)) {
      for (String name : member.names()) {
        sharedMembers.add("get" + LombokAccessors.capitalised(name));
        if (file.words().has("fluent")) {
          sharedMembers.add(name);
        }
      }
    }
  }
}
