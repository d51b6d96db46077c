package dev.idemlint.classfile;

import dev.idemlint.classfile.bytecode.ClassFile;
import dev.idemlint.classfile.bytecode.EnumSwitches;
import dev.idemlint.classfile.bytecode.Forwarders;
import dev.idemlint.classfile.kotlin.KotlinRewriter;
import dev.idemlint.classfile.lower.CompiledClass;
import dev.idemlint.classfile.lower.OriginalFile;
import dev.idemlint.classfile.store.ClassEntry;
import dev.idemlint.classfile.store.Damage;
import dev.idemlint.classfile.store.UnreadFile;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.Types;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Parses each class file at most once, when it is first needed. */
final class Classes {
  private final ClassFileRoots roots;
  private final SourceLocator locator;
  private final Map<ClassEntry, @Nullable ClassFile> files = new HashMap<>();
  private final Map<ClassFile, CompiledClass> classes = new HashMap<>();
  private final Map<ClassEntry, OriginalFile> sources = new HashMap<>();
  private final Map<String, Problem> problems = new LinkedHashMap<>();

  Classes(ClassFileRoots roots, SourceLocator locator) {
    this.roots = roots;
    this.locator = locator;
  }

  @Nullable CompiledClass of(@Nullable ClassEntry entry) {
    ClassFile file = fileOf(entry);
    if (file == null) {
      return null;
    }
    CompiledClass known = classes.get(file);
    if (known == null) {
      OriginalFile source = sources.computeIfAbsent(file.entry().topLevel(), this::sourceOf);
      known = new CompiledClass(file, source, () -> plain(file), e -> report(file.entry(), e));
      classes.put(file, known);
    }
    return known;
  }

  /** The files that were needed and turned out to be unreadable. */
  Collection<Problem> problems() {
    return problems.values();
  }

  private ClassNode plain(ClassFile file) {
    if (file.entry().isKotlin()) {
      return KotlinRewriter.asJava(file, roots::isLibrary);
    }
    ClassNode type = file.copy();
    Forwarders.remove(type);
    for (MethodNode method : type.methods) {
      Forwarders.inline(method, file);
      EnumSwitches.restore(method, file);
    }
    return type;
  }

  private @Nullable ClassFile fileOf(@Nullable ClassEntry entry) {
    if (entry != null && !files.containsKey(entry)) {
      files.put(entry, null);
      try {
        byte[] bytes = entry.bytes();
        files.put(
            entry,
            Damage.guard(
                () -> new ClassFile(entry, bytes, name -> fileOf(roots.find(name, entry)))));
      } catch (IOException | Damage e) {
        report(entry, e);
      }
    }
    return files.get(entry);
  }

  private void report(ClassEntry entry, Exception cause) {
    problems.putIfAbsent(
        entry.location(), UnreadFile.unreadable(entry.location(), cause).problem());
  }

  private OriginalFile sourceOf(ClassEntry type) {
    Path found = locator.find(type);
    if (found != null) {
      return OriginalFile.at(found);
    }
    String location = type.location();
    int cut = Math.max(location.lastIndexOf('/'), location.lastIndexOf('\\')) + 1;
    String name = type.sourceFile();
    return OriginalFile.named(
        location.substring(0, cut)
            + (name != null ? name : Types.simpleName(type.name()) + ".java"));
  }
}
