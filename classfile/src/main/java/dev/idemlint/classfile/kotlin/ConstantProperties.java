package dev.idemlint.classfile.kotlin;

import dev.idemlint.classfile.bytecode.Bytecode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes {@code val header = "..."} a constant, as the same final field would be in Java. */
final class ConstantProperties implements Opcodes {
  private ConstantProperties() {}

  static void mark(ClassNode type) {
    Map<String, Optional<String>> values = new HashMap<>();
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode node : method.instructions) {
        if (node instanceof FieldInsnNode write
            && (write.getOpcode() == PUTFIELD || write.getOpcode() == PUTSTATIC)
            && write.owner.equals(type.name)) {
          // A label before the write may be where another branch's value arrives.
          Optional<String> value =
              write.getPrevious() instanceof LdcInsnNode constant
                      && constant.cst instanceof String text
                      && Bytecode.previous(constant).getOpcode() != GOTO
                  ? Optional.of(text)
                  : Optional.empty();
          values.merge(write.name, value, (old, now) -> old.equals(now) ? old : Optional.empty());
        }
      }
    }
    for (FieldNode field : type.fields) {
      // A container overwrites a field that is annotated, final or not.
      if ((field.access & ACC_FINAL) != 0 && field.visibleAnnotations == null) {
        values.getOrDefault(field.name, Optional.empty()).ifPresent(text -> field.value = text);
      }
    }
  }
}
