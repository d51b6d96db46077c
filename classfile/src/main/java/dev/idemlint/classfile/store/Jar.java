package dev.idemlint.classfile.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar or war, read in place. Nothing is unpacked to disk. */
final class Jar implements Storage {
  private static final int MAX_CLASSES = 500_000;
  private static final long MAX_UNPACKED_BYTES = 2L << 30;

  private final Path path;
  private final ZipFile zip;
  private Map<String, byte[]> innerClasses = Map.of();

  Jar(Path path) throws IOException {
    this.path = path;
    this.zip = new ZipFile(path.toFile());
  }

  @Override
  public List<String> list() throws IOException {
    List<String> names = new ArrayList<>();
    long unpacked = 0;
    for (ZipEntry entry : Collections.list(zip.entries())) {
      if (Storage.isCode(entry.getName())) {
        names.add(entry.getName());
        boolean read = entry.getName().endsWith(".class") && entry.getSize() <= MAX_CLASS_BYTES;
        unpacked += read ? Math.max(entry.getSize(), 0) : 0;
      }
    }
    if (names.size() > MAX_CLASSES) {
      throw new IOException("it holds more than the limit of 500,000 class files");
    }
    if (unpacked > MAX_UNPACKED_BYTES) {
      throw new IOException("its class files unpack to more than the limit of 2 GB");
    }
    openInnerJars(names);
    names.sort(null);
    return names;
  }

  private void openInnerJars(List<String> names) throws IOException {
    List<String> jars = names.stream().filter(name -> name.endsWith(".jar")).toList();
    InnerJars inner = new InnerJars(jars.isEmpty() ? List.of() : names);
    if (inner.knowsApplication()) {
      for (String name : jars) {
        inner.add(name, zip.getInputStream(zip.getEntry(name)));
      }
      innerClasses = inner.classes();
      names.removeIf(name -> name.endsWith(".jar"));
      names.addAll(innerClasses.keySet());
    }
  }

  @Override
  public byte @Nullable [] read(String name) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      return innerClasses.get(name);
    }
    try (InputStream content = zip.getInputStream(entry)) {
      return Storage.readClass(content, entry.getSize());
    }
  }

  @Override
  public String locationOf(String name) {
    return path + "!/" + name;
  }

  @Override
  public void close() {
    try {
      zip.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
