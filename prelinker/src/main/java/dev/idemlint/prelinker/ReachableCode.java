package dev.idemlint.prelinker;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Finds the classes and methods that code can reach, by rapid type analysis: a virtual call reaches
 * the methods of that name and descriptor in the classes of which an object is made.
 */
final class ReachableCode implements Opcodes {
  private final ClassLoader loader;
  private final Map<String, Optional<ClassNode>> read = new TreeMap<>();
  private final Set<ClassNode> initialised = new HashSet<>();
  private final Set<String> instantiated = new HashSet<>();
  private final Set<String> loadedByName = new HashSet<>();
  private final Set<String> called = new HashSet<>();
  private final Map<String, List<MethodNode>> awaitingCall = new HashMap<>();
  private final Set<MethodNode> reached = new HashSet<>();

  /** Methods that linking or reflection looks for, whether or not they run. */
  private final Set<MethodNode> declared = new HashSet<>();

  private final Deque<MethodNode> pending = new ArrayDeque<>();

  ReachableCode(ClassLoader loader) {
    this.loader = loader;
  }

  /** Follows all methods of a class, and returns that class whole. */
  ClassNode startAt(String name) {
    ClassNode start = Objects.requireNonNull(parse(name, 0), name);
    start.methods.forEach(this::reach);
    while (!pending.isEmpty()) {
      follow(pending.pop());
    }
    return start;
  }

  boolean isLibrary(String name) {
    return !name.startsWith("dev/idemlint/") && !isOfJdk(name);
  }

  boolean isLoadedByName(String text) {
    return loadedByName.contains(text);
  }

  /** The classes that are mentioned, without the members that are not. */
  List<ClassNode> libraryClasses() {
    List<ClassNode> all = new ArrayList<>();
    for (Optional<ClassNode> found : read.values()) {
      found.ifPresent(all::add);
    }
    for (ClassNode type : all) {
      type.visibleAnnotations = null;
      type.invisibleAnnotations = null;
      type.methods.removeIf(method -> !reached.contains(method) && !declared.contains(method));
      type.fields.removeIf(field -> !initialised.contains(type));
      for (MethodNode method : type.methods) {
        if (!reached.contains(method) && method.instructions.size() > 0) {
          method.instructions.clear();
          method.tryCatchBlocks.clear();
          method.instructions.add(new InsnNode(ACONST_NULL));
          method.instructions.add(new InsnNode(ATHROW));
          method.maxStack = 1;
        }
      }
    }
    return all;
  }

  private void reach(MethodNode method) {
    if (reached.add(method)) {
      pending.add(method);
    }
  }

  private void declare(MethodNode method) {
    declared.add(method);
    mention(Type.getType(method.desc));
    method.exceptions.forEach(this::mention);
  }

