package dev.idemlint.scanner.kotlin;

import dev.idemlint.core.finding.Suppression;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinAnnotations;
import dev.idemlint.scanner.kotlin.declare.KotlinFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the {@code @Suppress} annotations of a file. */
final class SuppressAnnotations {
  static final Set<String> NAMES = Set.of("Suppress", "SuppressWarnings");

  private SuppressAnnotations() {}

  static List<Suppression> in(KotlinFile file) {
    List<Suppression> all = new ArrayList<>();
    file.root()
        .walk(
            node -> {
              boolean holdsList =
                  node.is(KtKind.MODIFIER_LIST)
                      || node.is(KtKind.FILE_ANNOTATION_LIST)
                      || node.is(KtKind.ANNOTATION);
              if (!holdsList) {
                add(node, file, all);
              }
            });
    return all;
  }

  private static void add(KtNode annotated, KotlinFile file, List<Suppression> all) {
    for (KtNode entry : KotlinAnnotations.entries(annotated)) {
      if (NAMES.contains(KotlinAnnotations.simpleName(entry))) {
        Annotation annotation = KotlinAnnotations.read(entry, file.scope());
        for (List<Object> names : annotation.attributes().values()) {
          names.forEach(
              name ->
                  all.add(
                      new Suppression(name.toString(), annotation.place(), file.place(annotated))));
        }
      }
    }
  }
}
