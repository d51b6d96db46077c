package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.kotlin.declare.CallTarget;
import dev.idemlint.scanner.kotlin.declare.KotlinClass;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import dev.idemlint.scanner.kotlin.declare.KotlinImports;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Lists the functions that a name may mean, the nearest first. */
final class FunctionCandidates {
  private final KotlinLowering in;
  private final Env env;
  private final Place place;

  FunctionCandidates(KotlinLowering in, Env env, Place place) {
    this.in = in;
    this.env = env;
    this.place = place;
  }

  /** The types whose members a receiver has. */
  static List<Members.Ancestor> ancestors(Receiver receiver, Env env) {
    List<Members.Ancestor> all = env.members().ancestors(receiver.type().boxed());
    boolean ownLeftOut =
        receiver.kind() == Receiver.Kind.SUPER && receiver.type().name().equals(receiver.label());
    return ownLeftOut ? all.subList(1, all.size()) : all;
  }

  /** The type that a call names, for a member of one of the receiver's {@link #ancestors}. */
  static JavaType owner(Receiver receiver, Members.Ancestor ancestor) {
    return receiver.kind() == Receiver.Kind.SUPER ? ancestor.type() : receiver.type().boxed();
  }

  static boolean isVisible(KotlinFunction function, Env env) {
    return !function.is(Modifier.PRIVATE) || function.owner().file().equals(env.file());
  }

  /** The classes and objects from which a member of that name may be imported. */
  static List<JavaType> importedOwners(String name, Env env) {
    KotlinImports imports = env.file().imports();
    List<String> containers = new ArrayList<>();
    imports.explicit(name).forEach(imported -> containers.add(KotlinImports.container(imported)));
    containers.addAll(imports.wildcards());
    List<JavaType> owners = new ArrayList<>(0);
    for (String container : containers) {
      String owner =
          container.equals(container.toLowerCase(Locale.ROOT))
              ? null
              : imports.qualified(container);
      if (owner != null) {
        owners.add(JavaType.of(owner));
      }
    }
    return owners;
  }

  List<Candidate> members(Receiver receiver, String name) {
    List<Candidate> all = new ArrayList<>(2);
    for (Members.Ancestor ancestor : ancestors(receiver, env)) {
      for (CallTarget callee : CallTarget.in(ancestor.declaration(), name)) {
        boolean reached =
            switch (receiver.kind()) {
              case TYPE -> callee.isStatic();
              case WRITTEN -> !callee.isStatic() || callee.declared() != null;
              default -> true;
            };
        if (reached && callee.receiver() == null) {
          all.add(
              new Candidate(
                  callee, owner(receiver, ancestor), ancestor.bindings(), receiver, null));
        }
      }
    }
    return all;
  }

  List<Candidate> extensions(Receiver receiver, String name) {
    String original = env.file().imports().original(name);
    return extensions(receiver, name, type -> CallTarget.in(type, original));
  }

  /** The extensions in sight, whatever they extend. The function lists those of one class. */
  List<Candidate> extensions(
      Receiver receiver, String name, Function<KotlinClass, List<CallTarget>> declaredIn) {
    List<Candidate> all = new ArrayList<>(2);
    if (receiver.kind() == Receiver.Kind.TYPE || receiver.kind() == Receiver.Kind.AMBIENT) {
      return all;
    }
    List<Receiver> holders = env.all(Receiver.class);
    holders.addAll(importedObjects(name));
    for (Receiver holder : holders) {
      for (Members.Ancestor ancestor : ancestors(holder, env)) {
        if (ancestor.declaration() instanceof KotlinClass type
            && holder.kind() != Receiver.Kind.TYPE) {
          declaredIn
              .apply(type)
              .forEach(
                  callee ->
                      all.add(
                          new Candidate(
                              callee, holder.type(), ancestor.bindings(), holder, receiver)));
        }
      }
    }
    for (KotlinClass facade : env.file().imports().facades(name)) {
      declaredIn
          .apply(facade)
          .forEach(
              callee ->
                  all.add(new Candidate(callee, facade.thisType(), Map.of(), null, receiver)));
    }
    all.removeIf(candidate -> candidate.callee().receiver() == null || !isVisible(candidate));
    return all;
  }

  /** The functions that need no receiver: top-level ones, and members that are imported. */
  List<Candidate> topLevel(String name) {
    String original = env.file().imports().original(name);
    List<Candidate> all = in(env.file().imports().facades(name), original);
    importedOwners(name, env)
        .forEach(owner -> all.addAll(members(Receiver.ofType(owner), original)));
    importedObjects(name).forEach(object -> all.addAll(members(object, original)));
    return all;
  }

  List<Candidate> in(List<KotlinClass> facades, String name) {
    List<Candidate> all = new ArrayList<>(2);
    for (KotlinClass facade : facades) {
      CallTarget.in(facade, name)
          .forEach(
              callee -> all.add(new Candidate(callee, facade.thisType(), Map.of(), null, null)));
    }
    all.removeIf(candidate -> candidate.callee().receiver() != null || !isVisible(candidate));
    return all;
  }

  List<Candidate> constructors(JavaType type) {
    Declaration declaration = env.members().declaration(type.name());
    Map<String, JavaType> bindings = new Members.Ancestor(type, declaration).bindings();
    List<Candidate> all = new ArrayList<>(2);
    CallTarget.in(declaration, MethodDef.CONSTRUCTOR)
        .forEach(callee -> all.add(new Candidate(callee, type, bindings, null, null)));
    return all;
  }

  private List<Receiver> importedObjects(String name) {
    List<Receiver> all = new ArrayList<>(0);
    for (JavaType owner : importedOwners(name, env)) {
      Receiver object = new Selections(in).objectOf(owner, env, place);
      if (object != null) {
        all.add(object);
      }
    }
    return all;
  }

  private boolean isVisible(Candidate candidate) {
    KotlinFunction declared = candidate.callee().declared();
    return declared == null || isVisible(declared, env);
  }
}
