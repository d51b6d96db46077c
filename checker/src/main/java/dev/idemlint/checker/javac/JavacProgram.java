package dev.idemlint.checker.javac;

import com.sun.source.util.JavacTask;
import dev.idemlint.core.build.CodeTooLargeException;
import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** The classes of a compilation, whose trees javac has attributed and not yet lowered. */
public final class JavacProgram implements Program {
  private final Symbols symbols;
  private final UseIndex index;
  private final Map<String, ClassLowering> lowered = new HashMap<>();
  private final Lazy<Map<String, List<String>>> subtypes = new Lazy<>(this::listSubtypes);
  private final List<Problem> problems = new ArrayList<>();

  public JavacProgram(JavacTask task, List<JavacFile> files) {
    this.symbols = new Symbols(task);
    this.index = new UseIndex(files, symbols);
  }

  /** Whether {@link #search} would find something, without reading any method. */
  public boolean mentions(List<Clue> clues) {
    return !index.search(clues).isEmpty();
  }

  /** The classes from outside the compilation that it names, or whose members it uses. */
  public List<TypeElement> outsideClasses() {
    List<TypeElement> outside = new ArrayList<>();
    for (TypeElement type : index.usedClasses()) {
      if (type.asType().getKind() == TypeKind.DECLARED && !declares(type)) {
        outside.add(type);
      }
    }
    return outside;
  }

  public boolean declares(String binaryName) {
    return index.declarations().containsKey(binaryName);
  }

  /** The methods that could not be lowered so far. */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  @Override
  public @Nullable ClassDef find(String name, @Nullable ClassDef from) {
    UseIndex.Declaration declaration = index.declarations().get(name);
    if (declaration == null) {
      return null;
    }
    UseIndex.Site around = declaration.around();
    if (around == null) {
      return lowering(declaration.source()).definition();
    }
    if (!lowered.containsKey(name)) {
      methodsOf(around).forEach(MethodDef::body);
    }
    ClassLowering local = lowered.get(name);
    return local == null ? null : local.definition();
  }

  @Override
  public List<ClassDef> directSubtypes(ClassDef type) {
    List<ClassDef> all = new ArrayList<>();
    for (String name : subtypes.get().getOrDefault(type.name(), List.of())) {
      ClassDef subtype = find(name, type);
      if (subtype != null) {
        all.add(subtype);
      }
    }
    return all;
  }

  @Override
  public List<MethodDef> search(List<Clue> clues) {
    Set<MethodDef> found = new LinkedHashSet<>();
    for (UseIndex.Site site : index.search(clues)) {
      found.addAll(methodsOf(site));
    }
    return List.copyOf(found);
  }

  public Symbols symbols() {
    return symbols;
  }

  boolean declares(TypeElement type) {
    return declares(symbols.nameOf(type));
  }

  /** A class in a field's initialiser is met once for each constructor. The first counts. */
  void register(ClassLowering local) {
    lowered.putIfAbsent(local.definition().name(), local);
  }

  void giveUp(Place method, CodeTooLargeException cause) {
    String message =
        "the method at line " + method.line() + " was not analysed, as " + cause.getMessage();
    problems.add(new Problem(method.path(), message + ". Split it.", true));
  }

  private List<MethodDef> methodsOf(UseIndex.Site site) {
    return lowering(site.owner()).methodsOf(site.member());
  }

  private ClassLowering lowering(JavacClass source) {
    return lowered.computeIfAbsent(
        symbols.nameOf(source.element()), name -> new ClassLowering(this, source, null));
  }

  private Map<String, List<String>> listSubtypes() {
    Map<String, List<String>> all = new HashMap<>();
    index
        .declarations()
        .forEach(
            (name, declaration) -> {
              for (String supertype : symbols.supertypes(declaration.source().element())) {
                all.computeIfAbsent(supertype, unused -> new ArrayList<>()).add(name);
              }
            });
    return all;
  }
}
