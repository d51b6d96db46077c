package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Bytecode;
import dev.idemlint.classfile.bytecode.BytecodeLambdas;
import dev.idemlint.classfile.bytecode.ClassFile;
import dev.idemlint.core.ir.MethodDef;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Brings the code of every function that a class makes into that class, as lambda bodies. */
final class InlinedClosures implements Opcodes {
  private final ClassFile file;
  private final KotlinRewriter host;
  private final Map<String, @Nullable ClosureClass> byClass = new HashMap<>();
  private final Set<String> adopted = new HashSet<>();

  InlinedClosures(ClassFile file, KotlinRewriter host) {
    this.file = file;
    this.host = host;
  }

  void gather(MethodNode method) {
    for (AbstractInsnNode node : Bytecode.of(method)) {
      if (node instanceof MethodInsnNode call && call.name.equals(MethodDef.CONSTRUCTOR)) {
        makeLambda(method, call, call.owner);
      } else if (node instanceof FieldInsnNode read && read.name.equals("INSTANCE")) {
        makeLambda(method, read, read.owner);
      } else if (node instanceof InvokeDynamicInsnNode call) {
        adoptLambda(call);
      }
    }
  }

  /** Code that was moved here brings the bodies of its lambdas along. */
  private void adoptLambda(InvokeDynamicInsnNode creation) {
    Handle target = BytecodeLambdas.targetOf(creation);
    String here = file.node().name;
    if (target == null || target.getOwner().equals(here)) {
      return;
    }
    ClassFile origin = file.neighbour(target.getOwner());
    MethodNode body = origin == null ? null : origin.method(target.getName(), target.getDesc());
    if (origin != null && body != null && Signatures.isLambda(body)) {
      String name = origin.node().name.replace('/', '_') + "$" + body.name;
      BytecodeLambdas.retarget(creation, new Handle(H_INVOKESTATIC, here, name, body.desc, false));
      if (adopted.add(name)) {
        MethodNode copy = new MethodNode(body.access, name, body.desc, null, null);
        body.accept(copy);
        host.add(copy, origin);
      }
    }
  }

  private void makeLambda(MethodNode method, AbstractInsnNode creation, String className) {
    String here = file.node().name;
    ClosureClass closure = className.equals(here) ? null : closureOf(className);
    if (closure == null) {
      return;
    }
    if (creation instanceof MethodInsnNode) {
      AbstractInsnNode start = creation;
      while (Bytecode.exists(start) && !isNew(start, className)) {
        start = Bytecode.previous(start);
      }
      if (Bytecode.next(start).getOpcode() != DUP) {
        return;
      }
      Bytecode.remove(method, start, Bytecode.next(start));
      if (closure.isSuspending()) {
        method.instructions.insertBefore(creation, new InsnNode(POP));
      }
    }
    if (closure.isFlowOperator()) {
      method.instructions.insert(creation, Flows.map(closure.functionType()));
    }
    Bytecode.replace(
        method,
        creation,
        BytecodeLambdas.create(here, closure.body(), closure.captured(), closure.functionType()));
  }

  private static boolean isNew(AbstractInsnNode node, String className) {
    return node.getOpcode() == NEW && ((TypeInsnNode) node).desc.equals(className);
  }

  private @Nullable ClosureClass closureOf(String className) {
    if (!byClass.containsKey(className)) {
      ClassFile found = className.indexOf('$') < 0 ? null : file.neighbour(className);
      ClosureClass closure = found == null ? null : ClosureClass.of(found);
      byClass.put(className, closure);
      if (closure != null) {
        host.undoCompilation(closure.body(), closure.origin());
        Flows.returnEmitted(closure.body());
        closure.makeStatic("closure$lambda$" + byClass.size());
        host.link(closure.body());
      }
    }
    return byClass.get(className);
  }
}
