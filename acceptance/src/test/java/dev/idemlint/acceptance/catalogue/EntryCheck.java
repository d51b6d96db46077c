package dev.idemlint.acceptance.catalogue;

import static dev.idemlint.core.catalogue.Attribute.ABORT_ON;
import static dev.idemlint.core.catalogue.Attribute.ANNOTATIONS;
import static dev.idemlint.core.catalogue.Attribute.ARGUMENT;
import static dev.idemlint.core.catalogue.Attribute.ARITY;
import static dev.idemlint.core.catalogue.Attribute.BY;
import static dev.idemlint.core.catalogue.Attribute.CALLS;
import static dev.idemlint.core.catalogue.Attribute.CLIENTS;
import static dev.idemlint.core.catalogue.Attribute.COMMIT_ON;
import static dev.idemlint.core.catalogue.Attribute.EXCEPT;
import static dev.idemlint.core.catalogue.Attribute.EXTENDS;
import static dev.idemlint.core.catalogue.Attribute.FIELDS;
import static dev.idemlint.core.catalogue.Attribute.FILLS;
import static dev.idemlint.core.catalogue.Attribute.HOLDER;
import static dev.idemlint.core.catalogue.Attribute.INTERRUPTED;
import static dev.idemlint.core.catalogue.Attribute.KEY;
import static dev.idemlint.core.catalogue.Attribute.METHOD_ATTRIBUTE;
import static dev.idemlint.core.catalogue.Attribute.NAME;
import static dev.idemlint.core.catalogue.Attribute.NEEDS;
import static dev.idemlint.core.catalogue.Attribute.OFF;
import static dev.idemlint.core.catalogue.Attribute.ON_DESPITE;
import static dev.idemlint.core.catalogue.Attribute.OVERRIDES;
import static dev.idemlint.core.catalogue.Attribute.POLICY;
import static dev.idemlint.core.catalogue.Attribute.PROPAGATION;
import static dev.idemlint.core.catalogue.Attribute.REQUEST;
import static dev.idemlint.core.catalogue.Attribute.RETRY_ON;
import static dev.idemlint.core.catalogue.Attribute.ROLLBACK_ON;
import static dev.idemlint.core.catalogue.Attribute.TIMEOUT;
import static dev.idemlint.core.catalogue.Attribute.TYPE;
import static dev.idemlint.core.catalogue.Attribute.TYPES;
import static dev.idemlint.core.catalogue.Attribute.VALUE;
import static dev.idemlint.core.catalogue.Attribute.WITH;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.MethodPattern;
import dev.idemlint.core.catalogue.TypePattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds what a catalogue entry says and the real libraries do not bear out. */
final class EntryCheck {
  private final RealTypes real;
  private final Entry entry;
  private final Set<String> unconfirmed = new TreeSet<>();

  private EntryCheck(RealTypes real, Entry entry) {
    this.real = real;
    this.entry = entry;
  }

  /** Each as a type, as {@code Type#member}, or as either with what is wrong after a blank. */
  static Set<String> unconfirmed(RealTypes real, Entry entry) {
    EntryCheck check = new EntryCheck(real, entry);
    for (Attribute naming :
        List.of(
            TYPES,
            ANNOTATIONS,
            EXTENDS,
            HOLDER,
            CLIENTS,
            TIMEOUT,
            NEEDS,
            WITH,
            REQUEST,
            POLICY,
            INTERRUPTED)) {
      check.existing(TypePattern.parse(entry.texts(naming)));
    }
    entry.texts(CALLS).forEach(text -> check.methods(text, check::takesTheArguments));
    entry.texts(BY).forEach(text -> check.methods(text, method -> !method.exceptions.isEmpty()));
    entry.texts(OVERRIDES).forEach(text -> check.methods(text, method -> true));
    entry.texts(FIELDS).forEach(check::constant);
    check.supertypes();
    check.settings();
    return check.unconfirmed;
  }

