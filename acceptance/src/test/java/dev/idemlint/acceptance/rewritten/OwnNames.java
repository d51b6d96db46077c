package dev.idemlint.acceptance.rewritten;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.idemlint.acceptance.Libraries;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.type.TypeMirror;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Asks the compiler which names in the cases are their own, and which are a library's. */
final class OwnNames extends TreePathScanner<Void, Void> {
  private final Set<String> declared = new HashSet<>();
  private final Set<String> fixed = new HashSet<>();
  private final Map<Path, Set<Long>> endsOfLibraryNames = new HashMap<>();
  private final JavacTask task;
  private final Trees trees;

  private OwnNames(JavacTask task) {
    this.task = task;
    this.trees = Trees.instance(task);
  }

  static OwnNames in(List<Path> sources) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      List<Path> jars = Libraries.jars();
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, jars);
      files.setLocationFromPaths(
          StandardLocation.ANNOTATION_PROCESSOR_PATH,
          jars.stream().filter(jar -> jar.getFileName().toString().startsWith("lombok")).toList());
      var task =
          (JavacTask)
              javac.getTask(
                  null,
                  files,
                  diagnostic -> {},
                  null,
                  null,
                  files.getJavaFileObjectsFromPaths(sources));
      var units = task.parse();
      task.analyze();
      OwnNames names = new OwnNames(task);
      units.forEach(unit -> names.scan(new TreePath(unit), null));
      return names;
    }
  }

  /** Whether the name that ends at this offset is the cases' own, and nothing else fixes it. */
  boolean isOwn(Path file, String name, long end) {
    return declared.contains(name)
        && !fixed.contains(name)
        && !endsOfLibraryNames.getOrDefault(file.toAbsolutePath(), Set.of()).contains(end);
  }

  @Override
  public Void scan(Tree tree, Void nothing) {
    if (tree instanceof IdentifierTree
        || tree instanceof MemberSelectTree
        || tree instanceof MemberReferenceTree) {
      used(new TreePath(getCurrentPath(), tree));
    } else if (tree instanceof ClassTree
        || tree instanceof MethodTree
        || tree instanceof VariableTree) {
      declared(trees.getElement(new TreePath(getCurrentPath(), tree)));
    }
    return super.scan(tree, null);
  }

  private void used(TreePath use) {
    Element element = trees.getElement(use);
    if (element != null && isOwn(element)) {
      // A record's accessors have no declaration of their own.
      declared.add(element.getSimpleName().toString());
      return;
    }
    CompilationUnitTree unit = use.getCompilationUnit();
    endsOfLibraryNames
        .computeIfAbsent(Path.of(unit.getSourceFile().toUri()), file -> new HashSet<>())
        .add(trees.getSourcePositions().getEndPosition(unit, use.getLeaf()));
  }

  private void declared(Element element) {
    if (element == null) {
      return;
    }
    declared.add(element.getSimpleName().toString());
    boolean namesItsFile =
        element.getEnclosingElement() instanceof PackageElement
            && element.getModifiers().contains(Modifier.PUBLIC);
    if (namesItsFile
        || (element.getKind() == ElementKind.METHOD
            && isInALibrary(element.getEnclosingElement().asType(), element))) {
      fixed.add(element.getSimpleName().toString());
    }
  }

  private boolean isInALibrary(TypeMirror type, Element method) {
    Element owner = task.getTypes().asElement(type);
    if (!isOwn(owner)
        && owner.getEnclosedElements().stream()
            .anyMatch(each -> each.getSimpleName().equals(method.getSimpleName()))) {
      return true;
    }
    return task.getTypes().directSupertypes(type).stream()
        .anyMatch(above -> isInALibrary(above, method));
  }

  private boolean isOwn(Element element) {
    Element outer = element.getEnclosingElement();
    if (outer == null || element.getKind() == ElementKind.PACKAGE) {
      return false;
    }
    return outer.getKind() == ElementKind.PACKAGE ? trees.getPath(element) != null : isOwn(outer);
  }
}
