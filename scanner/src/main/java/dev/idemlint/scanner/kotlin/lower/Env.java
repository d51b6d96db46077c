package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.ir.Place;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.scanner.kotlin.declare.KotlinFile;
import dev.idemlint.scanner.kotlin.declare.KotlinProperty;
import dev.idemlint.scanner.kotlin.declare.TypeScope;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is in sight at one point of a body: a chain from the latest declaration out to the file. */
final class Env {
  /** One link of the chain. */
  interface Entry {}

  /** Where a variable's value is. */
  enum Storage {
    PLAIN,
    /** In an object, since a lambda shares it. */
    CELL,
    DELEGATE
  }

  /**
   * A local variable or a parameter.
   *
   * @param declaration of a {@code var}; otherwise absent
   * @param frame the method or lambda that declares it
   */
  record Local(String name, Operand value, Storage storage, KtNode declaration, int frame)
      implements Entry {}

  /** An inline function's parameter, whose argument is written out where it is called. */
  record Inlined(String name, FunctionValue function, JavaType type, Map<String, JavaType> bindings)
      implements Entry {}

  /** What {@code field} means in an accessor. */
  record Backing(KotlinProperty property) implements Entry {}

  /** A loop, by the label that it was given and by the one that it has in the IR. */
  record Loop(String label, String jump, int frame) implements Entry {}

  private final @Nullable Env parent;
  private final @Nullable Entry entry;
  private final TypeScope types;
  private final @Nullable Place site;
  private final Map<String, JavaType> bindings;
  private final int inlineDepth;

  Env(TypeScope types) {
    this(null, null, types, null, Map.of(), 0);
  }

  private Env(
      @Nullable Env parent,
      @Nullable Entry entry,
      TypeScope types,
      @Nullable Place site,
      Map<String, JavaType> bindings,
      int inlineDepth) {
    this.parent = parent;
    this.entry = entry;
    this.types = types;
    this.site = site;
    this.bindings = bindings;
    this.inlineDepth = inlineDepth;
  }

  Env with(Entry added) {
    return new Env(this, added, types, site, bindings, inlineDepth);
  }

  Env with(TypeScope scope) {
    return new Env(parent, entry, scope, site, bindings, inlineDepth);
  }

  /** For code that is written elsewhere, or nowhere. All of it stands at one place. */
  Env standingAt(Place place) {
    return new Env(parent, entry, types, place, bindings, inlineDepth);
  }

  /** For a function's code at a call, where its type variables have these values. */
  Env calledFrom(Env caller, Place call, Map<String, JavaType> typeArguments) {
    return new Env(parent, entry, types, call, typeArguments, caller.inlineDepth + 1);
  }

  int inlineDepth() {
    return inlineDepth;
  }

  TypeScope types() {
    return types;
  }

  KotlinFile file() {
    return types.file();
  }

  Members members() {
    return file().members();
  }

  Place place(KtNode node) {
    return site != null ? site : file().place(node);
  }

  /** Starts with the whole expression if that is on the line of the name, or else at the name. */
  Place place(KtNode whole, KtNode name) {
    if (site != null || !name.exists()) {
      return place(whole);
    }
    Place all = file().place(whole);
    Place fromName = file().place(name.start(), whole.end());
    return all.line() == fromName.line() ? all : fromName;
  }

  JavaType type(KtNode written) {
    return actual(types.type(written));
  }

  List<JavaType> typeArguments(KtNode call) {
    List<JavaType> all = types.argumentsOf(call);
    all.replaceAll(this::actual);
    return all;
  }

  JavaType actual(JavaType type) {
    return bindings.isEmpty() ? type : type.substitute(bindings);
  }

  /**
   * The {@link Local} or {@link Inlined} of that name, or for {@code field} the {@link Backing}.
   */
  @Nullable Entry variable(String name) {
    for (Env at = this; at != null; at = at.parent) {
      if ((at.entry instanceof Local local && local.name.equals(name))
          || (at.entry instanceof Inlined inlined && inlined.name.equals(name))
          || (at.entry instanceof Backing && name.equals("field"))) {
        return at.entry;
      }
    }
    return null;
  }

  /** The entries of one kind, innermost first. */
  <T> List<T> all(Class<T> kind) {
    List<T> found = new ArrayList<>(4);
    for (Env at = this; at != null; at = at.parent) {
      if (kind.isInstance(at.entry)) {
        found.add(kind.cast(at.entry));
      }
    }
    return found;
  }
}
