package dev.idemlint.classfile.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stands in for a jar that is missing or cannot be opened. */
final class Nothing implements Storage {
  @Override
  public List<String> list() {
    return List.of();
  }

  @Override
  public byte @Nullable [] read(String name) {
    return null;
  }

  @Override
  public String locationOf(String name) {
    return name;
  }
}
