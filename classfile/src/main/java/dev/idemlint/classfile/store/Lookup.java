package dev.idemlint.classfile.store;

import dev.idemlint.classfile.ClassBytes;
import dev.idemlint.classfile.ClassLookup;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Cannot be listed, and learns each location when it reads the file. */
final class Lookup implements Storage {
  private final ClassLookup lookup;
  private final Map<String, String> locations = new HashMap<>();

  Lookup(ClassLookup lookup) {
    this.lookup = lookup;
  }

  @Override
  public List<String> list() {
    return List.of();
  }

  @Override
  public byte @Nullable [] read(String name) throws IOException {
    ClassBytes found = lookup.find(name.substring(0, name.lastIndexOf('.')).replace('/', '.'));
    if (found == null) {
      return null;
    }
    locations.put(name, found.location());
    return found.bytes();
  }

  @Override
  public String locationOf(String name) {
    return locations.getOrDefault(name, name);
  }
}
