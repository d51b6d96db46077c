package dev.idemlint.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.idemlint.core.config.SourceKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Times the language server. Every edit parses, since one that does not is answered without any
 * analysis, and half of the edits are in files that make a payment.
 */
record EditBenchmark(Tools tools, BenchmarkInputs inputs, Stopwatch stopwatch, Table table) {
  private static final int STARTS = 3;
  private static final int EDITS_PER_FILE = 50;
  private static final int EDITS_PER_NEW_METHOD = 5;
  private static final int HEAP_SAMPLES = 5;
  private static final Pattern METHOD_HEAD =
      Pattern.compile("(?m)^[ \\t]+(public|private) (static )?\\S+ \\w+\\(.*\\{\\R");

  void run(Path project, int edits) throws IOException {
    List<Path> files = editable(BenchmarkInputs.javaFiles(project));
    List<Path> paying = editable(payingFiles(project));
    start(project, files.get(0));
    try (EditorClient editor = new EditorClient(tools.idemlint("lsp"), project)) {
      edit(editor, List.of(paying.isEmpty() ? files : paying, files), edits);
    }
  }

  private void start(Path project, Path file) throws IOException {
    double[] checks = new double[STARTS];
    double[] starts = new double[STARTS];
    for (int i = 0; i < STARTS; i++) {
      checks[i] = stopwatch.once(tools.idemlint("check", project).accepting(0, 1, 2));
      long began = System.nanoTime();
      try (EditorClient editor = new EditorClient(tools.idemlint("lsp"), project)) {
        editor.open(file, read(file));
        starts[i] = (System.nanoTime() - began) / 1e9;
      }
    }
    double check = percentile(checks, 50);
    double start = percentile(starts, 50);
    table.add(
        "Editor: first diagnostics, " + BenchmarkInputs.size(List.of(project)),
        Table.seconds(start) + "; `check` " + Table.seconds(check),
        Table.factor(start / check) + " the time",
        "at most 2x",
        start <= 2 * check);
  }

  private void edit(EditorClient editor, List<List<Path>> pools, int edits) throws IOException {
    Random random = new Random(1);
    double[] millis = new double[edits];
    List<Long> megabytes = new ArrayList<>();
    for (int done = 0; done < edits; ) {
      List<Path> pool = pools.get(done / EDITS_PER_FILE % pools.size());
      Path file = pool.get(random.nextInt(pool.size()));
      String text = read(file);
      List<MatchResult> methods = METHOD_HEAD.matcher(text).results().toList();
      editor.open(file, text);
      for (int last = Math.min(done + EDITS_PER_FILE, edits); done < last; done++) {
        String edited = edited(text, methods.get(random.nextInt(methods.size())), done);
        long began = System.nanoTime();
        editor.edit(file, edited);
        millis[done] = (System.nanoTime() - began) / 1e6;
      }
      editor.discard(file);
      if (done * HEAP_SAMPLES / edits > megabytes.size()) {
        megabytes.add(liveBytes(editor.pid()) >> 20);
      }
    }
    long slow = Math.round(percentile(millis, 95));
    table.add(
        "Editor: " + Table.count(edits) + " edits of that project",
        "median " + Math.round(percentile(millis, 50)) + " ms",
        "95% within " + slow + " ms",
        "100 ms",
        slow <= 100);
    table.add(
        "Editor: live heap after each fifth of those edits",
        megabytes.toString().replaceAll("[\\[\\]]", "") + " MB",
        Table.factor((double) megabytes.get(megabytes.size() - 1) / megabytes.get(0))
            + " the first",
        "flat");
  }

  /** A new method changes what other files can see; a new statement does not. */
  private static String edited(String text, MatchResult method, int number) {
    StringBuilder edited = new StringBuilder(text);
    return number % EDITS_PER_NEW_METHOD == 0
        ? edited.insert(text.lastIndexOf('}'), "private void typed" + number + "() {}\n").toString()
        : edited.insert(method.end(), "int typed = " + number + ";\n").toString();
  }

  /** The histogram follows a full collection, and ends with the total. */
  private long liveBytes(long pid) throws IOException {
    stopwatch.once(Tools.jdk("jcmd", pid, "GC.class_histogram"));
    String histogram = stopwatch.output().strip();
    return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
  }

  private List<Path> payingFiles(Path project) throws IOException {
    stopwatch.once(tools.idemlint("audit", "--format", "json", project).accepting(0, 1, 2));
    Set<Path> files = new LinkedHashSet<>();
    for (JsonElement write :
        JsonParser.parseString(stopwatch.output())
            .getAsJsonObject()
            .getAsJsonArray("paymentWrites")) {
      files.add(inputs.folder().resolve(write.getAsJsonObject().get("path").getAsString()));
    }
    return List.copyOf(files);
  }

  /** The server does nothing for an edit of a test. */
  private static List<Path> editable(List<Path> files) throws IOException {
    List<Path> editable = new ArrayList<>();
    for (Path file : files) {
      if (SourceKind.ofFile(file) == SourceKind.MAIN && METHOD_HEAD.matcher(read(file)).find()) {
        editable.add(file);
      }
    }
    return editable;
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  private static double percentile(double[] values, int percent) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    return sorted[(sorted.length * percent + 99) / 100 - 1];
  }
}
