package dev.idemlint.core.build;

import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** A class whose members are listed on first use. Two are equal only if they are the same. */
public final class BuiltClass implements ClassDef {
  private final String name;
  private final Place place;
  private final Set<Modifier> modifiers;
  private final List<String> supertypes;
  private final Lazy<List<Annotation>> annotations;
  private final Lazy<List<FieldDef>> fields;
  private final Lazy<List<MethodDef>> methods;

  /** The function is given this class, to name as the methods' owner. */
  public BuiltClass(
      String name,
      Place place,
      Set<Modifier> modifiers,
      List<String> supertypes,
      Supplier<List<Annotation>> annotations,
      Supplier<List<FieldDef>> fields,
      Function<ClassDef, List<MethodDef>> methods) {
    this.name = name;
    this.place = place;
    this.modifiers = Set.copyOf(modifiers);
    this.supertypes = List.copyOf(supertypes);
    this.annotations = new Lazy<>(annotations);
    this.fields = new Lazy<>(fields);
    this.methods = new Lazy<>(() -> methods.apply(this));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Place place() {
    return place;
  }

  @Override
  public Set<Modifier> modifiers() {
    return modifiers;
  }

  @Override
  public List<String> supertypes() {
    return supertypes;
  }

  @Override
  public List<Annotation> annotations() {
    return annotations.get();
  }

  @Override
  public List<FieldDef> fields() {
    return fields.get();
  }

  @Override
  public List<MethodDef> methods() {
    return methods.get();
  }

  @Override
  public String toString() {
    return name;
  }
}
