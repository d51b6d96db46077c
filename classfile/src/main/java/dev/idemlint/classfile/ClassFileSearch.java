package dev.idemlint.classfile;

import dev.idemlint.classfile.bytecode.BytecodeLambdas;
import dev.idemlint.classfile.bytecode.BytecodeNames;
import dev.idemlint.classfile.lower.CompiledClass;
import dev.idemlint.classfile.store.ClassEntry;
import dev.idemlint.classfile.store.ConstantPool;
import dev.idemlint.classfile.store.Damage;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** One search: constant pools choose the classes to parse, and their bytecode the methods. */
final class ClassFileSearch {
  private final ClassFileRoots roots;
  private final Classes classes;
  private final ClueMatcher matcher;

  private ClassFileSearch(ClassFileRoots roots, Classes classes, List<Clue> clues) {
    this.roots = roots;
    this.classes = classes;
    this.matcher = new ClueMatcher(clues, roots);
  }

  static List<MethodDef> run(ClassFileRoots roots, Classes classes, List<Clue> clues) {
    ClassFileSearch search = new ClassFileSearch(roots, classes, clues);
    List<CompiledClass> candidates = search.candidates();
    Set<String> constants = search.fittingConstants(candidates);
    if (!constants.isEmpty()) {
      List<Clue> more = new ArrayList<>(clues);
      more.add(new Clue(constants, Set.of(), Set.of()));
      search = new ClassFileSearch(roots, classes, more);
      candidates = search.candidates();
    }
    List<MethodDef> found = new ArrayList<>();
    for (CompiledClass type : candidates) {
      if (!type.is(Modifier.LOCAL)) {
        found.addAll(search.methodsIn(type));
      }
    }
    return found;
  }

  private List<CompiledClass> candidates() {
    Set<ClassEntry> hits = new HashSet<>();
    Set<String> lenders = new HashSet<>();
    for (ClassEntry entry : roots.searched()) {
      if (matcher.mayFit(entry.pool())) {
        hits.add(entry);
        lenders.add(entry.name());
      }
    }
    for (ClassEntry entry : hits.isEmpty() ? List.<ClassEntry>of() : roots.searched()) {
      if (hits.contains(entry) || borrows(entry, lenders)) {
        hits.add(entry);
        hits.addAll(entry.enclosing());
      }
    }
    List<CompiledClass> candidates = new ArrayList<>();
    for (ClassEntry entry : roots.searched()) {
      CompiledClass type = hits.contains(entry) ? classes.of(entry) : null;
      if (type != null) {
        candidates.add(type);
      }
    }
    return candidates;
  }

  private static boolean borrows(ClassEntry entry, Set<String> lenders) {
    return entry
        .pool()
        .uses((owner, name) -> name.equals(ConstantPool.BORROWED) && lenders.contains(owner));
  }

  /** The compiler does not copy a Kotlin {@code val} to its uses, which read it or its getter. */
  private Set<String> fittingConstants(List<CompiledClass> types) {
    Set<String> members = new HashSet<>();
    for (CompiledClass type : types) {
      for (FieldDef field : type.entry().isKotlin() ? type.fields() : List.<FieldDef>of()) {
        String name = field.name();
        if (!name.isEmpty() && matcher.fitsConstant(field.constant())) {
          members.add(name);
          members.add("get" + Character.toUpperCase(name.charAt(0)) + name.substring(1));
        }
      }
    }
    return members;
  }

  private List<MethodDef> methodsIn(CompiledClass type) {
    try {
      return Damage.guard(
          () -> type.methods().stream().filter(m -> fits(type, m, new HashSet<>())).toList());
    } catch (Damage e) {
      type.report(e);
      return List.of();
    }
  }

  private boolean fits(CompiledClass type, MethodDef method, Set<MethodNode> seen) {
    return matcher.fitsAny(method.annotations())
        || matcher.fitsAny(type.annotations())
        || method.parameters().stream().anyMatch(p -> matcher.fitsAny(p.annotations()))
        || fits(type, type.members().codeOf(method), seen);
  }

  private boolean fits(CompiledClass type, MethodNode code, Set<MethodNode> seen) {
    if (seen.add(code)) {
      for (AbstractInsnNode node : code.instructions) {
        if (fits(type, node, seen)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean fits(CompiledClass type, AbstractInsnNode node, Set<MethodNode> seen) {
    Handle target = BytecodeLambdas.targetOf(node);
    if (target != null) {
      MethodNode lambda = type.members().lambdaCode(target);
      return lambda != null
          ? fits(type, lambda, seen)
          : fitsUse(type, target.getOwner(), target.getName(), seen);
    } else if (node instanceof MethodInsnNode call) {
      return fitsUse(type, call.owner, call.name, seen);
    } else if (node instanceof FieldInsnNode access) {
      return fitsUse(type, access.owner, access.name, seen);
    } else if (node instanceof InvokeDynamicInsnNode call) {
      return matcher.fitsAny(Arrays.asList(call.bsmArgs));
    }
    return node instanceof LdcInsnNode constant && matcher.fitsConstant(constant.cst);
  }

  private boolean fitsUse(CompiledClass user, String internal, String name, Set<MethodNode> seen) {
    String owner = BytecodeNames.binary(internal);
    if (matcher.fitsMember(owner, ConstantPool.searchName(owner, name))) {
      return true;
    }
    boolean nestedCreation = name.equals(MethodDef.CONSTRUCTOR) && owner.indexOf('$') >= 0;
    CompiledClass made = nestedCreation ? classes.of(roots.find(owner, user.entry())) : null;
    return made != null
        && made.is(Modifier.LOCAL)
        && made.methods().stream().anyMatch(method -> fits(made, method, seen));
  }
}
