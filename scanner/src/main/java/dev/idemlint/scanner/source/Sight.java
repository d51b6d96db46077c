package dev.idemlint.scanner.source;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Outline;
import dev.idemlint.scanner.source.text.TypeOutline;
import dev.idemlint.scanner.source.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells which code can get hold of a value of some types: by naming one of them or a subtype, or by
 * using a member that gives one out, as in {@code gateways.stripe().charges()}.
 */
final class Sight {
  /** How one file that names a type comes by it. */
  private static final class View {
    /** The words that name one. */
    final Set<String> words = new HashSet<>();

    /** The file's own members that give one out. */
    final Set<String> members = new HashSet<>();

    /** The classes whose code has a type without naming it: the type itself, and subtypes. */
    final Set<Member> holders = new HashSet<>();

    /** So it is with a library's type, whose chains cannot be traced, and with static imports. */
    boolean everywhere;
  }

  /** A member by which other files get one of the types, if they can get hold of its owner. */
  private record Outlet(String name, String owner, boolean isStatic) {}

  private final WordIndex index;
  private final Function<String, Sight> sightOf;
  private final boolean anyType;
  private final Map<SourceFile, View> views = new HashMap<>();
  private final Set<String> consulted = new HashSet<>();
  private final Set<String> followed = new HashSet<>();
  private final Set<SourceFile> pending = new LinkedHashSet<>();
  private final Set<String> callbacks = new HashSet<>();
  private final Set<Outlet> outlets = new LinkedHashSet<>();

  /** The types are as {@link Clue#types} has them. */
  Sight(WordIndex index, Set<String> types, Function<String, Sight> sightOf) {
    this.index = index;
    this.sightOf = sightOf;
    this.anyType = types.isEmpty();
    for (String type : types) {
      if (type.endsWith(".")) {
        consulted.add(Types.simpleName(type.substring(0, type.length() - 1)));
        Naming.filesOfPackage(type, index).forEach(file -> name(file, type).everywhere = true);
      } else {
        add(type);
      }
    }
  }

  /** Whether the file names one of the types, as it must to create, extend or cite one. */
  boolean isNamedIn(SourceFile file) {
    return anyType || views.containsKey(file);
  }

  /** Whether a change to this file could change what has been worked out. */
  boolean dependsOn(SourceFile file) {
    return file.words().hasAny(consulted);
  }

  /** At least the files that it reaches, or null if those are no fewer than so many. */
  @Nullable Set<SourceFile> filesIfFewer(int limit) {
    if (anyType || views.size() >= limit) {
      return null;
    }
    Set<SourceFile> files = new HashSet<>(followAll().views.keySet());
    for (Outlet outlet : outlets) {
      List<SourceFile> users = index.with(outlet.name, Words.Use.ANY);
      if (files.size() + users.size() >= limit) {
        return null;
      }
      files.addAll(users);
    }
    return files;
  }

  /** Whether some code in the file can see one of the types. */
  boolean reaches(SourceFile file) {
    return isNamedIn(file) || reaches(file.words(), sight -> sight.isNamedIn(file), null);
  }

  boolean reaches(Member member, SourceClass owner) {
    View view = views.get(owner.file());
    return anyType
        || (view != null && view.everywhere)
        || reaches(member.words(), sight -> sight.isAtHand(member.words(), owner), null);
  }

