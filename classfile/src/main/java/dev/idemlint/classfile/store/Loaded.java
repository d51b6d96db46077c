package dev.idemlint.classfile.store;

import dev.idemlint.classfile.ClassBytes;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Class files that are in memory already. Each is named by its location. */
final class Loaded implements Storage {
  private final Map<String, byte[]> files = new TreeMap<>();

  Loaded(List<ClassBytes> files) {
    files.forEach(file -> this.files.put(file.location(), file.bytes()));
  }

  @Override
  public List<String> list() {
    return List.copyOf(files.keySet());
  }

  @Override
  public byte @Nullable [] read(String name) {
    return files.get(name);
  }

  @Override
  public String locationOf(String name) {
    return name;
  }
}
