package dev.idemlint.scanner.source;

import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.text.Member;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A method, constructor or static initialiser. It is parsed and lowered on first use. */
final class SourceMethod implements MethodDef {
  private final SourceClass owner;
  private final Member member;
  private @Nullable MethodHeader header;
  private @Nullable Optional<Body> body;

  SourceMethod(SourceClass owner, Member member) {
    this.owner = owner;
    this.member = member;
  }

  static String nameOf(Member member) {
    return switch (member.kind()) {
      case CONSTRUCTOR -> CONSTRUCTOR;
      case INITIALISER -> STATIC_INITIALISER;
      default -> member.name();
    };
  }

  Member member() {
    return member;
  }

  MethodHeader header() {
    if (header == null) {
      JavaType result = member.kind() == Member.Kind.METHOD ? JavaType.UNKNOWN : JavaType.VOID;
      header = MethodHeader.of(List.of(), result, is(Modifier.STATIC), owner.scope());
      if (member.isCallable()) {
        header = owner.file().attempt(() -> MethodHeader.parse(owner, member), header);
      }
    }
    return header;
  }

  /** Gives an anonymous class's constructor the parameters that it hands on. */
  void take(List<JavaType> parameters) {
    header = MethodHeader.of(parameters, JavaType.VOID, false, owner.scope());
  }

  /** A local class's methods are lowered with the body around them. */
  void define(Body lowered) {
    body = Optional.of(lowered);
  }

  @Override
  public SourceClass owner() {
    return owner;
  }

  @Override
  public String name() {
    return nameOf(member);
  }

  @Override
  public Place place() {
    return member.place();
  }

  @Override
  public Set<Modifier> modifiers() {
    Set<Modifier> all = EnumSet.allOf(Modifier.class);
    all.removeIf(modifier -> !is(modifier));
    return all;
  }

  @Override
  public boolean is(Modifier modifier) {
    return switch (modifier) {
      case STATIC -> owner.body().isStatic(member);
      case PRIVATE -> member.says("private");
      case FINAL -> member.says("final");
      case ABSTRACT -> !member.hasCode();
      case VARARGS -> header().signature().isVarargs();
      case INTERFACE, ENUM, RECORD, LOCAL, LAMBDA, FORWARDER -> false;
    };
  }

  @Override
  public List<Annotation> annotations() {
    return member.isAnnotated() ? header().annotations() : List.of();
  }

  @Override
  public List<Parameter> parameters() {
    return header().parameters();
  }

  @Override
  public String returnType() {
    return header().signature().result().name();
  }

  @Override
  public @Nullable Body body() {
    if (body == null) {
      body =
          member.hasCode() && owner.closure() == null
              ? owner.file().attempt(() -> Optional.of(Methods.lower(this)), Optional.empty())
              : Optional.empty();
    }
    return body.orElse(null);
  }

  @Override
  public String toString() {
    return owner.name() + "." + name();
  }
}
