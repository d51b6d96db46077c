package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.ClassFile;
import dev.idemlint.classfile.bytecode.Code;
import dev.idemlint.classfile.bytecode.Forwarders;
import dev.idemlint.classfile.bytecode.Lambdas;
import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Rewrites a Kotlin class into the bytecode that the same program would have in Java, so that
 * nothing after this step knows of Kotlin. The result is for reading only: no JVM would verify it.
 */
public final class KotlinClass implements Opcodes {
  private final ClassFile file;
  private final ClassNode type;
  private final Signatures signatures;
  private final Map<ClassFile, SourceMap> sourceMaps = new HashMap<>();
  private final Map<String, @Nullable ClosureClass> closures = new HashMap<>();
  private final Set<String> adopted = new HashSet<>();
  private final List<MethodNode> rewritten = new ArrayList<>();

  private KotlinClass(ClassFile file, Predicate<String> isLibrary) {
    this.file = file;
    this.type = file.copy();
    this.signatures = new Signatures(file, isLibrary);
  }

  /** The predicate knows, by binary name, the classes that the catalogue stands in for. */
  public static ClassNode asJava(ClassFile file, Predicate<String> isLibrary) {
    return new KotlinClass(file, isLibrary).rewrite();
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
      } else if (bodies != null && Code.is(method, ACC_ABSTRACT)) {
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

  private void add(MethodNode method, ClassFile origin) {
    undoCompilation(method, origin);
    signatures.declare(method);
    link(method);
  }

  private void undoCompilation(MethodNode method, ClassFile origin) {
    String home = file.entry().topLevel().sourceFile();
    sourceMaps.computeIfAbsent(origin, unused -> new SourceMap(origin.node(), home)).apply(method);
    Intrinsics.replace(method);
    Coroutines.undo(method);
    InlinedTests.restore(method);
  }

  private void link(MethodNode method) {
    rewritten.add(method);
    Forwarders.inline(method, file);
    DefaultArguments.expand(method, file);
    for (AbstractInsnNode node : Code.of(method)) {
      if (node instanceof MethodInsnNode call && call.name.equals(MethodDef.CONSTRUCTOR)) {
        makeLambda(method, call, call.owner);
      } else if (node instanceof FieldInsnNode read && read.name.equals("INSTANCE")) {
        makeLambda(method, read, read.owner);
      } else if (node instanceof InvokeDynamicInsnNode call) {
        adoptLambda(call);
      }
    }
    signatures.rewriteCalls(method);
  }

  /** Code that was moved here brings the bodies of its lambdas along. */
  private void adoptLambda(InvokeDynamicInsnNode creation) {
    Handle target = Lambdas.targetOf(creation);
    if (target == null || target.getOwner().equals(type.name)) {
      return;
    }
    ClassFile origin = file.neighbour(target.getOwner());
    MethodNode body = origin == null ? null : origin.method(target.getName(), target.getDesc());
    if (origin != null && body != null && Signatures.isLambda(body)) {
      String name = origin.node().name.replace('/', '_') + "$" + body.name;
      Lambdas.retarget(creation, new Handle(H_INVOKESTATIC, type.name, name, body.desc, false));
      if (adopted.add(name)) {
        MethodNode copy = new MethodNode(body.access, name, body.desc, null, null);
        body.accept(copy);
        add(copy, origin);
      }
    }
  }

  private void makeLambda(MethodNode method, AbstractInsnNode creation, String className) {
    ClosureClass closure = className.equals(type.name) ? null : closureOf(className);
    if (closure == null) {
      return;
    }
    if (creation instanceof MethodInsnNode) {
      AbstractInsnNode start = creation;
      while (Code.exists(start) && !isNew(start, className)) {
        start = Code.previous(start);
      }
      if (Code.next(start).getOpcode() != DUP) {
        return;
      }
      Code.remove(method, start, Code.next(start));
      if (closure.isSuspending()) {
        method.instructions.insertBefore(creation, new InsnNode(POP));
      }
    }
    Code.replace(
        method,
        creation,
        Lambdas.create(type.name, closure.body(), closure.captured(), closure.functionType()));
  }

  private static boolean isNew(AbstractInsnNode node, String className) {
    return node.getOpcode() == NEW && ((TypeInsnNode) node).desc.equals(className);
  }

  private @Nullable ClosureClass closureOf(String className) {
    if (!closures.containsKey(className)) {
      ClassFile found = className.indexOf('$') < 0 ? null : file.neighbour(className);
      ClosureClass closure =
          found != null && ClosureClass.isClosure(found.node())
              ? ClosureClass.of(found.copy())
              : null;
      closures.put(className, closure);
      if (found != null && closure != null) {
        undoCompilation(closure.body(), found);
        closure.makeStatic("closure$lambda$" + closures.size());
        link(closure.body());
      }
    }
    return closures.get(className);
  }
}
