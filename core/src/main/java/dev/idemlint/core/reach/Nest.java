package dev.idemlint.core.reach;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.program.Codebase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A method with the lambdas and local classes that are written in it. */
final class Nest {
  /** One body, and the one that it is written in. */
  record Member(MethodDef method, @Nullable Member parent, List<Instruction> code) {
    /** Itself, or for a lambda the method that it is written in. */
    Member enclosingMethod() {
      return method.is(Modifier.LAMBDA) && parent != null ? parent.enclosingMethod() : this;
    }
  }

  private final Codebase codebase;
  private final List<Member> members = new ArrayList<>();
  private final Set<MethodDef> seen = new HashSet<>();

  Nest(Codebase codebase, MethodDef outermost) {
    this.codebase = codebase;
    add(outermost, null);
  }

  List<Member> members() {
    return members;
  }

  private void add(MethodDef method, @Nullable Member parent) {
    if (!seen.add(method)) {
      return;
    }
    Member member = new Member(method, parent, method.instructions());
    members.add(member);
    for (Instruction instruction : member.code) {
      if (instruction instanceof Instruction.Lambda lambda) {
        add(lambda.body(), member);
      } else if (instruction instanceof Instruction.New creation
          && creation.type().indexOf('$') >= 0) {
        ClassDef type = codebase.hierarchy().find(creation.type(), method.owner());
        if (type != null && type.is(Modifier.LOCAL)) {
          type.methods().forEach(local -> add(local, member));
        }
      }
    }
  }
}
