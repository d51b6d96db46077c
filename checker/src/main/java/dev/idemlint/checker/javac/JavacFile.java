package dev.idemlint.checker.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.fix.EditableText;
import dev.idemlint.core.fix.SourceTree;
import dev.idemlint.core.ir.Place;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;
import javax.lang.model.type.TypeMirror;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** One file of the compilation: what its nodes mean, and where they stand. */
public final class JavacFile {
  private final Trees trees;
  private final SourcePositions positions;
  private final CompilationUnitTree unit;
  private final TreePath root;
  private final Path path;
  private final Lazy<EditableText> source = new Lazy<>(this::read);

  public JavacFile(Trees trees, CompilationUnitTree unit) {
    this.trees = trees;
    this.positions = trees.getSourcePositions();
    this.unit = unit;
    this.root = new TreePath(unit);
    JavaFileObject file = unit.getSourceFile();
    URI uri = file.toUri();
    this.path =
        ("file".equals(uri.getScheme()) ? Path.of(uri) : Path.of(file.getName()))
            .toAbsolutePath()
            .normalize();
  }

  public CompilationUnitTree unit() {
    return unit;
  }

  public Path path() {
    return path;
  }

  /** The folder above the file's packages, or its own folder if that is not its package's. */
  public Path sourceRoot() {
    Path folder = path.resolveSibling("");
    if (unit.getPackageName() == null) {
      return folder;
    }
    String inPackage = unit.getPackageName().toString().replace('.', File.separatorChar);
    String written = folder.toString();
    return written.endsWith(File.separator + inPackage)
        ? Path.of(written.substring(0, written.length() - inPackage.length()))
        : folder;
  }

  public String text() {
    return source.get().text();
  }

  /**
   * Has javac resolve the file now, ahead of its turn: it does so for a class when asked about a
   * node in it that has no element.
   */
  public void attribute() {
    for (Tree declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree type) {
        trees.getElement(new TreePath(new TreePath(root, type), type.getModifiers()));
      }
    }
  }

  /** The way to the innermost node that holds all of a place. */
  public TreePath nodeAt(Place place) {
    int start = source.get().start(place);
    int end = source.get().end(place);
    TreePath found = root;
    int shortest = Integer.MAX_VALUE;
    Deque<TreePath> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      TreePath parent = pending.remove();
      for (Tree node : Children.of(parent.getLeaf())) {
        TreePath way = new TreePath(parent, node);
        boolean holds = end(node) >= end && start(node) <= start;
        if (holds && end(node) - start(node) <= shortest) {
          found = way;
          shortest = end(node) - start(node);
        }
        // Lombok wraps code in statements that have the place of its annotation.
        if (holds || !(node instanceof MethodTree || node instanceof ClassTree)) {
          pending.add(way);
        }
      }
    }
    return found;
  }

  /** What {@code @SuppressWarnings} says on the declarations around a node. */
  public List<Suppression> suppressionsAround(TreePath node) {
    List<Suppression> all = new ArrayList<>();
    for (Tree outer : node) {
      boolean declares =
          outer instanceof ClassTree
              || outer instanceof MethodTree
              || outer instanceof VariableTree;
      Element declared = declares ? element(outer) : null;
      SuppressWarnings annotation =
          declared == null ? null : declared.getAnnotation(SuppressWarnings.class);
      if (annotation != null) {
        for (String name : annotation.value()) {
          all.add(new Suppression(name, place(outer), place(outer)));
        }
      }
    }
    return all;
  }

  public SourceTree syntax() {
    return new SourceTree(path.toString(), text(), new JavacSyntaxView(this).root());
  }

  @Nullable Element element(Tree node) {
    return trees.getElement(new TreePath(root, node));
  }

  @Nullable TypeMirror type(Tree node) {
    return trees.getTypeMirror(new TreePath(root, node));
  }

  int start(Tree node) {
    return (int) positions.getStartPosition(unit, node);
  }

  /** Negative for a node that javac or Lombok has added. */
  int end(Tree node) {
    return (int) positions.getEndPosition(unit, node);
  }

  Place place(Tree node) {
    return span(start(node), end(node));
  }

  /** As {@link Instruction.Call#place} has it. */
  Place placeOfCall(MethodInvocationTree call) {
    Place whole = place(call);
    if (call.getMethodSelect() instanceof MemberSelectTree select && end(select) > 0) {
      Place fromName = span(end(select) - select.getIdentifier().length(), end(call));
      return fromName.line() == whole.line() ? whole : fromName;
    }
    return whole;
  }

  /** Where a declaration's name is written, given the parts that stand before it. */
  Place placeOfName(Tree declaration, Name name, @Nullable Tree... before) {
    int from = start(declaration);
    for (Tree part : before) {
      from = part == null ? from : Math.max(from, end(part));
    }
    int at =
        name.length() == 0 || end(declaration) < 0 ? -1 : text().indexOf(name.toString(), from);
    return at < 0 || at >= end(declaration) ? place(declaration) : span(at, at + name.length());
  }

  private Place span(int start, int end) {
    int first = Math.max(start, 0);
    return source.get().place(first, Math.max(first, end));
  }

  private EditableText read() {
    try {
      return new EditableText(
          path.toString(), unit.getSourceFile().getCharContent(true).toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
