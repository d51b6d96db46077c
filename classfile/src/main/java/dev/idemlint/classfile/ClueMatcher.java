package dev.idemlint.classfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.classfile.store.ClassEntry;
import dev.idemlint.classfile.store.ConstantPool;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassLiteral;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tests members and strings against clues. In doubt they fit. */
final class ClueMatcher {
  private final ClassFileRoots roots;
  private final Map<String, List<Set<String>>> ownersByMember = new HashMap<>();
  private final Set<String> texts = new HashSet<>();
  private final Set<String> encodedTexts = new HashSet<>();

  ClueMatcher(List<Clue> clues, ClassFileRoots roots) {
    this.roots = roots;
    for (Clue clue : clues) {
      for (String text : clue.texts()) {
        texts.add(text);
        encodedTexts.add(new String(text.getBytes(UTF_8), ISO_8859_1).toLowerCase(Locale.ROOT));
      }
      for (String member : clue.members()) {
        ownersByMember
            .computeIfAbsent(ConstantPool.stem(member), unused -> new ArrayList<>())
            .add(clue.types());
      }
    }
  }

  boolean mayFit(ConstantPool pool) {
    return pool.uses(this::fitsMember) || encodedTexts.stream().anyMatch(pool.texts()::contains);
  }

  /** The name is a {@link ConstantPool#searchName}. */
  boolean fitsMember(String owner, String name) {
    for (Set<String> types : ownersByMember.getOrDefault(name, List.of())) {
      if (types.isEmpty() || mayExtend(owner, types, new HashSet<>())) {
        return true;
      }
    }
    return false;
  }

  private boolean mayExtend(String type, Set<String> wanted, Set<String> seen) {
    if (!seen.add(type)) {
      return false;
    }
    for (String name : wanted) {
      // Kotlin keeps some of a type's members in classes nested in it.
      if (type.equals(name) || type.startsWith(name.endsWith(".") ? name : name + "$")) {
        return true;
      }
    }
    ClassEntry entry = roots.find(type, null);
    if (entry == null && !roots.isLibrary(type)) {
      // It may be in the sources, where its supertypes cannot be seen from here.
      return true;
    }
    for (String supertype :
        entry != null ? entry.supertypes() : roots.catalogue().supertypes(type)) {
      if (mayExtend(supertype, wanted, seen)) {
        return true;
      }
    }
    return false;
  }

  boolean fitsConstant(@Nullable Object constant) {
    if (constant instanceof Annotation annotation) {
      return fitsType(annotation.type())
          || annotation.attributes().values().stream().anyMatch(this::fitsAny);
    } else if (constant instanceof ClassLiteral literal) {
      return fitsType(literal.type());
    }
    return constant instanceof String text
        && !texts.isEmpty()
        && texts.stream().anyMatch(text.toLowerCase(Locale.ROOT)::contains);
  }

  private boolean fitsType(String type) {
    return fitsMember(type, Types.simpleName(type));
  }

  boolean fitsAny(List<?> constants) {
    return constants.stream().anyMatch(this::fitsConstant);
  }
}
