package dev.idemlint.classfile.lower;

import dev.idemlint.classfile.bytecode.BytecodeNames;
import dev.idemlint.classfile.bytecode.ClassFile;
import dev.idemlint.classfile.store.ClassEntry;
import dev.idemlint.classfile.store.Damage;
import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** A class file as a class of the program. Damage, wherever it shows, is reported and left out. */
public final class CompiledClass implements ClassDef {
  private final ClassFile file;
  private final OriginalFile source;
  private final Consumer<Damage> damaged;
  private final Set<Modifier> modifiers;
  private final Lazy<Place> place;
  private final Lazy<List<Annotation>> annotations;
  private final Lazy<ClassNode> plain;
  private final Lazy<List<FieldDef>> fields;
  private final Lazy<ClassMethods> methods;

  /**
   * Makes the class without reading its members.
   *
   * @param plain gives the class with its compiler's devices undone
   */
  public CompiledClass(
      ClassFile file, OriginalFile source, Supplier<ClassNode> plain, Consumer<Damage> damaged) {
    ClassNode node = file.node();
    this.file = file;
    this.source = source;
    this.damaged = damaged;
    this.modifiers = modifiersOf(node.access);
    if (node.outerClass != null) {
      modifiers.add(Modifier.LOCAL);
    }
    this.place = new Lazy<>(() -> source.type(name()));
    this.annotations = guarded(this::readAnnotations, List::of);
    this.plain = guarded(plain, ClassNode::new);
    this.fields = guarded(this::readFields, List::of);
    this.methods =
        guarded(
            () -> new ClassMethods(this, this.plain.get()),
            () -> new ClassMethods(this, new ClassNode()));
  }

  <T> Lazy<T> guarded(Supplier<T> work, Supplier<T> otherwise) {
    return new Lazy<>(
        () -> {
          try {
            return Damage.guard(work);
          } catch (Damage e) {
            report(e);
            return otherwise.get();
          }
        });
  }

  public void report(Damage damage) {
    damaged.accept(damage);
  }

  /** The modifiers that classes, fields and methods spell alike. */
  static Set<Modifier> modifiersOf(int access) {
    Set<Modifier> all = EnumSet.noneOf(Modifier.class);
    for (Modifier modifier : Modifier.values()) {
      int flags =
          switch (modifier) {
            case STATIC -> Opcodes.ACC_STATIC;
            case PRIVATE -> Opcodes.ACC_PRIVATE;
            case FINAL -> Opcodes.ACC_FINAL;
            case ABSTRACT -> Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE;
            case INTERFACE -> Opcodes.ACC_INTERFACE;
            case ENUM -> Opcodes.ACC_ENUM;
            case RECORD -> Opcodes.ACC_RECORD;
            default -> 0;
          };
      if ((access & flags) != 0) {
        all.add(modifier);
      }
    }
    return all;
  }

  private List<Annotation> readAnnotations() {
    ClassNode node = file.node();
    return BytecodeAnnotations.of(
        node.visibleAnnotations,
        node.invisibleAnnotations,
        type -> source.annotation(type, place()));
  }

  private List<FieldDef> readFields() {
    List<FieldDef> all = new ArrayList<>();
    for (FieldNode field : plain.get().fields) {
      Object constant = BytecodeNames.constant(field.value);
      Set<Modifier> modifiers = modifiersOf(field.access);
      if ((field.access & Opcodes.ACC_TRANSIENT) != 0) {
        modifiers.add(Modifier.TRANSIENT);
      }
      all.add(
          new FieldDef(
              field.name.intern(),
              BytecodeNames.type(field.desc),
              modifiers,
              BytecodeAnnotations.of(
                  field.visibleAnnotations, field.invisibleAnnotations, type -> place()),
              constant != null && field.desc.equals("Z") ? !constant.equals(0L) : constant));
    }
    return List.copyOf(all);
  }

  ClassFile file() {
    return file;
  }

  OriginalFile source() {
    return source;
  }

  public ClassEntry entry() {
    return file.entry();
  }

  public ClassMethods members() {
    return methods.get();
  }

  @Override
  public String name() {
    return entry().name();
  }

  @Override
  public Place place() {
    return place.get();
  }

  @Override
  public Set<Modifier> modifiers() {
    return modifiers;
  }

  @Override
  public List<String> supertypes() {
    return entry().supertypes();
  }

  @Override
  public List<Annotation> annotations() {
    return annotations.get();
  }

  @Override
  public List<FieldDef> fields() {
    return fields.get();
  }

  @Override
  public List<MethodDef> methods() {
    return members().declared();
  }

  @Override
  public String toString() {
    return name();
  }
}
