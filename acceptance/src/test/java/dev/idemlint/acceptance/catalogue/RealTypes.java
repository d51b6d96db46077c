package dev.idemlint.acceptance.catalogue;

import dev.idemlint.acceptance.Libraries;
import dev.idemlint.core.catalogue.Glob;
import dev.idemlint.core.catalogue.MethodPattern;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes of the JDK and the libraries' jars, by their Java names. None is loaded. */
final class RealTypes implements AutoCloseable {
  private final List<FileSystem> jars = new ArrayList<>();
  private final TreeMap<String, List<Path>> files = new TreeMap<>();
  private final Map<Path, ClassNode> read = new HashMap<>();

  RealTypes() throws IOException {
    try (Stream<Path> modules =
        Files.list(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) {
      for (Path module : modules.toList()) {
        index(module);
      }
    }
    for (Path jar : Libraries.jars()) {
      FileSystem entries = FileSystems.newFileSystem(jar);
      jars.add(entries);
      index(entries.getPath("/"));
    }
  }

  private void index(Path root) throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      for (Path file : all.filter(path -> path.toString().endsWith(".class")).toList()) {
        String name = javaName(root.relativize(file).toString().replace(".class", ""));
        files.computeIfAbsent(name, unused -> new ArrayList<>()).add(file);
      }
    }
  }

  static String javaName(String binaryName) {
    return binaryName.replace('/', '.').replace('$', '.');
  }

  /** The classes that a pattern without braces matches. */
  Stream<ClassNode> matching(String glob) {
    String prefix = glob.split("\\*", -1)[0];
    return files.subMap(prefix, prefix + Character.MAX_VALUE).entrySet().stream()
        .filter(named -> Glob.matches(glob, named.getKey()))
        .flatMap(named -> named.getValue().stream())
        .map(file -> read.computeIfAbsent(file, RealTypes::parse));
  }

  /** The class itself and those of its supertypes that are at hand. */
  Set<ClassNode> lineage(ClassNode type) {
    Set<ClassNode> all = new LinkedHashSet<>(List.of(type));
    Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
        .flatMap(name -> files.getOrDefault(javaName(name), List.of()).stream())
        .forEach(file -> all.addAll(lineage(read.computeIfAbsent(file, RealTypes::parse))));
    return all;
  }

  /** The class's constructors, or its own and inherited methods whose names match. */
  Stream<MethodNode> methods(ClassNode type, String glob) {
    if (glob.equals(MethodPattern.CONSTRUCTOR)) {
      return type.methods.stream().filter(method -> method.name.equals("<init>"));
    }
    return lineage(type).stream()
        .flatMap(owner -> owner.methods.stream())
        .filter(method -> Glob.matches(glob, method.name));
  }

  private static ClassNode parse(Path file) {
    try {
      ClassNode type = new ClassNode();
      new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE);
      return type;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    for (FileSystem jar : jars) {
      jar.close();
    }
  }
}
