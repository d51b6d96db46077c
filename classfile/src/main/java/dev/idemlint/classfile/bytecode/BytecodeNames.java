package dev.idemlint.classfile.bytecode;

import dev.idemlint.core.ir.ClassLiteral;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Translates the class file's spelling of types and constants into the IR's. */
public final class BytecodeNames {
  private BytecodeNames() {}

  public static String binary(String internalName) {
    return Type.getObjectType(internalName).getClassName();
  }

  public static String type(String descriptor) {
    return Type.getType(descriptor).getClassName();
  }

  public static List<String> parameterTypes(String descriptor) {
    List<String> types = new ArrayList<>();
    for (Type type : Type.getArgumentTypes(descriptor)) {
      types.add(type.getClassName());
    }
    return List.copyOf(types);
  }

  /** Null for method handles and dynamic constants, which the IR has no form for. */
  public static @Nullable Object constant(@Nullable Object value) {
    if (value instanceof Float || value instanceof Double) {
      return ((Number) value).doubleValue();
    } else if (value instanceof Number number) {
      return number.longValue();
    } else if (value instanceof Character character) {
      return (long) character;
    } else if (value instanceof Type type) {
      return type.getSort() == Type.METHOD ? null : new ClassLiteral(type.getClassName());
    }
    return value instanceof String || value instanceof Boolean ? value : null;
  }
}
