package dev.idemlint.core.build;

import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Place;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A method whose body is lowered on first use. Two are equal only if they are the same. */
public final class BuiltMethod implements MethodDef {
  /** Gives the body, or null if there is none or it cannot be read. */
  @FunctionalInterface
  public interface Lowering {
    @Nullable Body lower();
  }

  private final ClassDef owner;
  private final String name;
  private final Place place;
  private final Set<Modifier> modifiers;
  private final List<Annotation> annotations;
  private final List<Parameter> parameters;
  private final String returnType;
  private volatile @Nullable Lowering lowering;
  private @Nullable Body body;

  public BuiltMethod(
      ClassDef owner,
      String name,
      Place place,
      Set<Modifier> modifiers,
      List<Annotation> annotations,
      List<Parameter> parameters,
      String returnType,
      Lowering lowering) {
    this.owner = owner;
    this.name = name;
    this.place = place;
    this.modifiers = Set.copyOf(modifiers);
    this.annotations = List.copyOf(annotations);
    this.parameters = List.copyOf(parameters);
    this.returnType = returnType;
    this.lowering = lowering;
  }

  @Override
  public ClassDef owner() {
    return owner;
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
  public List<Annotation> annotations() {
    return annotations;
  }

  @Override
  public List<Parameter> parameters() {
    return parameters;
  }

  @Override
  public String returnType() {
    return returnType;
  }

  @Override
  public @Nullable Body body() {
    return lowering == null ? body : FrontEndLock.<@Nullable Body>holding(this::lower);
  }

  private @Nullable Body lower() {
    Lowering pending = lowering;
    if (pending != null) {
      body = pending.lower();
      lowering = null;
    }
    return body;
  }

  @Override
  public String toString() {
    return owner.name() + "." + name;
  }
}
