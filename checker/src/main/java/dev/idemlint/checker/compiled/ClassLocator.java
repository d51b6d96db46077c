package dev.idemlint.checker.compiled;

import java.lang.reflect.Field;
import java.net.URI;
import java.nio.file.Path;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Asks javac which folder or jar it has read a class from. */
final class ClassLocator {
  private final Elements elements;
  private final boolean modular;

  ClassLocator(Elements elements) {
    this.elements = elements;
    this.modular =
        elements.getAllModuleElements().stream()
            .map(module -> module.getQualifiedName().toString())
            .anyMatch(
                name -> !name.isEmpty() && !name.startsWith("java.") && !name.startsWith("jdk."));
  }

  /** The folder or jar on the class path or module path that holds a class of that name. */
  @Nullable Path rootOf(String binaryName) {
    int nested = binaryName.indexOf('$', binaryName.lastIndexOf('.') + 2);
    String name = nested < 0 ? binaryName : binaryName.substring(0, nested);
    // Asking every module is slow, and needed only where a named one hides what it does not read.
    ModuleElement unnamed = elements.getModuleElement("");
    TypeElement found =
        unnamed != null && !modular
            ? elements.getTypeElement(unnamed, name)
            : elements.getAllTypeElements(name).stream().findFirst().orElse(null);
    return found == null ? null : rootOf(found);
  }

  /** Null for a class of the JDK, and for one that javac has read from source. */
  @Nullable Path rootOf(TypeElement type) {
    JavaFileObject file = fileOf(type);
    if (file == null || file.getKind() != JavaFileObject.Kind.CLASS) {
      return null;
    }
    URI uri = file.toUri();
    if ("file".equals(uri.getScheme())) {
      int depth = elements.getBinaryName(type).toString().split("\\.", -1).length;
      return Path.of(uri).resolve("../".repeat(depth)).normalize();
    }
    String address = uri.getRawSchemeSpecificPart();
    return "jar".equals(uri.getScheme()) && address.startsWith("file:")
        ? Path.of(URI.create(address.substring(0, address.lastIndexOf("!/"))))
        : null;
  }

  private @Nullable JavaFileObject fileOf(TypeElement type) {
    try {
      return (JavaFileObject)
          (Runtime.version().feature() > 17
              ? Elements.class.getMethod("getFileObjectOf", Element.class).invoke(elements, type)
              : fileOnJdk17(type));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("javac does not tell where it found " + type, e);
    }
  }

  /**
   * JDK 17 has no {@code getFileObjectOf}, and shows the class path only to annotation processors.
   * Being one would make javac enter every file several times, and {@code -proc:none} would switch
   * it off unseen. So this reads the field that later JDKs return.
   */
  private static @Nullable Object fileOnJdk17(TypeElement type)
      throws ReflectiveOperationException {
    Class<?> unsafeClass = Class.forName("sun.misc.Unsafe");
    Field instance = unsafeClass.getDeclaredField("theUnsafe");
    instance.setAccessible(true);
    Object unsafe = instance.get(null);
    Object offset =
        unsafeClass
            .getMethod("objectFieldOffset", Field.class)
            .invoke(unsafe, type.getClass().getField("classfile"));
    return unsafeClass
        .getMethod("getObject", Object.class, long.class)
        .invoke(unsafe, type, offset);
  }
}
