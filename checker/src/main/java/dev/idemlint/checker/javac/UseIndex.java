package dev.idemlint.checker.javac;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.idemlint.core.ir.Clue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * What a compilation declares and uses, gathered in one pass over its trees. In a compilation that
 * sends no payment, this pass is all the work that is done.
 */
final class UseIndex extends TreeScanner<@Nullable Void, UseIndex.Site> {
  /**
   * A member of a class that is not local.
   *
   * @param member the class's own tree for what stands on the class, which concerns all members
   * @param order in which the sites were met
   */
  record Site(JavacClass owner, Tree member, int order) {}

  /** A class, with the member that holds it if it is local. */
  record Declaration(JavacClass source, @Nullable Site around) {}

  private record Use(Site site, Tree node, Element member, TypeElement within) {}

  private record Text(Site site, String value) {}

  private final Symbols symbols;
  private final Map<String, Declaration> declarations = new LinkedHashMap<>();
  private final Map<Name, List<Use>> uses = new HashMap<>();
  private final Map<String, Name> names = new HashMap<>();
  private final List<Text> texts = new ArrayList<>();
  private final Set<TypeElement> usedClasses = new LinkedHashSet<>();
  private final Deque<TypeElement> enclosing = new ArrayDeque<>();
  private int sites;
  private int openAnnotations;

  UseIndex(List<JavacFile> files, Symbols symbols) {
    this.symbols = symbols;
    for (JavacFile file : files) {
      for (Tree declaration : file.unit().getTypeDecls()) {
        if (declaration instanceof ClassTree type) {
          addClass(file, type, null);
        }
      }
    }
  }

  Map<String, Declaration> declarations() {
    return declarations;
  }

  Set<TypeElement> usedClasses() {
    return usedClasses;
  }

  List<Site> search(List<Clue> clues) {
    Set<Site> found = new TreeSet<>(Comparator.comparingInt(Site::order));
    List<String> fragments = new ArrayList<>();
    for (Clue clue : clues) {
      fragments.addAll(clue.texts());
      for (String member : clue.members()) {
        for (Use use : uses.getOrDefault(names.get(member), List.of())) {
          if (!found.contains(use.site()) && isOwnedByOneOf(use, clue.types())) {
            found.add(use.site());
          }
        }
      }
    }
    for (Text text : fragments.isEmpty() ? List.<Text>of() : texts) {
      for (String fragment : fragments) {
        if (text.value().contains(fragment)) {
          found.add(text.site());
        }
      }
    }
    return List.copyOf(found);
  }

  private TypeElement ownerOf(Use use) {
    if (use.member() instanceof TypeElement type) {
      return type;
    }
    Tree qualifier = null;
    if (use.node() instanceof MemberSelectTree select) {
      qualifier = select.getExpression();
    } else if (use.node() instanceof MemberReferenceTree reference) {
      qualifier = reference.getQualifierExpression();
    }
    TypeMirror receiver =
        qualifier == null ? use.within().asType() : use.site().owner().file().type(qualifier);
    return symbols.receiverClass(receiver, use.member());
  }

  private boolean isOwnedByOneOf(Use use, Set<String> types) {
    for (String owner : symbols.lineage(ownerOf(use))) {
      for (String type : types) {
        if (type.endsWith(".") ? owner.startsWith(type) : owner.equals(type)) {
          return true;
        }
      }
    }
    return types.isEmpty();
  }

  private void addClass(JavacFile file, ClassTree tree, @Nullable Site around) {
    if (!(file.element(tree) instanceof TypeElement element)) {
      return;
    }
    JavacClass source = new JavacClass(file, tree, element);
    declarations.putIfAbsent(symbols.nameOf(element), new Declaration(source, around));
    enclosing.push(element);
    Site whole = around != null ? around : new Site(source, tree, sites++);
    scan(tree.getModifiers(), whole);
    scan(tree.getExtendsClause(), whole);
    scan(tree.getImplementsClause(), whole);
    for (Tree member : tree.getMembers()) {
      if (member instanceof ClassTree nested) {
        addClass(file, nested, around);
        continue;
      }
      Site site = around != null ? around : new Site(source, member, sites++);
      scan(member, site);
      // Generated code writes and reads a record's fields, and a constructor runs an initialiser.
      if (member instanceof VariableTree field) {
        if (element.getKind() == ElementKind.RECORD) {
          addUse(field, whole);
        } else if (field.getInitializer() != null) {
          addUse(field, site);
        }
      }
    }
    enclosing.pop();
  }

  @Override
  public @Nullable Void visitClass(ClassTree node, Site site) {
    addClass(site.owner().file(), node, site);
    return null;
  }

  @Override
  public @Nullable Void visitAnnotation(AnnotationTree node, Site site) {
    openAnnotations++;
    super.visitAnnotation(node, site);
    openAnnotations--;
    return null;
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree node, Site site) {
    addUse(node, site);
    return null;
  }

  @Override
  public @Nullable Void visitMemberSelect(MemberSelectTree node, Site site) {
    addUse(node, site);
    return super.visitMemberSelect(node, site);
  }

  @Override
  public @Nullable Void visitMemberReference(MemberReferenceTree node, Site site) {
    addUse(node, site);
    return super.visitMemberReference(node, site);
  }

  @Override
  public @Nullable Void visitNewClass(NewClassTree node, Site site) {
    addUse(node, site);
    return super.visitNewClass(node, site);
  }

  @Override
  public @Nullable Void visitLiteral(LiteralTree node, Site site) {
    addText(node.getValue(), site);
    return null;
  }

  private void addUse(Tree node, Site site) {
    Element used = site.owner().file().element(node);
    if (used instanceof TypeElement type) {
      usedClasses.add(type);
      if (openAnnotations > 0) {
        usesOf(type.getSimpleName()).add(new Use(site, node, type, type));
      }
    } else if (used != null && used.getEnclosingElement() instanceof TypeElement owner) {
      usedClasses.add(owner);
      if (used instanceof VariableElement field) {
        addText(field.getConstantValue(), site);
      }
      Name name = (used.getKind() == ElementKind.CONSTRUCTOR ? owner : used).getSimpleName();
      usesOf(name).add(new Use(site, node, used, enclosing.getFirst()));
    }
  }

  private List<Use> usesOf(Name name) {
    List<Use> known = uses.get(name);
    if (known == null) {
      known = new ArrayList<>(2);
      uses.put(name, known);
      names.put(name.toString(), name);
    }
    return known;
  }

  private void addText(@Nullable Object constant, Site site) {
    if (constant instanceof String text) {
      texts.add(new Text(site, text.toLowerCase(Locale.ROOT)));
    }
  }
}
