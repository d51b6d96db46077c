package dev.idemlint.scanner.source.resolve;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class that the sources use and a class file declares. Its type arguments are erased. */
public final class CompiledDeclaration implements Declaration {
  private final Program program;
  private final ClassDef type;

  /** A class of another front end, which may know more of it than a class file tells. */
  public static Declaration of(Program program, ClassDef type) {
    return type instanceof Declaration declared ? declared : new CompiledDeclaration(program, type);
  }

  private CompiledDeclaration(Program program, ClassDef type) {
    this.program = program;
    this.type = type;
  }

  @Override
  public List<String> typeParameters() {
    return List.of();
  }

  @Override
  public List<JavaType> directSupertypes() {
    List<JavaType> all = new ArrayList<>();
    for (String supertype : type.supertypes()) {
      all.add(JavaType.of(supertype));
    }
    return all;
  }

  @Override
  public List<Signature> signatures(String name) {
    List<Signature> all = new ArrayList<>();
    for (MethodDef method : type.methods()) {
      if (method.name().equals(name)) {
        List<JavaType> parameters = new ArrayList<>();
        for (Parameter parameter : method.parameters()) {
          parameters.add(erased(parameter.type()));
        }
        JavaType result = erased(method.returnType());
        boolean isStatic = method.is(Modifier.STATIC);
        all.add(
            new Signature(List.of(), parameters, result, isStatic, method.is(Modifier.VARARGS)));
      }
    }
    return all;
  }

  @Override
  public List<String> abstractMethods() {
    List<String> names = new ArrayList<>();
    for (MethodDef method : type.methods()) {
      if (type.is(Modifier.INTERFACE) && method.is(Modifier.ABSTRACT)) {
        names.add(method.name());
      }
    }
    return names;
  }

  @Override
  public @Nullable Field field(String name) {
    for (FieldDef field : type.fields()) {
      if (field.name().equals(name)) {
        JavaType fieldType = erased(field.type());
        boolean isStatic = field.modifiers().contains(Modifier.STATIC);
        return new Field(fieldType, isStatic, Arithmetic.convert(field.constant(), fieldType));
      }
    }
    return null;
  }

  @Override
  public boolean hasMemberType(String simpleName) {
    return program.find(type.name() + "$" + simpleName, type) != null;
  }

  /** {@code Object} was most likely a type variable, so it says nothing about a result. */
  private static JavaType erased(String name) {
    return new JavaType(name, List.of(), name.equals(Types.OBJECT) ? Types.UNKNOWN : "");
  }
}
