package dev.idemlint.classfile.lower;

import dev.idemlint.classfile.bytecode.BytecodeNames;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AnnotationNode;

/** Reads annotations with their values. */
final class BytecodeAnnotations {
  private BytecodeAnnotations() {}

  /** The function says where an annotation of a type is written. */
  static List<Annotation> of(
      @Nullable List<AnnotationNode> visible,
      @Nullable List<AnnotationNode> invisible,
      Function<String, Place> placeOf) {
    List<Annotation> all = new ArrayList<>();
    addAll(visible, placeOf, all);
    addAll(invisible, placeOf, all);
    return List.copyOf(all);
  }

  private static void addAll(
      @Nullable List<AnnotationNode> nodes, Function<String, Place> placeOf, List<Annotation> all) {
    if (nodes == null) {
      return;
    }
    for (AnnotationNode node : nodes) {
      if (isCompilers(node)) {
        continue;
      }
      Annotation annotation = read(node, placeOf);
      List<Object> members = annotation.values("value");
      boolean container =
          annotation.attributes().size() == 1
              && !members.isEmpty()
              && members.stream().allMatch(Annotation.class::isInstance);
      for (Object member : container ? members : List.<Object>of(annotation)) {
        all.add((Annotation) member);
      }
    }
  }

  /** Kotlin's own annotations hold every name in the class, and say nothing of what it does. */
  private static boolean isCompilers(AnnotationNode node) {
    return node.desc.startsWith("Lkotlin/");
  }

  private static Annotation read(AnnotationNode node, Function<String, Place> placeOf) {
    Map<String, List<Object>> attributes = new LinkedHashMap<>();
    for (int i = 0; node.values != null && i < node.values.size(); i += 2) {
      List<Object> values = new ArrayList<>();
      addValue(node.values.get(i + 1), placeOf, values);
      attributes.put(String.valueOf(node.values.get(i)), List.copyOf(values));
    }
    String type = BytecodeNames.type(node.desc);
    return new Annotation(type, Collections.unmodifiableMap(attributes), placeOf.apply(type));
  }

  private static void addValue(Object value, Function<String, Place> placeOf, List<Object> values) {
    Object constant = BytecodeNames.constant(value);
    if (constant != null) {
      values.add(constant);
    } else if (value instanceof List<?> elements) {
      elements.forEach(element -> addValue(element, placeOf, values));
    } else if (value instanceof String[] enumConstant) {
      values.add(enumConstant[1]);
    } else if (value instanceof AnnotationNode nested) {
      values.add(read(nested, placeOf));
    }
  }
}
