package dev.idemlint.checker.javac;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Reads one declaration's annotations: the values from javac, the places from the tree. */
final class JavacAnnotations {
  private final Symbols symbols;
  private final JavacFile file;
  private final List<AnnotationTree> unplaced = new ArrayList<>();
  private final Tree declaration;

  private JavacAnnotations(Symbols symbols, JavacFile file, ModifiersTree written) {
    this.symbols = symbols;
    this.file = file;
    this.declaration = written;
    collect(written);
  }

  static List<Annotation> of(
      Element declared, ModifiersTree written, JavacFile file, Symbols symbols) {
    List<? extends AnnotationMirror> mirrors = declared.getAnnotationMirrors();
    if (mirrors.isEmpty()) {
      return List.of();
    }
    JavacAnnotations reader = new JavacAnnotations(symbols, file, written);
    List<Annotation> all = new ArrayList<>();
    for (AnnotationMirror mirror : mirrors) {
      for (AnnotationMirror member : reader.withoutContainer(mirror)) {
        all.add(reader.read(member));
      }
    }
    return all;
  }

  private void collect(Tree node) {
    if (node instanceof AnnotationTree annotation) {
      unplaced.add(annotation);
    }
    Children.of(node).forEach(this::collect);
  }

  private List<AnnotationMirror> withoutContainer(AnnotationMirror container) {
    List<AnnotationMirror> members = new ArrayList<>();
    for (Object value : contents(container)) {
      if (value instanceof AnnotationMirror member && isRepeatedIn(member, container)) {
        members.add(member);
      }
    }
    return members.isEmpty() ? List.of(container) : members;
  }

  private boolean isRepeatedIn(AnnotationMirror member, AnnotationMirror container) {
    for (AnnotationMirror meta : member.getAnnotationType().asElement().getAnnotationMirrors()) {
      if (typeOf(meta).equals("java.lang.annotation.Repeatable")) {
        return contents(meta).stream()
            .anyMatch(
                it ->
                    it instanceof TypeMirror type
                        && symbols.nameOf(type).equals(typeOf(container)));
      }
    }
    return false;
  }

  private static List<Object> contents(AnnotationMirror mirror) {
    return mirror.getElementValues().values().stream()
        .flatMap(value -> flatten(value).stream())
        .toList();
  }

  private static List<Object> flatten(AnnotationValue value) {
    return value.getValue() instanceof List<?> elements
        ? elements.stream().map(element -> ((AnnotationValue) element).getValue()).toList()
        : List.of(value.getValue());
  }

  private Annotation read(AnnotationMirror mirror) {
    Place place = takePlace(typeOf(mirror));
    Map<String, List<Object>> attributes = new LinkedHashMap<>();
    mirror
        .getElementValues()
        .forEach(
            (attribute, value) ->
                attributes.put(
                    attribute.getSimpleName().toString(),
                    flatten(value).stream().map(this::convert).toList()));
    return new Annotation(typeOf(mirror), attributes, place);
  }

  private Object convert(Object value) {
    if (value instanceof AnnotationMirror nested) {
      return read(nested);
    } else if (value instanceof TypeMirror type) {
      return new ClassLiteral(symbols.nameOf(type));
    } else if (value instanceof VariableElement constant) {
      return constant.getSimpleName().toString();
    }
    return Objects.requireNonNull(BodyBuilder.widen(value));
  }

  private Place takePlace(String type) {
    for (int i = 0; i < unplaced.size(); i++) {
      if (symbols.nameOf(file.type(unplaced.get(i).getAnnotationType())).equals(type)) {
        return file.place(unplaced.remove(i));
      }
    }
    return file.place(declaration);
  }

  private String typeOf(AnnotationMirror mirror) {
    return symbols.nameOf(mirror.getAnnotationType());
  }
}
