package dev.idemlint.prelinker;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.H_INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Gives one lambda or method reference the class that the JVM would generate for it. */
final class LambdaClass {
  private static final Type OBJECT = Type.getType(Object.class);
  private static final String CONSTRUCTOR = "<init>";
  private static final String FACTORY = "of";
  private static final String INSTANCE = "INSTANCE";

  private final ClassNode host;
  private final InvokeDynamicInsnNode site;
  private final Type[] captured;
  private final Method function;
  private final Type self;
  private final ClassNode lambda = new ClassNode();

  /** In the host, which alone may call its private methods. */
  private final Method bridge;

  private LambdaClass(ClassNode host, InvokeDynamicInsnNode site, int number) {
    this.host = host;
    this.site = site;
    captured = Type.getArgumentTypes(site.desc);
    function = new Method(site.name, ((Type) site.bsmArgs[0]).getDescriptor());
    self = Type.getObjectType(host.name + "$Lambda" + number);
    bridge =
        new Method(
            "bridge$" + number,
            function.getReturnType(),
            concat(captured, function.getArgumentTypes()));
  }

  /** Makes the host use new classes for its lambdas, and returns those. */
  static List<ClassNode> extract(ClassNode host) {
    List<ClassNode> classes = new ArrayList<>();
    for (MethodNode method : List.copyOf(host.methods)) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof InvokeDynamicInsnNode site
            && site.bsm.getName().equals("metafactory")) {
          ClassNode lambda = new LambdaClass(host, site, classes.size()).write();
          method.instructions.set(
              site, new MethodInsnNode(INVOKESTATIC, lambda.name, FACTORY, site.desc));
          classes.add(lambda);
        }
      }
    }
    return classes;
  }

  private ClassNode write() {
    String[] interfaces = {Type.getReturnType(site.desc).getInternalName()};
    lambda.visit(
        host.version,
        ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC,
        self.getInternalName(),
        null,
        OBJECT.getInternalName(),
        interfaces);
    writeConstructor();
    writeFactory();
    writeFunction();
    writeBridge();
    return lambda;
  }

  private void writeConstructor() {
    GeneratorAdapter code = new GeneratorAdapter(ACC_PRIVATE, constructor(), null, null, lambda);
    code.loadThis();
    code.invokeConstructor(OBJECT, new Method(CONSTRUCTOR, "()V"));
    for (int i = 0; i < captured.length; i++) {
      lambda.visitField(ACC_PRIVATE | ACC_FINAL, field(i), captured[i].getDescriptor(), null, null);
      code.loadThis();
      code.loadArg(i);
      code.putField(self, field(i), captured[i]);
    }
    code.returnValue();
  }

  private void writeFactory() {
    GeneratorAdapter code =
        new GeneratorAdapter(ACC_STATIC, new Method(FACTORY, site.desc), null, null, lambda);
    if (captured.length > 0) {
      create(code);
    } else {
      lambda.visitField(ACC_STATIC | ACC_FINAL, INSTANCE, self.getDescriptor(), null, null);
      GeneratorAdapter once =
          new GeneratorAdapter(ACC_STATIC, new Method("<clinit>", "()V"), null, null, lambda);
      create(once);
      once.putStatic(self, INSTANCE, self);
      once.returnValue();
      code.getStatic(self, INSTANCE, self);
    }
    code.returnValue();
  }

  private void create(GeneratorAdapter code) {
    code.newInstance(self);
    code.dup();
    code.loadArgs();
    code.invokeConstructor(self, constructor());
  }

  private void writeFunction() {
    GeneratorAdapter code = new GeneratorAdapter(ACC_PUBLIC, function, null, null, lambda);
    for (int i = 0; i < captured.length; i++) {
      code.loadThis();
      code.getField(self, field(i), captured[i]);
    }
    code.loadArgs();
    code.visitMethodInsn(
        INVOKESTATIC, host.name, bridge.getName(), bridge.getDescriptor(), isInInterface());
    code.returnValue();
  }

  private void writeBridge() {
    int access = ACC_STATIC | ACC_SYNTHETIC | (isInInterface() ? ACC_PUBLIC : 0);
    GeneratorAdapter code = new GeneratorAdapter(access, bridge, null, null, host);
    Handle target = (Handle) site.bsmArgs[1];
    Type instantiated = (Type) site.bsmArgs[2];
    Type owner = Type.getObjectType(target.getOwner());
    Type[] wanted = Type.getArgumentTypes(target.getDesc());
    Type result = Type.getReturnType(target.getDesc());
    if (target.getTag() == H_NEWINVOKESPECIAL) {
      code.newInstance(owner);
      code.dup();
      result = owner;
    } else if (target.getTag() != H_INVOKESTATIC) {
      wanted = concat(new Type[] {owner}, wanted);
    }
    Type[] given = concat(captured, instantiated.getArgumentTypes());
    for (int i = 0; i < given.length; i++) {
      code.loadArg(i);
      convert(bridge.getArgumentTypes()[i], given[i], code);
      convert(given[i], wanted[i], code);
    }
    code.visitMethodInsn(
        opcode(target),
        target.getOwner(),
        target.getName(),
        target.getDesc(),
        target.isInterface());
    if (!bridge.getReturnType().equals(Type.VOID_TYPE)) {
      convert(result, bridge.getReturnType(), code);
    }
    code.returnValue();
  }

  private static void convert(Type from, Type to, GeneratorAdapter code) {
    if (isPrimitive(from) && isPrimitive(to)) {
      code.cast(from, to);
    } else if (isPrimitive(from)) {
      code.valueOf(from);
    } else if (isPrimitive(to) && from.equals(Type.getType(Character.class))) {
      code.unbox(Type.CHAR_TYPE);
      code.cast(Type.CHAR_TYPE, to);
    } else if (!from.equals(to)) {
      // For a reference type this is a cast.
      code.unbox(to);
    }
  }

  private static int opcode(Handle target) {
    return switch (target.getTag()) {
      case H_INVOKESTATIC -> INVOKESTATIC;
      case H_INVOKEVIRTUAL -> INVOKEVIRTUAL;
      case H_INVOKEINTERFACE -> INVOKEINTERFACE;
      default -> INVOKESPECIAL;
    };
  }

  private Method constructor() {
    return new Method(CONSTRUCTOR, Type.VOID_TYPE, captured);
  }

  private boolean isInInterface() {
    return (host.access & ACC_INTERFACE) != 0;
  }

  private static String field(int index) {
    return "captured" + index;
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }

  private static Type[] concat(Type[] first, Type[] second) {
    List<Type> all = new ArrayList<>(List.of(first));
    all.addAll(List.of(second));
    return all.toArray(Type[]::new);
  }
}
