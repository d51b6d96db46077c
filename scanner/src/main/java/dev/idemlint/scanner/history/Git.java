package dev.idemlint.scanner.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** One checkout. Only plumbing commands are run, which write neither to it nor to its index. */
public final class Git {
  /** A path as a commit has it. */
  record Entry(String mode, String object) {
    static final String LINK = "120000";
    static final Entry ABSENT = new Entry("000000", "");

    boolean isFile() {
      return mode.startsWith("100");
    }

    boolean isLink() {
      return mode.equals(LINK);
    }

    boolean isSubmodule() {
      return mode.equals("160000");
    }
  }

  private record Answer(int status, String out, String error) {}

  private static final int LARGEST_FILE = 64 << 20;

  private final Path top;

  public Git(Path top) {
    this.top = top;
  }

  /**
   * The commit at which HEAD left a branch.
   *
   * @throws IOException with a message that says what to do
   */
  public String mergeBase(String ref) throws IOException {
    if (output("rev-parse", "--is-shallow-repository").strip().equals("true")) {
      throw new IOException(
          "this is a shallow clone, which may lack the commit to compare with. Run `git fetch --unshallow`, or set `fetch-depth: 0` in GitHub Actions and `GIT_DEPTH: 0` in GitLab.");
    }
    String commit =
        ref.startsWith("-")
            ? ""
            : run("rev-parse", "--verify", "--quiet", ref + "^{commit}").out().strip();
    if (!commit.matches("\\p{XDigit}+")) {
      throw new IOException(
          "Git knows no commit `"
              + ref
              + "`. Fetch it first, and name a remote branch as in `origin/main`.");
    }
    Answer base = run("merge-base", commit, "HEAD");
    if (base.status() != 0) {
      throw new IOException(
          "HEAD has no history in common with `"
              + ref
              + "`. Name the branch that it will be merged into.");
    }
    return base.out().strip();
  }

  /**
   * The paths that may differ from a commit, untracked ones too, with what the commit has there.
   */
  Map<String, Entry> changesSince(String commit) throws IOException {
    Map<String, Entry> changes = new TreeMap<>();
    for (String path : output("ls-files", "-z", "--others", "--exclude-standard").split("\0", -1)) {
      if (!path.isEmpty()) {
        changes.put(path.replaceFirst("/$", ""), Entry.ABSENT);
      }
    }
    // A link that is the same may lead to what is not, so it has to be made again.
    for (String line : output("ls-files", "-z", "--stage").split("\0", -1)) {
      if (line.startsWith(Entry.LINK)
          && Files.isSymbolicLink(top.resolve(line.split("\t", 2)[1]))) {
        changes.put(line.split("\t", 2)[1], new Entry(Entry.LINK, line.split(" ", 3)[1]));
      }
    }
    String[] fields =
        output(
                "diff-index",
                "-z",
                "--raw",
                "--no-renames",
                "--ignore-submodules=none",
                commit,
                "--")
            .split("\0", -1);
    for (int i = 0; i + 1 < fields.length; i += 2) {
      String[] parts = fields[i].substring(1).split(" ", -1);
      changes.put(fields[i + 1], new Entry(parts[0], parts[2]));
    }
    return changes;
  }

  boolean has(String commit) throws IOException {
    return Files.exists(top.resolve(".git")) && run("cat-file", "-e", commit).status() == 0;
  }

  /** Hands out the contents of files, from one process. */
  final class Contents implements AutoCloseable {
    private final Process process =
        command("cat-file", "--batch").redirectError(ProcessBuilder.Redirect.DISCARD).start();
    private final InputStream in = new BufferedInputStream(process.getInputStream());

    Contents() throws IOException {}

    /** A file that is too large to be a source comes back empty. */
    byte[] of(Entry entry) throws IOException {
      OutputStream out = process.getOutputStream();
      out.write((entry.object() + "\n").getBytes(UTF_8));
      out.flush();
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      for (int next = in.read(); next >= 0 && next != '\n'; next = in.read()) {
        line.write(next);
      }
      String[] header = line.toString(UTF_8).split(" ", -1);
      if (header.length != 3) {
        throw new IOException(
            "Git lacks the object " + entry.object() + ". Fetch it, or clone again.");
      }
      long size = Long.parseLong(header[2]);
      byte[] content = in.readNBytes(size > LARGEST_FILE ? 0 : (int) size);
      in.skipNBytes(size - content.length + 1);
      return content;
    }

    @Override
    public void close() {
      process.destroy();
    }
  }

  private String output(String... arguments) throws IOException {
    Answer answer = run(arguments);
    if (answer.status() != 0) {
      throw new IOException("`git " + arguments[0] + "` failed: " + answer.error().strip());
    }
    return answer.out();
  }

  private Answer run(String... arguments) throws IOException {
    Process process;
    try {
      process = command(arguments).start();
    } catch (IOException e) {
      throw new IOException("comparing with a commit needs `git` on the PATH. Install it.", e);
    }
    FutureTask<String> error =
        new FutureTask<>(() -> new String(process.getErrorStream().readAllBytes(), UTF_8));
    new Thread(error, "idemlint-git").start();
    try {
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Answer(process.waitFor(), out, error.get());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted while waiting for `git`", e);
    } catch (ExecutionException e) {
      throw new IOException("cannot read what `git` says", e);
    } finally {
      process.destroy();
    }
  }

  private ProcessBuilder command(String... arguments) {
    List<String> line = new ArrayList<>(List.of("git", "--no-optional-locks"));
    line.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(line).directory(top.toFile());
    // A hook sets these for its own repository, which need not be this one.
    builder.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"));
    return builder;
  }
}
