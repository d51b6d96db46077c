package dev.idemlint.classfile.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class folder, jar or single class file. It is opened and indexed on first use. */
public final class ClassRoot implements AutoCloseable {
  /** Below this, starting threads costs more than it saves. */
  private static final int PARALLEL_FILES = 300;

  private record Outcome(@Nullable ClassEntry entry, @Nullable UnreadFile unread) {}

  private final Path path;
  private final boolean folder;
  private final Map<String, @Nullable ClassEntry> byName = new HashMap<>();
  private final Map<String, UnreadFile> unread = new LinkedHashMap<>();
  private @Nullable Storage storage;
  private @Nullable List<ClassEntry> entries;

  private ClassRoot(Path path) {
    this.path = path;
    this.folder = Files.isDirectory(path);
  }

  public static ClassRoot at(Path path) {
    return new ClassRoot(path.toAbsolutePath().normalize());
  }

  public Path path() {
    return path;
  }

  public boolean isFolder() {
    return folder;
  }

  /** Every class that a person wrote, by the name in its file, wherever that file lies. */
  public List<ClassEntry> entries() {
    if (entries == null) {
      List<String> names = classFileNames();
      Stream<String> files =
          names.size() < PARALLEL_FILES ? names.stream() : names.parallelStream();
      List<ClassEntry> all = new ArrayList<>();
      for (Outcome outcome : files.map(this::read).toList()) {
        ClassEntry entry = accept(outcome);
        if (entry != null) {
          // An entry that was looked up by name before stays the only one for its file.
          ClassEntry earlier = byName.putIfAbsent(entry.name(), entry);
          all.add(earlier != null && earlier.file().equals(entry.file()) ? earlier : entry);
        }
      }
      entries = List.copyOf(all);
    }
    return entries;
  }

  /** The class of a binary name. Unless the root is indexed, it must lie where its name says. */
  public @Nullable ClassEntry entry(String name) {
    if (entries == null && !byName.containsKey(name) && name.indexOf('/') < 0) {
      ClassEntry entry = accept(read(name.replace('.', '/') + ".class"));
      byName.put(name, entry != null && entry.name().equals(name) ? entry : null);
    }
    return byName.get(name);
  }

  /** The files that were met so far and could not be read. */
  public Collection<UnreadFile> unread() {
    return unread.values();
  }

  byte[] bytesOf(String file) throws IOException {
    byte[] bytes = storage().read(file);
    if (bytes == null) {
      throw new IOException("it was deleted during the check");
    }
    return bytes;
  }

  String locationOf(String file) {
    return storage().locationOf(file);
  }

  private List<String> classFileNames() {
    List<String> names = new ArrayList<>();
    try {
      for (String name : storage().list()) {
        if (name.endsWith(".jar")) {
          note(UnreadFile.nestedJars(String.valueOf(path)));
        } else {
          names.add(name);
        }
      }
    } catch (IOException | IllegalArgumentException e) {
      note(UnreadFile.unreadable(String.valueOf(path), e));
    }
    return names;
  }

  private Outcome read(String file) {
    try {
      byte[] bytes = storage().read(file);
      if (bytes == null) {
        return new Outcome(null, null);
      }
      try {
        return new Outcome(Damage.guard(() -> ClassEntry.of(this, file, bytes)), null);
      } catch (Damage e) {
        return new Outcome(null, UnreadFile.damaged(locationOf(file), bytes, e));
      }
    } catch (IOException e) {
      return new Outcome(null, UnreadFile.unreadable(locationOf(file), e));
    }
  }

  private @Nullable ClassEntry accept(Outcome outcome) {
    if (outcome.unread() != null) {
      note(outcome.unread());
    }
    return outcome.entry() == null || outcome.entry().isProxy() ? null : outcome.entry();
  }

  private void note(UnreadFile file) {
    unread.putIfAbsent(file.problem().path(), file);
  }

  private Storage storage() {
    if (storage == null) {
      storage = new Nothing();
      try {
        if (folder) {
          storage = new Folder(path, path);
        } else if (path.toString().endsWith(".class")) {
          storage = new Folder(path.resolveSibling(""), path);
        } else if (Files.exists(path)) {
          storage = new Jar(path);
        }
      } catch (IOException e) {
        note(UnreadFile.unreadable(path.toString(), e));
      }
    }
    return storage;
  }

  @Override
  public void close() {
    if (storage != null) {
      storage.close();
    }
  }
}
