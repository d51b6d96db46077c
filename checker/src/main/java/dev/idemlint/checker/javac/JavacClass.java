package dev.idemlint.checker.javac;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** A class that is being compiled, with its declaration. */
record JavacClass(JavacFile file, ClassTree tree, TypeElement element) {
  Place place() {
    return file.placeOfName(tree, tree.getSimpleName(), tree.getModifiers());
  }

  /** The fields with an initialiser and the initialiser blocks, in the order in which they run. */
  List<Tree> initialisers(boolean isStatic) {
    List<Tree> all = new ArrayList<>();
    for (Tree member : tree.getMembers()) {
      boolean runs =
          member instanceof BlockTree
              || (member instanceof VariableTree field && field.getInitializer() != null);
      if (runs && isStatic(member) == isStatic) {
        all.add(member);
      }
    }
    return all;
  }

  boolean isStatic(Tree member) {
    if (member instanceof BlockTree block) {
      return block.isStatic();
    }
    Element declared = file.element(member);
    return declared != null && Symbols.isStatic(declared);
  }

  /** The fields that hold a record's components, in their order. */
  List<VariableElement> componentFields() {
    return element.getKind() != ElementKind.RECORD
        ? List.of()
        : ElementFilter.fieldsIn(element.getEnclosedElements()).stream()
            .filter(field -> !Symbols.isStatic(field))
            .toList();
  }
}