  /** The patterns that match a class. Those without a package are about the user's own types. */
  private List<String> existing(List<TypePattern> patterns) {
    List<String> found = new ArrayList<>();
    for (TypePattern pattern : patterns) {
      String glob = pattern.glob();
      if (!glob.matches("[a-z]\\w*\\..*")) {
        continue;
      }
      // Java EE had Jakarta EE's names, but for the prefix.
      String name =
          real.matching(glob).findAny().isPresent() ? glob : glob.replace("javax.", "jakarta.");
      if (real.matching(name).findAny().isPresent()) {
        found.add(name);
      } else {
        unconfirmed.add(name);
      }
    }
    return found;
  }

  /** An owner may stand for the chain that starts from it, so one of them must have each method. */
  private void methods(String text, Predicate<MethodNode> fits) {
    MethodPattern pattern = MethodPattern.parse(text);
    List<String> owners = existing(pattern.owners());
    if (owners.isEmpty()) {
      return;
    }
    for (String name : pattern.names()) {
      String member = owners.get(0) + "#" + name;
      if (entry.has(TYPE) && isFieldOfTheType(owners, name)) {
        continue;
      }
      if (declared(owners, name).findAny().isEmpty()) {
        unconfirmed.add(member);
      } else if (declared(owners, name).noneMatch(fits)) {
        unconfirmed.add(member + " takes other arguments");
      } else if (entry.has(TYPE) && declared(owners, name).noneMatch(this::returnsTheType)) {
        unconfirmed.add(member + " returns another type");
      }
    }
  }

  private boolean isFieldOfTheType(List<String> owners, String name) {
    return owners.stream()
        .flatMap(real::matching)
        .flatMap(type -> type.fields.stream())
        .anyMatch(
            field ->
                field.name.equals(name)
                    && Type.getType(field.desc).getClassName().equals(entry.text(TYPE)));
  }

  private Stream<MethodNode> declared(List<String> owners, String name) {
    return owners.stream().flatMap(real::matching).flatMap(type -> real.methods(type, name));
  }

  private boolean takesTheArguments(MethodNode method) {
    int count = Type.getArgumentCount(method.desc);
    boolean varargs = (method.access & Opcodes.ACC_VARARGS) != 0;
    boolean fits = !entry.has(ARITY) || varargs || entry.texts(ARITY).contains("" + count);
    return fits && Stream.of(ARGUMENT, FILLS, KEY).allMatch(at -> entry.number(at, -1) < count);
  }

  private boolean returnsTheType(MethodNode method) {
    String returned = Type.getReturnType(method.desc).getClassName();
    return real.matching(RealTypes.javaName(entry.text(TYPE)))
        .anyMatch(type -> isA(type, returned));
  }

  private boolean isA(ClassNode type, String supertype) {
    return real.lineage(type).stream()
        .anyMatch(above -> RealTypes.javaName(above.name).equals(RealTypes.javaName(supertype)));
  }

  private void constant(String text) {
    MethodPattern pattern = MethodPattern.parse(text);
    for (String owner : existing(pattern.owners())) {
      if (real.matching(owner)
          .flatMap(type -> type.fields.stream())
          .noneMatch(
              field ->
                  pattern.names().contains(field.name) && entry.text(VALUE).equals(field.value))) {
        unconfirmed.add(text);
      }
    }
  }

  private void supertypes() {
    for (String supertype : entry.texts(EXTENDS)) {
      for (String name : existing(TypePattern.parse(entry.texts(TYPES)))) {
        if (real.matching(name).noneMatch(type -> isA(type, supertype))) {
          unconfirmed.add(name + " is no " + supertype);
        }
      }
    }
  }

  /** The settings of an annotation are its elements. */
  private void settings() {
    List<Attribute> namings =
        entry.kind() == Kind.SETTING || entry.kind() == Kind.RESEND
            ? List.of(NAME, EXCEPT)
            : List.of(
                OFF,
                ON_DESPITE,
                RETRY_ON,
                ABORT_ON,
                METHOD_ATTRIBUTE,
                PROPAGATION,
                ROLLBACK_ON,
                COMMIT_ON);
    for (String annotation : existing(TypePattern.parse(entry.texts(ANNOTATIONS)))) {
      for (Attribute naming : namings) {
        for (String setting : entry.texts(naming)) {
          String element = setting.split("=", -1)[0];
          if (declared(List.of(annotation), element).findAny().isEmpty()) {
            unconfirmed.add(annotation + "#" + element);
          }
        }
      }
    }
  }
}