  private void follow(MethodNode method) {
    declare(method);
    method.tryCatchBlocks.stream()
        .filter(range -> range.type != null)
        .forEach(range -> mention(range.type));
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof MethodInsnNode call) {
        call(call.owner, call.name, call.desc, call.getOpcode());
      } else if (node instanceof FieldInsnNode access) {
        initialise(mention(access.owner));
      } else if (node instanceof TypeInsnNode named) {
        mention(Type.getObjectType(named.desc));
      } else if (node instanceof MultiANewArrayInsnNode array) {
        mention(Type.getType(array.desc));
      } else if (node instanceof LdcInsnNode load) {
        constant(load.cst);
      } else if (node instanceof InvokeDynamicInsnNode site) {
        mention(Type.getType(site.desc));
        // A lambda is an object of its interface, and inherits the default methods.
        instantiate(Type.getReturnType(site.desc).getInternalName());
        List.of(site.bsmArgs).forEach(this::constant);
      } else if (node instanceof FrameNode frame) {
        mentionAll(frame.local);
        mentionAll(frame.stack);
      }
    }
  }

  private void constant(Object value) {
    if (value instanceof Handle target) {
      boolean virtual = target.getTag() == H_INVOKEVIRTUAL || target.getTag() == H_INVOKEINTERFACE;
      call(target.getOwner(), target.getName(), target.getDesc(), virtual ? INVOKEVIRTUAL : NOP);
    } else if (value instanceof Type literal) {
      mention(literal);
      ClassNode type = literal.getSort() == Type.OBJECT ? mention(literal.getInternalName()) : null;
      if (type != null) {
        type.methods.stream().filter(it -> it.name.equals("<init>")).forEach(this::declare);
      }
    } else if (value instanceof String text && text.matches("([a-z]\\w*\\.)+[A-Z][\\w$]*")) {
      ClassNode type = mention(text.replace('.', '/'));
      if (type != null) {
        loadedByName.add(text);
        call(type.name, "<init>", "()V", INVOKESPECIAL);
      }
    }
  }

  private void call(String owner, String name, String descriptor, int opcode) {
    mention(Type.getType(descriptor));
    mention(Type.getObjectType(owner));
    boolean virtual = opcode == INVOKEVIRTUAL || opcode == INVOKEINTERFACE;
    if (virtual) {
      callVirtual(name + descriptor);
    } else if (name.equals("<init>")) {
      instantiate(owner);
    }
    resolve(owner, name, descriptor, virtual);
  }

  private void callVirtual(String signature) {
    if (called.add(signature)) {
      awaitingCall.getOrDefault(signature, List.of()).forEach(this::reach);
    }
  }

  private void resolve(String owner, String name, String descriptor, boolean virtual) {
    ClassNode type = owner.startsWith("[") ? null : mention(owner);
    if (type == null) {
      return;
    }
    for (MethodNode method : type.methods) {
      if (method.name.equals(name) && method.desc.equals(descriptor)) {
        declare(method);
        if (!virtual) {
          initialise(type);
          reach(method);
        }
        return;
      }
    }
    supertypes(type).forEach(parent -> resolve(parent, name, descriptor, virtual));
  }

  private void instantiate(String name) {
    if (!instantiated.add(name)) {
      return;
    }
    ClassNode type = mention(name);
    if (type == null) {
      jdkMethods(name).forEach(it -> callVirtual(it.getName() + Type.getMethodDescriptor(it)));
      return;
    }
    initialise(type);
    supertypes(type).forEach(this::instantiate);
    for (MethodNode method : type.methods) {
      if ((method.access & ACC_STATIC) == 0 && !method.name.equals("<init>")) {
        String signature = method.name + method.desc;
        awaitingCall.computeIfAbsent(signature, unused -> new ArrayList<>()).add(method);
        if (called.contains(signature)) {
          reach(method);
        }
      }
    }
  }

  private void initialise(@Nullable ClassNode type) {
    if (type == null || !initialised.add(type)) {
      return;
    }
    supertypes(type).forEach(parent -> initialise(mention(parent)));
    type.fields.forEach(field -> mention(Type.getType(field.desc)));
    for (MethodNode method : type.methods) {
      // The JDK lists an enum's constants by reflection.
      if (method.name.equals("<clinit>")
          || (method.name.equals("values") && (type.access & ACC_ENUM) != 0)) {
        reach(method);
      }
    }
  }

  private void mentionAll(@Nullable List<Object> frameTypes) {
    if (frameTypes != null) {
      for (Object type : frameTypes) {
        if (type instanceof String name) {
          mention(Type.getObjectType(name));
        }
      }
    }
  }

  private void mention(Type type) {
    switch (type.getSort()) {
      case Type.OBJECT -> mention(type.getInternalName());
      case Type.ARRAY -> mention(type.getElementType());
      case Type.METHOD -> {
        mention(type.getReturnType());
        List.of(type.getArgumentTypes()).forEach(this::mention);
      }
      default -> {}
    }
  }

  /** Keeps a class, though none of its members yet. Null if it is not a library's. */
  private @Nullable ClassNode mention(String name) {
    Optional<ClassNode> known = read.get(name);
    if (known != null) {
      return known.orElse(null);
    }
    ClassNode type = isLibrary(name) ? parse(name, ClassReader.SKIP_DEBUG) : null;
    read.put(name, Optional.ofNullable(type));
    if (type != null) {
      supertypes(type).forEach(this::mention);
      // Access checks and getSimpleName load the enclosing class.
      if (name.lastIndexOf('$') > 0) {
        mention(name.substring(0, name.lastIndexOf('$')));
      }
    }
    return type;
  }

  private @Nullable ClassNode parse(String name, int options) {
    try (InputStream in = loader.getResourceAsStream(name + ".class")) {
      if (in == null) {
        return null;
      }
      ClassNode type = new ClassNode();
      new ClassReader(in).accept(type, options);
      return type;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> supertypes(ClassNode type) {
    List<String> all = new ArrayList<>(type.interfaces);
    all.add(0, type.superName);
    return all;
  }

  private static boolean isOfJdk(String name) {
    return name.matches("(java|javax|jdk|sun|com/sun|org/w3c|org/xml)/.*");
  }

  /** The methods that the JDK may call on an object of one of its types. */
  private static List<Method> jdkMethods(String name) {
    List<Method> all = new ArrayList<>();
    try {
      Class<?> type =
          Class.forName(name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader());
      all.addAll(List.of(type.getMethods()));
      for (Class<?> parent = type; parent != null; parent = parent.getSuperclass()) {
        all.addAll(List.of(parent.getDeclaredMethods()));
      }
    } catch (ClassNotFoundException e) {
      // An optional library, whose users cannot run.
      return List.of();
    }
    return all;
  }
}
