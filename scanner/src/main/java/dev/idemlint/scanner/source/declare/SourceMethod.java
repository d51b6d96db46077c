package dev.idemlint.scanner.source.declare;

import dev.idemlint.core.build.FrontEndLock;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.lombok.Lombok;
import dev.idemlint.scanner.source.lower.SourceBodies;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Snippet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A method, constructor or static initialiser. It is parsed and lowered on first use. */
public final class SourceMethod implements MethodDef {
  private final SourceClass owner;
  private final Member member;
  private final boolean isStatic;
  private final boolean isPrivate;
  private @Nullable Place place;

  /** While the header is being read, a stand-in, since its types may lead back here. */
  private @Nullable MethodHeader draftHeader;

  private volatile @Nullable MethodHeader header;
  private volatile @Nullable Body body;
  private volatile boolean entered;

  SourceMethod(SourceClass owner, Member member) {
    this.owner = owner;
    this.member = member;
    this.isStatic = owner.body().isStatic(member);
    this.isPrivate = member.says("private");
  }

  static String nameOf(Member member) {
    return switch (member.kind()) {
      case CONSTRUCTOR -> CONSTRUCTOR;
      case INITIALISER -> STATIC_INITIALISER;
      default -> member.name();
    };
  }

  public Member member() {
    return member;
  }

  public MethodHeader header() {
    MethodHeader known = header;
    return known != null ? known : FrontEndLock.holding(() -> header(null));
  }

  /** Its whole declaration, from which the header is read too if that is still to do. */
  public Snippet parse() {
    return withHeaderRead(Snippet.whole(owner.outline(), member));
  }

  private Snippet withHeaderRead(Snippet whole) {
    header(whole);
    return whole;
  }

  private MethodHeader header(@Nullable Snippet parsed) {
    if (draftHeader == null) {
      JavaType result = member.kind() == Member.Kind.METHOD ? JavaType.UNKNOWN : JavaType.VOID;
      draftHeader = MethodHeader.of(List.of(), result, isStatic, owner.scope());
      String simple = parsed == null ? member.simpleType() : null;
      if (simple != null) {
        draftHeader =
            MethodHeader.of(List.of(), owner.scope().type(simple), isStatic, owner.scope());
      } else if (member.isCallable()) {
        Supplier<MethodHeader> reading =
            () ->
                MethodHeader.of(
                    owner,
                    member,
                    parsed != null ? parsed : Snippet.signature(owner.outline(), member));
        draftHeader = owner.file().attempt(reading, draftHeader);
      }
      header = draftHeader;
    }
    return draftHeader;
  }

  /** Whether its body is still to be parsed. */
  public boolean isPending() {
    return !entered && member.hasCode() && owner.closure() == null;
  }

  /** Gives an anonymous class's constructor the parameters that it hands on. */
  public void take(List<JavaType> parameters) {
    draftHeader = MethodHeader.of(parameters, JavaType.VOID, false, owner.scope());
    header = draftHeader;
  }

  /** A local class's methods are lowered with the body around them. */
  public void define(Body code) {
    body = code;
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
    if (place == null) {
      place = member.place();
    }
    return place;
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
      case STATIC -> isStatic;
      case PRIVATE -> isPrivate;
      case FINAL -> member.says("final");
      case ABSTRACT -> !member.hasCode();
      case VARARGS -> header().signature().isVarargs();
      case TRANSIENT, INTERFACE, ENUM, RECORD, LOCAL, LAMBDA, FORWARDER -> false;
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
    Body known = body;
    if (known != null || !member.hasCode()) {
      return known;
    }
    // Parsing needs no other file, so other threads need not wait for it.
    Snippet parsed = isPending() ? Snippet.wholeIfSound(owner.outline(), member) : null;
    return FrontEndLock.<@Nullable Body>holding(() -> lower(parsed));
  }

  private @Nullable Body lower(@Nullable Snippet parsed) {
    if (isPending()) {
      entered = true;
      Supplier<Optional<Body>> lowering =
          () ->
              Optional.of(
                  SourceBodies.lower(this, parsed != null ? withHeaderRead(parsed) : parse()));
      body = owner.file().attempt(lowering, Optional.empty()).orElse(null);
    }
    return body;
  }

  @Override
  public boolean mayUse(String name) {
    // Initialisers and Lombok's defaults run code that is written elsewhere.
    return member.kind() != Member.Kind.METHOD
        || name().startsWith(Lombok.DEFAULT)
        || member.words().has(name);
  }

  @Override
  public String toString() {
    return owner.name() + "." + name();
  }
}
