package dev.idemlint.classfile.bytecode;

import dev.idemlint.classfile.store.ClassEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A parsed class as its compiler wrote it, with a way to the classes that it names. */
public final class ClassFile {
  /** A method with the class that declares it. */
  public record Member(ClassFile owner, MethodNode method) {}

  private final ClassEntry entry;
  private final ClassReader reader;
  private final Function<String, @Nullable ClassFile> byBinaryName;
  private final ClassNode node;
  private final Map<String, MethodNode> methods = new HashMap<>();
  private @Nullable List<ClassFile> lineage;

  public ClassFile(
      ClassEntry entry, byte[] bytes, Function<String, @Nullable ClassFile> byBinaryName) {
    this.entry = entry;
    this.reader = ClassEntry.readerOf(bytes);
    this.byBinaryName = byBinaryName;
    this.node = parse(reader);
    for (MethodNode method : node.methods) {
      methods.put(method.name + method.desc, method);
    }
  }

  private static ClassNode parse(ClassReader reader) {
    ClassNode parsed = new ClassNode();
    reader.accept(parsed, ClassReader.SKIP_FRAMES);
    return parsed;
  }

  public ClassEntry entry() {
    return entry;
  }

  /** Shared, and never changed. */
  public ClassNode node() {
    return node;
  }

  /** A tree of the caller's own, to rewrite. */
  public ClassNode copy() {
    return parse(reader);
  }

  public @Nullable ClassFile neighbour(String internalName) {
    return internalName.equals(node.name)
        ? this
        : byBinaryName.apply(BytecodeNames.binary(internalName));
  }

  public @Nullable MethodNode method(String name, String descriptor) {
    return methods.get(name + descriptor);
  }

  /** The declaration that a call names, if it is in a class file of the program. */
  public @Nullable Member resolve(MethodInsnNode call) {
    for (ClassFile type : lineageOf(call.owner)) {
      MethodNode method = type.method(call.name, call.desc);
      if (method != null) {
        return new Member(type, method);
      }
    }
    return null;
  }

  /** The class that declares a field: an instruction names the class it was reached through. */
  public String declarerOf(String owner, String field) {
    for (ClassFile type : lineageOf(owner)) {
      for (FieldNode declared : type.node.fields) {
        if (field.equals(declared.name)) {
          return type.node.name;
        }
      }
    }
    return owner;
  }

  private List<ClassFile> lineageOf(String internalName) {
    ClassFile start = neighbour(internalName);
    if (start == null) {
      return List.of();
    }
    if (start.lineage == null) {
      List<ClassFile> all = new ArrayList<>(List.of(start));
      Set<ClassFile> seen = new LinkedHashSet<>(all);
      for (int i = 0; i < all.size(); i++) {
        for (String name : all.get(i).entry.supertypes()) {
          ClassFile supertype = all.get(i).byBinaryName.apply(name);
          if (supertype != null && seen.add(supertype)) {
            all.add(supertype);
          }
        }
      }
      start.lineage = all;
    }
    return start.lineage;
  }
}
