package dev.idemlint.scanner.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.idemlint.core.config.Configuration;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A checkout as it was at a commit, in a temporary folder. Only what has changed is written, and
 * the rest is linked, so ignored files such as generated sources are there too. Each {@code
 * idemlint.toml} is today's: a fault that a new entry brings to light is not a new fault.
 */
public final class EarlierTree implements AutoCloseable {
  /** A changed path, or a folder above one. */
  private static final class Node {
    final Map<String, Node> children = new TreeMap<>();
    Git.Entry entry = Git.Entry.ABSENT;
  }

  private final Path top;
  private final Path copy;
  private final List<Path> deleted = new ArrayList<>();
  private final Thread cleaner = new Thread(this::delete);

  private EarlierTree(Path top) throws IOException {
    this.top = top;
    this.copy = Files.createTempDirectory("idemlint-");
    Runtime.getRuntime().addShutdownHook(cleaner);
  }

  public static EarlierTree of(Path top, String commit) throws IOException {
    EarlierTree tree = new EarlierTree(top);
    try {
      tree.checkout(top, commit);
      return tree;
    } catch (IOException | RuntimeException e) {
      tree.close();
      throw e;
    }
  }

  /** Where a path of the checkout is in this tree. */
  public Path earlier(Path path) {
    return copy.resolve(top.relativize(path));
  }

  /** Where a place's path is in the checkout. One from outside this tree stays as it is. */
  public String today(String path) {
    String prefix = copy + File.separator;
    return path.startsWith(prefix) ? top.resolve(path.substring(prefix.length())).toString() : path;
  }

  /** The files of this tree that the checkout no longer has. */
  public List<Path> deleted() {
    return deleted;
  }

  @Override
  public void close() {
    delete();
    Runtime.getRuntime().removeShutdownHook(cleaner);
  }

  private void checkout(Path folder, String commit) throws IOException {
    Git git = new Git(folder);
    Node root = new Node();
    for (Map.Entry<String, Git.Entry> change : git.changesSince(commit).entrySet()) {
      Node node = root;
      for (String name : change.getKey().split("/", -1)) {
        if (name.equals(Configuration.FILE_NAME)) {
          node = new Node();
        } else if (name.matches("\\.{0,2}") || name.contains(File.separator)) {
          throw new IOException("the commit holds the invalid path " + change.getKey());
        } else {
          node = node.children.computeIfAbsent(name, key -> new Node());
        }
      }
      node.entry = change.getValue();
    }
    try (Git.Contents contents = git.new Contents()) {
      fill(folder, root, contents);
    }
  }

  /**
   * Each folder is made here before anything goes into it, so nothing is written through a link.
   */
  private void fill(Path folder, Node node, Git.Contents contents) throws IOException {
    if (!Files.isDirectory(earlier(folder), NOFOLLOW_LINKS)) {
      Files.createDirectory(earlier(folder));
    }
    for (Map.Entry<String, Node> child : node.children.entrySet()) {
      restore(folder.resolve(child.getKey()), child.getValue(), contents);
    }
    if (Files.isDirectory(folder, NOFOLLOW_LINKS) || folder.equals(top)) {
      for (Path path : list(folder)) {
        if (!node.children.containsKey(path.getFileName().toString())
            && !Files.exists(earlier(path), NOFOLLOW_LINKS)) {
          link(path);
        }
      }
    }
  }

  private void restore(Path path, Node node, Git.Contents contents) throws IOException {
    Git.Entry entry = node.entry;
    if (entry.isFile()) {
      Files.write(earlier(path), contents.of(entry), CREATE_NEW);
      if (Files.notExists(path)) {
        deleted.add(earlier(path));
      }
    } else if (entry.isLink()) {
      Files.createSymbolicLink(earlier(path), Path.of(new String(contents.of(entry), UTF_8)));
    } else if (entry.isSubmodule() && new Git(path).has(entry.object())) {
      checkout(path, entry.object());
    } else if (!node.children.isEmpty()) {
      fill(path, node, contents);
    }
  }

  private void link(Path path) throws IOException {
    try {
      Files.createSymbolicLink(earlier(path), path);
    } catch (FileSystemException | UnsupportedOperationException e) {
      // Windows lets few users make links.
      Files.copy(path, earlier(path));
      String name = path.getFileName().toString();
      if (Files.isDirectory(path, NOFOLLOW_LINKS) && !name.matches("\\..*|node_modules")) {
        for (Path child : list(path)) {
          link(child);
        }
      }
    }
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }

  /** The walk follows no link, so the checkout is safe from it. */
  private void delete() {
    try (Stream<Path> all = Files.walk(copy)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(path);
      }
    } catch (IOException | UncheckedIOException e) {
      // What is left lies in the system's temporary folder, and changes no verdict.
    }
  }
}
