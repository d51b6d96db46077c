package dev.idemlint.scanner.source.resolve;

import dev.idemlint.core.ir.MethodDef;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A class of the running JDK, which stands in for the one that the code is built with. */
public final class JdkClass implements Declaration {
  private static final Map<String, Optional<JdkClass>> KNOWN = new ConcurrentHashMap<>();

  private final Class<?> type;
  private final List<String> typeParameters;
  private final List<JavaType> supertypes;
  private final Map<String, List<Signature>> signatures = new ConcurrentHashMap<>();
  private volatile Method @Nullable [] methods;

  private JdkClass(Class<?> type) {
    this.type = type;
    this.typeParameters = names(type.getTypeParameters());
    this.supertypes = supertypesOf(type);
  }

  public static @Nullable JdkClass find(String name) {
    if (!name.startsWith("java.") && !name.startsWith("javax.")) {
      return null;
    }
    Optional<JdkClass> found = KNOWN.get(name);
    if (found == null) {
      found = load(name);
      KNOWN.put(name, found);
    }
    return found.orElse(null);
  }

  /** The packages that {@code import module} brings in; none for a module outside the JDK. */
  public static Set<String> packagesOf(String module) {
    Set<String> packages = new TreeSet<>();
    Module found = ModuleLayer.boot().findModule(module).orElse(null);
    if (found != null) {
      for (ModuleDescriptor.Exports exports : found.getDescriptor().exports()) {
        if (!exports.isQualified()) {
          packages.add(exports.source());
        }
      }
    }
    return packages;
  }

  private static Optional<JdkClass> load(String name) {
    String packageName = name.substring(0, name.lastIndexOf('.'));
    for (Module module : ModuleLayer.boot().modules()) {
      if (module.getPackages().contains(packageName)) {
        Class<?> type = Class.forName(module, name);
        return type == null || !isVisible(type.getModifiers())
            ? Optional.empty()
            : Optional.of(new JdkClass(type));
      }
    }
    return Optional.empty();
  }

  @Override
  public List<String> typeParameters() {
    return typeParameters;
  }

  @Override
  public List<JavaType> directSupertypes() {
    return supertypes;
  }

  private static List<JavaType> supertypesOf(Class<?> type) {
    List<JavaType> all = new ArrayList<>();
    Type superclass = type.getGenericSuperclass();
    if (superclass != null && type.getSuperclass() != Object.class) {
      all.add(convert(superclass));
    }
    all.addAll(convert(type.getGenericInterfaces()));
    return all;
  }

  @Override
  public List<Signature> signatures(String name) {
    List<Signature> found = signatures.get(name);
    if (found == null) {
      // Reflection gives no fixed order.
      Map<String, Signature> sorted = new TreeMap<>();
      boolean constructor = name.equals(MethodDef.CONSTRUCTOR);
      for (Executable method : constructor ? type.getConstructors() : methods()) {
        if ((constructor || method.getName().equals(name)) && isVisible(method.getModifiers())) {
          Signature signature = signature(method);
          String key = JavaType.names(signature.parameters()).toString();
          if (!method.isSynthetic() || !sorted.containsKey(key)) {
            sorted.put(key, signature);
          }
        }
      }
      found = List.copyOf(sorted.values());
      signatures.put(name, found);
    }
    return found;
  }

  @Override
  public List<String> abstractMethods() {
    List<String> names = new ArrayList<>();
    for (Method method : type.isInterface() ? methods() : new Method[0]) {
      if (Modifier.isAbstract(method.getModifiers()) && !method.getName().equals("equals")) {
        names.add(method.getName());
      }
    }
    return names;
  }

  @Override
  public @Nullable Field field(String name) {
    for (java.lang.reflect.Field field : type.getDeclaredFields()) {
      if (field.getName().equals(name) && isVisible(field.getModifiers())) {
        JavaType fieldType = convert(field.getGenericType());
        boolean isStatic = Modifier.isStatic(field.getModifiers());
        return new Field(fieldType, isStatic, isStatic ? constant(field, fieldType) : null);
      }
    }
    return null;
  }

  @Override
  public boolean hasMemberType(String simpleName) {
    return type != Object.class && find(type.getName() + "$" + simpleName) != null;
  }

  /** Limits and status codes. Reading a field initialises its class, so no others are read. */
  private @Nullable Object constant(java.lang.reflect.Field field, JavaType fieldType) {
    if (!fieldType.isPrimitive()
        || !List.of("java.lang", "java.net", "java.util").contains(type.getPackageName())) {
      return null;
    }
    try {
      return field.get(null);
    } catch (IllegalAccessException e) {
      return null;
    }
  }

  private Method[] methods() {
    Method[] all = methods;
    if (all == null) {
      all = type.getDeclaredMethods();
      methods = all;
    }
    return all;
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  private static Signature signature(Executable method) {
    return new Signature(
        names(method.getTypeParameters()),
        convert(method.getGenericParameterTypes()),
        method instanceof Method named ? convert(named.getGenericReturnType()) : JavaType.VOID,
        Modifier.isStatic(method.getModifiers()),
        method.isVarArgs());
  }

  private static List<String> names(TypeVariable<?>[] variables) {
    List<String> names = new ArrayList<>();
    for (TypeVariable<?> variable : variables) {
      names.add(variable.getName());
    }
    return names;
  }

  private static List<JavaType> convert(Type[] types) {
    List<JavaType> converted = new ArrayList<>();
    for (Type type : types) {
      converted.add(convert(type));
    }
    return converted;
  }

  private static JavaType convert(Type type) {
    if (type instanceof ParameterizedType generic) {
      return convert(generic.getRawType()).with(convert(generic.getActualTypeArguments()));
    } else if (type instanceof GenericArrayType array) {
      return convert(array.getGenericComponentType()).array();
    } else if (type instanceof WildcardType wildcard) {
      Type[] lower = wildcard.getLowerBounds();
      return convert(lower.length > 0 ? lower[0] : wildcard.getUpperBounds()[0]);
    } else if (type instanceof TypeVariable<?> variable) {
      Type bound = variable.getBounds()[0];
      Type erased = bound instanceof ParameterizedType generic ? generic.getRawType() : bound;
      return new JavaType(convert(erased).name(), List.of(), variable.getName());
    }
    return JavaType.of(type.getTypeName());
  }
}
