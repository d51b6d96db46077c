package dev.idemlint.classfile.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** A copy of a stretch of code, at the end of its method, that goes on where the original does. */
public final class Detour {
  private final LabelNode start = new LabelNode();
  private final LabelNode end = new LabelNode();
  private final Map<LabelNode, LabelNode> labels = new HashMap<>();
  private final Map<AbstractInsnNode, AbstractInsnNode> copies = new HashMap<>();

  public Detour(MethodNode method, AbstractInsnNode first, AbstractInsnNode last) {
    AbstractInsnNode[] all = method.instructions.toArray();
    int from = method.instructions.indexOf(first);
    int to = method.instructions.indexOf(last) + 1;
    int line = 0;
    for (int i = 0; i < all.length; i++) {
      if (all[i] instanceof LabelNode label) {
        labels.put(label, i >= from && i < to ? new LabelNode() : label);
      } else if (all[i] instanceof LineNumberNode number && i < from) {
        line = number.line;
      }
    }
    guard(method, from, to);
    InsnList code = new InsnList();
    code.add(start);
    code.add(new LineNumberNode(line, start));
    for (int i = from; i < to; i++) {
      copies.put(all[i], all[i].clone(labels));
      code.add(of(all[i]));
    }
    LabelNode after = new LabelNode();
    code.add(new JumpInsnNode(Opcodes.GOTO, after));
    code.add(end);
    method.instructions.insert(last, after);
    method.instructions.add(code);
  }

  /** Gives the copy the original's handlers, in the same order. */
  private void guard(MethodNode method, int from, int to) {
    List<TryCatchBlockNode> ranges = new ArrayList<>();
    for (TryCatchBlockNode range : method.tryCatchBlocks) {
      ranges.add(range);
      int opens = method.instructions.indexOf(range.start);
      int closes = method.instructions.indexOf(range.end);
      if (opens < to && closes > from) {
        ranges.add(
            new TryCatchBlockNode(
                opens < from ? start : labels.get(range.start),
                closes < to ? labels.get(range.end) : end,
                labels.get(range.handler),
                range.type));
      }
    }
    method.tryCatchBlocks = ranges;
  }

  public LabelNode start() {
    return start;
  }

  public AbstractInsnNode of(AbstractInsnNode original) {
    return Objects.requireNonNull(copies.get(original));
  }
}
