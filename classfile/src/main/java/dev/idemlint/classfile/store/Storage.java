package dev.idemlint.classfile.store;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Files by relative name, with slashes. Reading is safe from several threads. */
interface Storage {
  int MAX_CLASS_BYTES = 16 << 20;

  /** The names of all class files, and of the jars that are not looked into, sorted. */
  List<String> list() throws IOException;

  /** The content, or null if there is no such file. */
  byte @Nullable [] read(String name) throws IOException;

  String locationOf(String name);

  default void close() {}

  /** A multi-release jar's other versions of a class are left out. */
  static boolean isClass(String name) {
    return name.endsWith(".class")
        && !name.endsWith("module-info.class")
        && !name.startsWith("META-INF/");
  }

  static boolean isCode(String name) {
    return isClass(name) || name.endsWith(".jar");
  }

  /** Reads no more than the declared size, which in a jar may be false. */
  static byte[] readClass(InputStream content, long size) throws IOException {
    if (size > MAX_CLASS_BYTES) {
      throw new IOException("it is larger than the limit of 16 MB for a class file");
    }
    byte[] bytes = new byte[(int) Math.max(size, 0)];
    if (content.readNBytes(bytes, 0, bytes.length) < size || content.read() >= 0) {
      throw new IOException("its size is not the declared one");
    }
    return bytes;
  }
}
