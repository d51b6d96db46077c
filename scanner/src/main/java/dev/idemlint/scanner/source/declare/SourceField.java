package dev.idemlint.scanner.source.declare;

import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.FieldRef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.scanner.source.resolve.Arithmetic;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Snippet;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A field or an enum constant. */
public final class SourceField {
  private final SourceClass owner;
  private final Member member;
  private final String name;
  private final JavaType type;
  private @Nullable FieldDef definition;
  private boolean folded;
  private @Nullable Object constant;

  private SourceField(SourceClass owner, Member member, String name, JavaType type) {
    this.owner = owner;
    this.member = member;
    this.name = name;
    this.type = type;
  }

  /** The fields that one member declares. */
  public static List<SourceField> parse(SourceClass owner, Member member) {
    if (member.kind() == Member.Kind.ENUM_CONSTANT) {
      return List.of(new SourceField(owner, member, member.name(), JavaType.of(owner.name())));
    }
    String written = member.simpleType();
    if (written != null) {
      return List.of(new SourceField(owner, member, member.name(), owner.scope().type(written)));
    }
    List<SourceField> fields = new ArrayList<>(1);
    for (VariableDeclarator variable : variables(Snippet.signature(owner.outline(), member))) {
      JavaType type = owner.scope().type(variable.getType());
      fields.add(new SourceField(owner, member, variable.getNameAsString(), type));
    }
    return fields;
  }

  public static List<VariableDeclarator> variables(Snippet declaration) {
    return ((FieldDeclaration) declaration.root()).getVariables();
  }

  public String name() {
    return name;
  }

  public JavaType type() {
    return type;
  }

  public Member member() {
    return member;
  }

  public FieldRef reference() {
    return new FieldRef(owner.name(), name, type.name());
  }

  public boolean isStatic() {
    return owner.body().isStatic(member);
  }

  /** Its value, if it is a compile-time constant. */
  public @Nullable Object constant() {
    if (!folded && isWrittenFinal() && member.hasCode() && type.holdsConstants()) {
      // Set first, because constants may refer to each other in a circle.
      folded = true;
      constant = owner.file().attempt(this::fold, Optional.empty()).orElse(null);
    }
    return constant;
  }

  /** Its initialiser, given its whole declaration. */
  public @Nullable Expression initialiser(Snippet declaration) {
    for (VariableDeclarator variable : variables(declaration)) {
      if (variable.getNameAsString().equals(name)) {
        return variable.getInitializer().orElse(null);
      }
    }
    return null;
  }

  FieldDef definition() {
    if (definition == null) {
      definition = define();
    }
    return definition;
  }

  private FieldDef define() {
    Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
    if (isStatic()) {
      modifiers.add(Modifier.STATIC);
    }
    if (member.says("private")) {
      modifiers.add(Modifier.PRIVATE);
    }
    if (member.says("transient")) {
      modifiers.add(Modifier.TRANSIENT);
    }
    if (isWrittenFinal() || owner.body().lombok().makesFinal(member)) {
      modifiers.add(Modifier.FINAL);
    }
    List<Annotation> annotations =
        member.isAnnotated() ? owner.file().attempt(this::annotations, List.of()) : List.of();
    return new FieldDef(name, type.name(), modifiers, annotations, BodyBuilder.widen(constant()));
  }

  private boolean isWrittenFinal() {
    return member.says("final") || owner.is(Modifier.INTERFACE);
  }

  private List<Annotation> annotations() {
    return SourceAnnotations.of(Snippet.signature(owner.outline(), member), owner.scope());
  }

  private Optional<Object> fold() {
    Expression value = initialiser(Snippet.whole(owner.outline(), member));
    if (value == null || owner.body().lombok().isBuilderDefault(member)) {
      return Optional.empty();
    }
    return Optional.ofNullable(Arithmetic.convert(Constants.fold(value, owner.scope()), type));
  }
}
