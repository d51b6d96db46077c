package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.bytecode.ClassFile;
import dev.idemlint.classfile.bytecode.EnumSwitches;
import dev.idemlint.classfile.bytecode.Forwarders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites a Kotlin class into the bytecode that the same program would have in Java, so that
 * nothing after this step knows of Kotlin. The result is for reading only: no JVM would verify it.
 */
public final class KotlinRewriter implements Opcodes {
  private final ClassFile file;
  private final ClassNode type;
  private final Signatures signatures;
  private final Map<ClassFile, SourceMap> sourceMaps = new HashMap<>();
  private final InlinedClosures closures;
  private final List<MethodNode> rewritten = new ArrayList<>();

  private KotlinRewriter(ClassFile file, Predicate<String> isLibrary) {
    this.file = file;
    this.type = file.copy();
    this.closures = new InlinedClosures(file, this);
    this.signatures = new Signatures(file, isLibrary);
  }

  /** The predicate knows, by binary name, the classes that the catalogue stands in for. */
  public static ClassNode asJava(ClassFile file, Predicate<String> isLibrary) {
    return new KotlinRewriter(file, isLibrary).rewrite();
  }

  private ClassNode rewrite() {
    ConstantProperties.mark(type);
    Forwarders.remove(type);
    ClassFile bodies =
        (type.access & ACC_INTERFACE) == 0
            ? null
            : file.neighbour(type.name + Signatures.DEFAULT_BODIES);
    ClassNode bodiesType = bodies == null ? new ClassNode() : bodies.copy();
    for (MethodNode method : type.methods) {
      if (DefaultsStub.isStub(method.name, method.desc)) {
        addDefaults(method);
      } else if (bodies != null && Bytecode.is(method, ACC_ABSTRACT)) {
        takeBody(method, method.name, bodiesType);
        add(method, bodies);
      } else if (isWritten(method)) {
        takeBody(method, method.name + Signatures.SUSPEND_BODY, type);
        add(method, file);
      }
    }
    type.methods = rewritten;
    return type;
  }

  /** False for the copies, carriers and forwarders that the compiler adds. */
  private boolean isWritten(MethodNode method) {
    if (method.name.endsWith("$annotations")
        || method.name.endsWith("$$forInline")
        || method.name.endsWith(Signatures.SUSPEND_BODY)
        || signatures.isInterfaceBody(type.name, method.name, method.desc)) {
      return false;
    }
    Intrinsics.replace(method);
    MethodInsnNode target = Forwarders.targetOf(method);
    return target == null
        || !target.name.equals(method.name)
        || !signatures.isInterfaceBody(target.owner, target.name, target.desc);
  }

  /** Gives a method the code of its static twin, whose slots are numbered alike. */
  private void takeBody(MethodNode method, String name, ClassNode holder) {
    String descriptor = Signatures.withReceiver(type.name, method.desc);
    for (MethodNode twin : holder.methods) {
      if (twin.name.equals(name) && twin.desc.equals(descriptor)) {
        method.access &= ~ACC_ABSTRACT;
        method.instructions = twin.instructions;
        method.tryCatchBlocks = twin.tryCatchBlocks;
        method.localVariables = twin.localVariables;
        method.maxLocals = twin.maxLocals;
      }
    }
  }

  private void addDefaults(MethodNode method) {
    DefaultsStub stub = DefaultsStub.of(file, method);
    for (DefaultsStub.Default value :
        stub == null ? List.<DefaultsStub.Default>of() : stub.defaults()) {
      if (!DefaultArguments.isTrivial(value.function())) {
        add(value.function(), file);
      }
    }
  }

  /** Rewrites a method whose code was compiled into {@code origin}, and makes it a member. */
  void add(MethodNode method, ClassFile origin) {
    undoCompilation(method, origin);
    signatures.declare(method);
    link(method);
  }

  /** The steps that need the method in the form in which it was compiled. */
  void undoCompilation(MethodNode method, ClassFile origin) {
    String home = file.entry().topLevel().sourceFile();
    sourceMaps.computeIfAbsent(origin, unused -> new SourceMap(origin.node(), home)).apply(method);
    Intrinsics.replace(method);
    Coroutines.undo(method);
    CaughtResult.split(method);
    InlinedTests.restore(method);
  }

  /** The steps that look into other classes. */
  void link(MethodNode method) {
    rewritten.add(method);
    Forwarders.inline(method, file);
    EnumSwitches.restore(method, file);
    DefaultArguments.expand(method, file);
    closures.gather(method);
    signatures.rewriteCalls(method);
  }
}
