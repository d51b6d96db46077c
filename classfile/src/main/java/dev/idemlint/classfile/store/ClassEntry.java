package dev.idemlint.classfile.store;

import dev.idemlint.core.ir.Types;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;

/** What is kept of every class file in a root: enough to decide whether to parse it. */
public final class ClassEntry {
  private static final int MAGIC = 0xCAFEBABE;
  private static final int VERSION_OFFSET = 4;

  private final ClassRoot root;
  private final String file;
  private final String name;
  private final List<String> supertypes = new ArrayList<>(2);
  private final ConstantPool pool;
  private @Nullable String sourceFile;
  private boolean kotlin;
  private boolean proxy;

  private ClassEntry(ClassRoot root, String file, ClassReader reader, byte[] bytes) {
    this.root = root;
    this.file = file;
    this.name = reader.getClassName().replace('/', '.');
    this.pool = new ConstantPool(reader, bytes);
    String superclass = reader.getSuperName();
    if (superclass != null && !superclass.equals("java/lang/Object")) {
      supertypes.add(superclass.replace('/', '.'));
    }
    for (String supertype : reader.getInterfaces()) {
      supertypes.add(supertype.replace('/', '.'));
    }
  }

  static ClassEntry of(ClassRoot root, String file, byte[] bytes) {
    ClassReader reader = readerOf(bytes);
    ClassEntry entry = new ClassEntry(root, file, reader, bytes);
    reader.accept(entry.new Attributes(), ClassReader.SKIP_CODE);
    // javac's own synthetic classes are numbered.
    boolean numbered = Types.simpleName(entry.name).chars().allMatch(Character::isDigit);
    entry.proxy |=
        (!entry.kotlin && !numbered && (reader.getAccess() & Opcodes.ACC_SYNTHETIC) != 0)
            || entry.name.contains("CGLIB$$");
    return entry;
  }

  /** ASM refuses versions newer than itself, though a release rarely changes the format. */
  public static ClassReader readerOf(byte[] bytes) {
    if (ByteBuffer.wrap(bytes).getInt() != MAGIC) {
      throw new IllegalArgumentException("not a class file");
    }
    byte[] known = bytes.clone();
    ByteBuffer.wrap(known).putInt(VERSION_OFFSET, Opcodes.V25);
    return new ClassReader(known);
  }

  public ClassRoot root() {
    return root;
  }

  String file() {
    return file;
  }

  public String location() {
    return root.locationOf(file);
  }

  public byte[] bytes() throws IOException {
    return root.bytesOf(file);
  }

  /** The binary name. */
  public String name() {
    return name;
  }

  public String packageName() {
    return name.substring(0, Math.max(name.lastIndexOf('.'), 0));
  }

  /** The direct superclass, unless it is {@code Object}, and then the direct interfaces. */
  public List<String> supertypes() {
    return supertypes;
  }

  public ConstantPool pool() {
    return pool;
  }

  /** The source's file name, if the compiler recorded it. */
  public @Nullable String sourceFile() {
    return sourceFile;
  }

  public boolean isKotlin() {
    return kotlin;
  }

  /** The classes that this one is nested in, outermost first. */
  public List<ClassEntry> enclosing() {
    List<ClassEntry> all = new ArrayList<>();
    // By name, since Kotlin's attributes for inlined code point into the inlined function.
    for (int end = name.indexOf('$'); end >= 0; end = name.indexOf('$', end + 1)) {
      ClassEntry outer = root.entry(name.substring(0, end));
      if (outer != null) {
        all.add(outer);
      }
    }
    return all;
  }

  public ClassEntry topLevel() {
    List<ClassEntry> enclosing = enclosing();
    return enclosing.isEmpty() ? this : enclosing.get(0);
  }

  /** Whether a framework generated it at build time, so that it is no real implementation. */
  boolean isProxy() {
    return proxy;
  }

  private final class Attributes extends ClassVisitor {
    Attributes() {
      super(Opcodes.ASM9);
    }

    @Override
    public void visitSource(@Nullable String source, @Nullable String debug) {
      // Only a name, whatever the file claims: it is looked for on disk and its lines are shown.
      boolean plain = source != null && source.indexOf('/') < 0 && source.indexOf('\\') < 0;
      sourceFile = plain ? source : null;
    }

    @Override
    public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
      kotlin |= descriptor.equals("Lkotlin/Metadata;");
      proxy |= descriptor.equals("Lio/micronaut/core/annotation/Generated;");
      return null;
    }
  }
}
