package dev.idemlint.scanner.source.declare;

import dev.idemlint.core.build.Captures;
import dev.idemlint.core.build.FrontEndLock;
import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.source.resolve.Declaration;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Snippet;
import dev.idemlint.scanner.source.text.TypeOutline;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class in a source file. Each part of it is parsed when it is first asked for. */
public final class SourceClass implements ClassDef, Declaration {
  /**
   * What a class that is declared inside a body takes from that body.
   *
   * @param enclosingSelf the variable that holds the enclosing instance, or none
   */
  public record Closure(Captures captures, int enclosingSelf) {}

  private final String name;
  private final TypeOutline outline;
  private final NameScope around;
  private final @Nullable Closure closure;
  private final ClassBody body = new ClassBody(this);
  private final Map<String, Optional<String>> visibleTypes = new HashMap<>();
  private @Nullable ClassHeader header;
  private final Lazy<List<Annotation>> annotations = new Lazy<>(this::readAnnotations);
  private final Lazy<List<FieldDef>> fields = new Lazy<>(this::listFields);

  public SourceClass(
      String name, TypeOutline outline, NameScope around, @Nullable Closure closure) {
    this.name = name;
    this.outline = outline;
    this.around = around;
    this.closure = closure;
  }

  /** Gives an anonymous class the header that its creation implies. */
  public void derive(JavaType supertype, boolean fromInterface) {
    header =
        fromInterface
            ? new ClassHeader(List.of(), null, List.of(supertype), around)
            : new ClassHeader(List.of(), supertype, List.of(), around);
  }

  public SourceFile file() {
    return around.file();
  }

  public TypeOutline outline() {
    return outline;
  }

  public ClassBody body() {
    return body;
  }

  public @Nullable SourceClass outer() {
    return around.owner();
  }

  public @Nullable Closure closure() {
    return closure;
  }

  public ClassHeader header() {
    if (header == null) {
      // Stands in while the supertypes are resolved, which may lead back here.
      header = ClassHeader.plain(around);
      if (outline.hasGenericsOrSupertypes()) {
        header = file().attempt(() -> ClassHeader.parse(outline, around), header);
      }
    }
    return header;
  }

  public NameScope scope() {
    return (outline.isGeneric() ? header().scope() : around).inside(this);
  }

  public JavaType thisType() {
    List<JavaType> arguments = new ArrayList<>();
    for (String variable : typeParameters()) {
      arguments.add(header().scope().type(variable));
    }
    return JavaType.of(name).with(arguments);
  }

  /** The field for the enclosing instance, if this is an inner member class. */
  public @Nullable FieldRef outerInstance() {
    SourceClass outer = outer();
    boolean inner = outer != null && !is(Modifier.STATIC) && outer.memberClasses().contains(this);
    return outer != null && inner ? Captures.outerInstance(name, outer.name) : null;
  }

  public List<SourceClass> memberClasses() {
    return body.memberClasses();
  }

  /** A member class, or a local one whose body has been lowered. */
  public @Nullable SourceClass nested(String simpleName) {
    SourceClass member = body.memberClass(simpleName);
    return member != null ? member : file().localClasses().get(name + "$" + simpleName);
  }

  /** The binary name of a member type that it declares or inherits. */
  @Nullable String visibleMemberType(String simpleName) {
    Optional<String> known = visibleTypes.get(simpleName);
    if (known == null) {
      known = Optional.ofNullable(file().members().memberType(name, simpleName));
      visibleTypes.put(simpleName, known);
    }
    return known.orElse(null);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Place place() {
    return outline.header().place();
  }

  @Override
  public Set<Modifier> modifiers() {
    Set<Modifier> all = EnumSet.allOf(Modifier.class);
    all.removeIf(modifier -> !is(modifier));
    return all;
  }

  @Override
  public boolean is(Modifier modifier) {
    TypeOutline.Kind kind = outline.kind();
    SourceClass outer = outer();
    return switch (modifier) {
      case STATIC ->
          outer != null
              && (outline.header().says("static")
                  || outer.is(Modifier.INTERFACE)
                  || (kind != TypeOutline.Kind.CLASS && kind != TypeOutline.Kind.IMPLICIT));
      case PRIVATE -> outline.header().says("private");
      case FINAL -> outline.header().says("final") || kind == TypeOutline.Kind.RECORD;
      case ABSTRACT -> outline.header().says("abstract") || outline.isInterface();
      case INTERFACE -> outline.isInterface();
      case ENUM -> kind == TypeOutline.Kind.ENUM;
      case RECORD -> kind == TypeOutline.Kind.RECORD;
      case LOCAL -> closure != null;
      case TRANSIENT, VARARGS, LAMBDA, FORWARDER -> false;
    };
  }

  @Override
  public List<String> supertypes() {
    return JavaType.names(FrontEndLock.holding(this::directSupertypes));
  }

  @Override
  public List<Annotation> annotations() {
    return annotations.get();
  }

  private List<Annotation> readAnnotations() {
    return outline.header().isAnnotated()
        ? file().attempt(() -> SourceAnnotations.of(Snippet.header(outline), scope()), List.of())
        : List.of();
  }

  @Override
  public List<FieldDef> fields() {
    return fields.get();
  }

  private List<FieldDef> listFields() {
    List<FieldDef> all = new ArrayList<>();
    for (SourceField field : body.fields()) {
      all.add(field.definition());
    }
    all.addAll(impliedFields());
    return List.copyOf(all);
  }

  @Override
  public @Nullable FieldDef fieldNamed(String fieldName) {
    return FrontEndLock.<@Nullable FieldDef>holding(() -> define(fieldName));
  }

  private @Nullable FieldDef define(String fieldName) {
    SourceField written = body.field(fieldName);
    if (written != null) {
      return written.definition();
    }
    return FieldDef.named(impliedFields(), fieldName);
  }

  /** Those that hold the enclosing instance and what is captured. */
  private List<FieldDef> impliedFields() {
    List<FieldDef> all = new ArrayList<>();
    FieldRef outerInstance = outerInstance();
    if (outerInstance != null) {
      all.add(Captures.declaration(outerInstance));
    }
    all.addAll(closure == null ? List.of() : closure.captures.fields());
    return all;
  }

  @Override
  public List<MethodDef> methods() {
    return Collections.unmodifiableList(FrontEndLock.<List<SourceMethod>>holding(body::methods));
  }

  @Override
  public List<String> typeParameters() {
    return outline.isGeneric() ? header().typeParameters() : List.of();
  }

  @Override
  public List<JavaType> directSupertypes() {
    return header().supertypes();
  }

  @Override
  public List<Signature> signatures(String method) {
    List<Signature> all = new ArrayList<>(1);
    for (SourceMethod declared : body.methods(method)) {
      all.add(declared.header().signature());
    }
    return all;
  }

  @Override
  public List<String> abstractMethods() {
    List<String> names = new ArrayList<>();
    for (Member member : outline.isInterface() ? outline.members() : List.<Member>of()) {
      if (member.kind() == Member.Kind.METHOD && !member.hasCode()) {
        names.add(member.name());
      }
    }
    return names;
  }

  @Override
  public @Nullable Field field(String fieldName) {
    SourceField field = body.field(fieldName);
    return field == null ? null : new Field(field.type(), field.isStatic(), field.constant());
  }

  @Override
  public boolean hasMemberType(String simpleName) {
    return body.memberClass(simpleName) != null;
  }

  @Override
  public String toString() {
    return name;
  }

  @Override
  public boolean isOfProject() {
    return true;
  }
}
