package dev.idemlint.scanner.source.declare;

import dev.idemlint.core.finding.Problem;
import dev.idemlint.scanner.source.index.IndexedFile;
import dev.idemlint.scanner.source.resolve.LibraryCalls;
import dev.idemlint.scanner.source.resolve.Members;
import dev.idemlint.scanner.source.text.FailedWork;
import dev.idemlint.scanner.source.text.FileText;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Outline;
import dev.idemlint.scanner.source.text.SourceText;
import dev.idemlint.scanner.source.text.TypeOutline;
import dev.idemlint.scanner.source.text.UnicodeEscapes;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One file of the program, with all that has been worked out from its text. */
public final class SourceFile implements IndexedFile {
  private final FileText text;
  private final ClassIndex index;
  private final Members members;
  private final Map<String, SourceClass> localClasses = new HashMap<>();
  private final FailedWork failures = new FailedWork();
  private @Nullable Outline outline;
  private @Nullable Imports imports;
  private @Nullable List<SourceClass> classes;
  private boolean wordsOfMembers;
  private boolean needed;

  public SourceFile(FileText text, ClassIndex index) {
    this.text = text;
    this.index = index;
    this.members = new Members(index, text.path());
  }

  /** The same file, with nothing worked out yet. */
  public SourceFile renewed() {
    return new SourceFile(text, index);
  }

  @Override
  public String path() {
    return text.path();
  }

  public String text() {
    return text.text();
  }

  @Override
  public Words words() {
    return text.digest().words();
  }

  public ClassIndex index() {
    return index;
  }

  public Members members() {
    return members;
  }

  public LibraryCalls library() {
    return new LibraryCalls(members, index.catalogue());
  }

  public String qualify(String simpleName) {
    String packageName = text.digest().packageName();
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }

  /** A compact source file declares a class with the file's name. */
  @Override
  public Set<String> topLevelNames() {
    Set<String> names = new LinkedHashSet<>();
    for (String name : text.digest().typeNames()) {
      names.add(qualify(name));
    }
    if (text.digest().isCompact()) {
      names.add(qualify(stem()));
    }
    return names;
  }

  /** Empty if the file is broken. */
  public Outline outline() {
    if (outline == null) {
      SourceText source = new SourceText(path(), UnicodeEscapes.translate(text()));
      outline =
          text.failure() != null
              ? Outline.EMPTY
              : attempt(() -> Outline.of(source, stem()), Outline.EMPTY);
    }
    return outline;
  }

  public boolean isSkimmed() {
    return outline != null;
  }

  public void readWordsOfMembers() {
    for (TypeOutline type : outline().allTypes()) {
      type.members().forEach(Member::words);
    }
    wordsOfMembers = true;
  }

  public boolean hasWordsOfMembers() {
    return wordsOfMembers;
  }

  public Imports imports() {
    if (imports == null) {
      imports = new Imports(this);
    }
    return imports;
  }

  /** Whether any name in it may have been resolved, so that it depends on other files. */
  public boolean isEntered() {
    return classes != null;
  }

  /** The top-level classes. Asking says that the analysis needs the file. */
  public List<SourceClass> classes() {
    needed = true;
    if (classes == null) {
      classes = new ArrayList<>();
      for (TypeOutline type : outline().types()) {
        classes.add(new SourceClass(qualify(type.name()), type, new NameScope(this), null));
      }
    }
    return classes;
  }

  /** The top-level classes and their written member classes, at any depth. */
  public List<SourceClass> allClasses() {
    List<SourceClass> all = new ArrayList<>(classes());
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).memberClasses());
    }
    return all;
  }

  @Nullable SourceClass declared(String name) {
    for (SourceClass type : classes()) {
      if (type.name().equals(name)) {
        return type;
      }
    }
    return null;
  }

  /** The local and anonymous classes of the bodies that have been lowered, by binary name. */
  public Map<String, SourceClass> localClasses() {
    return localClasses;
  }

  /** Does some work on the file. If that fails, the file has a problem. */
  public <T> T attempt(Supplier<T> work, T otherwise) {
    return failures.attempt(work, otherwise);
  }

  /** The first thing that went wrong. */
  public @Nullable Problem problem() {
    return failures.problem(text, needed);
  }

  private String stem() {
    String path = path();
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return name.indexOf('.') > 0 ? name.substring(0, name.indexOf('.')) : name;
  }
}
