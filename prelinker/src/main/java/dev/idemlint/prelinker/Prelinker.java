package dev.idemlint.prelinker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/**
 * Rewrites a jar so that its lambdas and records need no linking at run time. A JVM links each of
 * them by generating classes, and its quick compiler cannot inline what they leave behind.
 */
public final class Prelinker {
  /** Our own classes, and the parser's, whose trees make a lambda for each node and property. */
  private static final Pattern PRELINKED =
      Pattern.compile("(dev/idemlint|com/github/javaparser)/.+\\.class");

  private Prelinker() {}

  /** Takes the jar, which is rewritten in place. */
  public static void main(String[] arguments) throws IOException {
    Path jar = Path.of(arguments[0]);

    Path draft = jar.resolveSibling(jar.getFileName() + ".draft");
    try (ZipFile in = new ZipFile(jar.toFile());
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(draft))) {
      for (ZipEntry entry : Collections.list(in.entries())) {
        byte[] bytes = in.getInputStream(entry).readAllBytes();
        String name = entry.getName();
        if (PRELINKED.matcher(name).matches()) {
          for (ClassNode type : prelinked(bytes)) {
            write(type.name + ".class", bytesOf(type), entry, out);
          }
        } else {
          write(name, bytes, entry, out);
        }
      }
    }
    Files.move(draft, jar, StandardCopyOption.REPLACE_EXISTING);
  }

  /** The class, and then one for each of its lambdas. */
  private static List<ClassNode> prelinked(byte[] bytes) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    RecordMethods.spellOut(type);
    List<ClassNode> all = new ArrayList<>(List.of(type));
    all.addAll(LambdaClass.extract(type));
    return all;
  }

  private static byte[] bytesOf(ClassNode type) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }

  /** The original's time keeps the build reproducible. */
  private static void write(String name, byte[] bytes, ZipEntry original, ZipOutputStream out)
      throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(original.getTimeLocal());
    out.putNextEntry(entry);
    out.write(bytes);
  }
}
