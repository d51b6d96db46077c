package dev.idemlint.scanner.source.lower;

import static dev.idemlint.core.ir.Instruction.NONE;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.nodeTypes.NodeWithBlockStmt;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.idemlint.core.build.BodyBuilder;
import dev.idemlint.core.build.Captures;
import dev.idemlint.core.build.Closures;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.scanner.source.declare.ClassBody;
import dev.idemlint.scanner.source.declare.MethodHeader;
import dev.idemlint.scanner.source.declare.NameScope;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.declare.SourceField;
import dev.idemlint.scanner.source.declare.SourceMethod;
import dev.idemlint.scanner.source.lombok.Lombok;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Snippet;
import dev.idemlint.scanner.source.text.TypeOutline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Lowers a whole method, with the code that a compiler puts into constructors and initialisers. */
public final class SourceBodies {
  private final SourceMethod method;
  private final SourceClass owner;
  private final BodyBuilder code;
  private final int self;
  private final Map<String, SourceClass> localClasses;

  private SourceBodies(
      SourceMethod method, BodyBuilder code, Map<String, SourceClass> localClasses) {
    this.method = method;
    this.owner = method.owner();
    this.code = code;
    this.self = method.is(Modifier.STATIC) ? NONE : code.self();
    this.localClasses = localClasses;
  }

  public static Body lower(SourceMethod method, Snippet parsed) {
    return BodyBuilder.method(
        method.is(Modifier.STATIC) ? null : method.owner().name(),
        method.parameters(),
        method.place(),
        code -> new SourceBodies(method, code, new HashMap<>()).write(parsed));
  }

  /** Lowers the methods of a class, and of its member classes, inside the body that declares it. */
  static void lowerLocal(SourceClass type, SourceLowering around) {
    around.localClasses.put(type.name(), type);
    type.file().localClasses().putIfAbsent(type.name(), type);
    for (SourceClass member : type.memberClasses()) {
      lowerLocal(member, around);
    }
    for (SourceClass member : type.body().generatedClasses()) {
      lowerLocal(member, around);
    }
    Captures captures = Objects.requireNonNull(type.closure()).captures();
    Closures closures = around.code.closures();
    for (SourceMethod method : type.body().methods()) {
      if (!method.is(Modifier.ABSTRACT)) {
        Snippet parsed = method.parse();
        Runnable body =
            () -> new SourceBodies(method, around.code, around.localClasses).write(parsed);
        boolean isStatic = method.is(Modifier.STATIC);
        method.define(
            closures.localMethod(captures, isStatic, method.parameters(), method.place(), body));
      }
    }
  }

  private void write(Snippet parsed) {
    if (method.name().equals(MethodDef.STATIC_INITIALISER)) {
      initialise(true);
      return;
    }
    SourceField defaulted =
        method.name().startsWith(Lombok.DEFAULT)
            ? owner.body().field(method.name().substring(Lombok.DEFAULT.length()))
            : null;
    if (defaulted != null) {
      code.flow().returnValue(initialValue(defaulted, start(defaulted.member())));
      return;
    }
    MethodHeader header = method.header();
    SourceLowering lowering = new SourceLowering(code, self, parsed, header.scope(), localClasses);
    lowering.result = header.signature().result();
    List<TypedVariable> parameters = new ArrayList<>();
    for (int i = 0; i < header.parameters().size(); i++) {
      TypedVariable value =
          new TypedVariable(code.parameters().get(i), header.signature().parameters().get(i));
      NameScope.Local local = new NameScope.Local(value.variable(), value.type(), null);
      lowering.scope = lowering.scope.with(header.parameters().get(i).name(), local);
      parameters.add(value);
    }
    Node declaration = lowering.snippet.root();
    if (declaration instanceof NodeWithBlockStmt<?> constructor) {
      construct(constructor.getBody(), parameters, lowering);
    } else if (declaration instanceof MethodDeclaration named && named.getBody().isPresent()) {
      lowering.statement(named.getBody().get());
    }
  }

  private void construct(BlockStmt body, List<TypedVariable> parameters, SourceLowering lowering) {
    boolean explicit = false;
    for (Statement statement : body.getStatements()) {
      explicit |= statement.isExplicitConstructorInvocationStmt();
    }
    if (explicit) {
      lowering.fieldInitialisers = () -> initialise(false);
    } else {
      boolean anonymous = owner.outline().kind() == TypeOutline.Kind.IMPLICIT;
      new Creations(lowering).callSuper(anonymous ? parameters : List.of(), method.place());
      initialise(false);
    }
    lowering.statement(body);
    if (lowering.snippet.root() instanceof CompactConstructorDeclaration) {
      for (int i = 0; i < parameters.size(); i++) {
        SourceField field = owner.body().field(method.parameters().get(i).name());
        if (field != null) {
          code.writeField(self, field.reference(), parameters.get(i).variable(), method.place());
        }
      }
    }
  }

  /** Runs the static or the instance initialisers, in the order in which they are written. */
  private void initialise(boolean statics) {
    ClassBody body = owner.body();
    for (Member member : body.members()) {
      boolean runs = member.hasCode() || member.kind() == Member.Kind.ENUM_CONSTANT;
      if (!runs || member.isCallable() || body.isStatic(member) != statics) {
        continue;
      }
      if (member.kind() == Member.Kind.INITIALISER) {
        SourceLowering lowering = start(member);
        lowering.statement(((InitializerDeclaration) lowering.snippet.root()).getBody());
      } else if (!body.lombok().isBuilderDefault(member)) {
        initialiseFields(member);
      }
    }
  }

  private void initialiseFields(Member member) {
    SourceLowering lowering = null;
    for (SourceField field : owner.body().fields(member)) {
      if (!field.isStatic() || field.constant() == null) {
        lowering = lowering != null ? lowering : start(member);
        code.at(member.place());
        int value = initialValue(field, lowering);
        if (value != NONE) {
          code.writeField(self, field.reference(), value, member.place());
        }
      }
    }
  }

  private static int initialValue(SourceField field, SourceLowering lowering) {
    if (lowering.snippet.root() instanceof EnumConstantDeclaration constant) {
      return new Creations(lowering).enumConstant(constant, field.member());
    }
    Expression initialiser = field.initialiser(lowering.snippet);
    return initialiser == null ? NONE : lowering.value(initialiser, field.type()).variable();
  }

  private SourceLowering start(Member member) {
    return new SourceLowering(
        code, self, Snippet.whole(owner.outline(), member), owner.scope(), localClasses);
  }
}
