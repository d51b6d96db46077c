package dev.idemlint.scanner.source.search;

import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.declare.SourceFile;
import dev.idemlint.scanner.source.lombok.Lombok;
import dev.idemlint.scanner.source.lombok.LombokAccessors;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Outline;
import dev.idemlint.scanner.source.text.TypeOutline;
import dev.idemlint.scanner.source.text.UnicodeEscapes;
import dev.idemlint.scanner.source.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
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
  private record Outlet(String owner, boolean isStatic) {}

  /** An outlet's name is common if it is in more than one of so many candidate files. */
  private static final int COMMON_NAME = 8;

  private final WordIndex index;
  private final Function<String, Sight> sightOf;
  private final boolean anyType;
  private final Map<SourceFile, View> views = new HashMap<>();
  private final Set<String> consulted = new HashSet<>();
  private final Set<String> followed = new HashSet<>();
  private final Set<SourceFile> pending = new LinkedHashSet<>();
  private final Set<String> callbacks = new HashSet<>();
  private final Map<String, Set<Outlet>> outlets = new LinkedHashMap<>();

  /** The types are as {@link Clue#types} has them. */
  Sight(WordIndex index, Set<String> types, Function<String, Sight> sightOf) {
    this.index = index;
    this.sightOf = sightOf;
    this.anyType = types.isEmpty();
    for (String type : types) {
      if (type.endsWith(".")) {
        consulted.add(Types.simpleName(type.substring(0, type.length() - 1)));
        // A file may have all the words of `org.apache.http` from other packages' names.
        Pattern written = Pattern.compile(type.replace(".", "\\s*\\.\\s*"));
        for (SourceFile file : index.ofPackage(type)) {
          if (written.matcher(UnicodeEscapes.translate(file.text())).find()) {
            name(file, type).everywhere = true;
          }
        }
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
    Set<SourceFile> files = new HashSet<>();
    return !anyType && addFiles(files, limit, new HashSet<>()) ? files : null;
  }

  /** Code that uses an outlet has its name and can see its owner, so either of those bounds it. */
  private boolean addFiles(Set<SourceFile> files, int limit, Set<Sight> visited) {
    if (!visited.add(this)) {
      return true;
    } else if (files.size() + views.size() >= limit) {
      return false;
    }
    files.addAll(followAll().views.keySet());
    for (Map.Entry<String, Set<Outlet>> named : outlets.entrySet()) {
      List<SourceFile> users = index.with(named.getKey(), Words.Use.ANY);
      if (users.size() <= limit / COMMON_NAME) {
        files.addAll(users);
        continue;
      }
      for (Outlet outlet : named.getValue()) {
        if (!sightOf.apply(outlet.owner).addFiles(files, limit, visited)) {
          return false;
        }
      }
    }
    return files.size() < limit;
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
    for (Map.Entry<String, Set<Outlet>> named : outlets.entrySet()) {
      for (Outlet outlet : code.has(named.getKey()) ? named.getValue() : Set.<Outlet>of()) {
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
        addOutlet("toBuilder", enclosing, false);
        addOutlet(Types.simpleName(enclosing), enclosing, true);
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
      SideBySide.skim(files);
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
        addOutlet(name, owner, member.says("static"));
      }
      if (getter) {
        addOutlet("get" + LombokAccessors.capitalised(name), owner, false);
      }
    }
  }

  private void addOutlet(String name, String owner, boolean isStatic) {
    outlets.computeIfAbsent(name, unused -> new LinkedHashSet<>()).add(new Outlet(owner, isStatic));
  }
}
