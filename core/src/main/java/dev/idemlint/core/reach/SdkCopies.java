package dev.idemlint.core.reach;

import dev.idemlint.core.catalogue.CopiedSdk;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.program.Codebase;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Finds the calls of a copied SDK, which the catalogue's clues miss since they name its package.
 */
final class SdkCopies {
  private final Codebase codebase;
  private final Uses uses;
  private final Consumer<Nest.Member> caller;
  private final Set<ClassDef> searched = new HashSet<>();

  SdkCopies(Codebase codebase, Uses uses, Consumer<Nest.Member> caller) {
    this.codebase = codebase;
    this.uses = uses;
    this.caller = caller;
  }

  /** Whether the code is a copy's own, for which the catalogue stands in. */
  boolean hold(Nest.Member member) {
    ClassDef owner = member.method().owner();
    return isCopy(owner.name(), owner);
  }

  /** Whoever uses a copy must make its client somewhere. */
  void visit(Nest.Member member) {
    ClassDef from = member.method().owner();
    for (Instruction instruction : member.code()) {
      if (instruction instanceof Instruction.New made && isCopy(made.type(), from)) {
        CopiedSdk sdk = Objects.requireNonNull(codebase.catalogue().copiedSdk(made.type()));
        sdk.beside(made.type())
            .forEach(name -> search(Objects.requireNonNull(codebase.hierarchy().find(name, from))));
      }
    }
  }

  private boolean isCopy(String type, ClassDef from) {
    return !codebase.hierarchy().original(type, from).equals(type);
  }

  private void search(ClassDef copy) {
    if (!searched.add(copy)) {
      return;
    }
    String original = codebase.hierarchy().original(copy.name(), copy);
    for (MethodDef method : copy.methods()) {
      if (!codebase.aboutCall(original, method.name(), method.parameters().size()).isEmpty()) {
        uses.findCallers(method, use -> caller.accept(use.member()));
      }
    }
  }
}