  /** Follows the outlets that the code has words for, back to something that it has at hand. */
  private boolean reaches(Words code, Predicate<Sight> atHand, @Nullable Set<Sight> visited) {
    followAll();
    if (atHand.test(this)) {
      return true;
    }
    Set<Sight> seen = visited;
    for (Outlet outlet : outlets) {
      if (code.has(outlet.name)) {
        Sight owner = sightOf.apply(outlet.owner);
        seen = seen != null ? seen : new HashSet<>(Set.of(this));
        if (outlet.isStatic
            ? atHand.test(owner.followAll())
            : seen.add(owner) && owner.reaches(code, atHand, seen)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isAtHand(Words code, SourceClass owner) {
    View view = views.get(owner.file());
    for (SourceClass type = owner; view != null && type != null; type = type.outer()) {
      if (view.everywhere || view.holders.contains(type.outline().header())) {
        return true;
      }
    }
    return view != null && (code.hasAny(view.words) || code.hasAny(view.members));
  }

  private void add(String type) {
    if (!followed.add(type)) {
      return;
    }
    String outer = Naming.outerName(type);
    String inner = Types.simpleName(type);
    consulted.addAll(List.of(outer, inner));
    boolean ofProgram = Naming.isOfProgram(type, index);
    boolean unnamed = inner.isEmpty() || Character.isDigit(inner.charAt(0));
    for (SourceFile file : Naming.files(type, index)) {
      if (!ofProgram || unnamed) {
        name(file, outer).everywhere = true;
      }
      if (ofProgram ? file.words().has(inner) : file.words().has(inner, Words.Use.IMPORTED)) {
        name(file, inner);
      }
    }
    if (ofProgram && type.endsWith("$" + inner)) {
      addNested(type.substring(0, type.length() - inner.length() - 1), outer, inner);
    }
  }

  private void addNested(String enclosing, String outer, String inner) {
    // A subclass inherits member classes, and names them alone.
    for (String heir : index.family(outer)) {
      for (SourceFile file : index.with(heir, Words.Use.BUILT_ON)) {
        if (file.words().has(inner) && WordIndex.inherits(file, heir)) {
          name(file, inner);
        }
      }
    }
    for (SourceFile file : Naming.files(enclosing, index)) {
      if (file.topLevelNames().contains(file.qualify(outer))
          && Lombok.mayBeUsedIn(file)
          && inner.contains("Builder")) {
        // Lombok's builder, and the methods that give it out, are written nowhere.
        name(file, inner).everywhere = true;
        outlets.add(new Outlet("toBuilder", enclosing, false));
        outlets.add(new Outlet(Types.simpleName(enclosing), enclosing, true));
      }
    }
  }

  private View name(SourceFile file, String word) {
    View view = views.computeIfAbsent(file, unused -> new View());
    if (view.words.add(word)) {
      pending.add(file);
    }
    return view;
  }

  private Sight followAll() {
    while (!pending.isEmpty()) {
      List<SourceFile> files = List.copyOf(pending);
      pending.clear();
      WordIndex.skim(files);
      for (SourceFile file : files) {
        View view = Objects.requireNonNull(views.get(file));
        Set<String> names = namesIn(file, view);
        for (TypeOutline type : file.outline().types()) {
          follow(type, file.qualify(type.name()), file, names);
        }
      }
    }
    return this;
  }

  private static Set<String> namesIn(SourceFile file, View view) {
    Set<String> names = new HashSet<>(view.words);
    for (Outline.Import line : file.outline().imports()) {
      for (String word : view.words) {
        if (word.endsWith(".") && line.name().startsWith(word)) {
          names.add(Types.simpleName(line.name()));
        }
        view.everywhere |= line.isStatic() && line.name().contains(word);
      }
    }
    return names;
  }

  /** Notes whether a class is a subtype, and the members by which it gives a type out. */
  private void follow(TypeOutline type, String name, SourceFile file, Set<String> names) {
    View view = Objects.requireNonNull(views.get(file));
    boolean carries = type.header().trailingWords().hasAny(names);
    if (carries || names.contains(type.name())) {
      view.holders.add(type.header());
    }
    for (Member member : type.members()) {
      if (!member.signatureWords().hasAny(names)) {
        continue;
      }
      if (givesOut(member, names)) {
        view.members.addAll(member.names());
        addOutlets(member, name, file);
      } else if (type.isInterface() && type.members().size() == 1) {
        // An interface for lambdas that are handed one of the types.
        carries |= callbacks.add(type.name());
      }
    }
    if (carries) {
      add(name);
    }
    for (TypeOutline nested : type.types()) {
      follow(nested, name + "$" + nested.name(), file, names);
    }
  }

  private boolean givesOut(Member member, Set<String> names) {
    return member.isField()
        || (member.kind() == Member.Kind.METHOD
            && (member.leadingWords().hasAny(names)
                || member.hasAsTypeArgument(names)
                || member.signatureWords().hasAny(callbacks)));
  }

  private void addOutlets(Member member, String owner, SourceFile file) {
    boolean getter =
        member.isField() && Lombok.mayBeUsedIn(file) && file.words().hasAny(Lombok.GETTERS);
    for (String name : member.names()) {
      if (!member.says("private") || (getter && file.words().has("fluent"))) {
        outlets.add(new Outlet(name, owner, member.says("static")));
      }
      if (getter) {
        outlets.add(new Outlet("get" + LombokAccessors.capitalised(name), owner, false));
      }
    }
  }
}
