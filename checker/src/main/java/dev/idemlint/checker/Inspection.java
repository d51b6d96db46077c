package dev.idemlint.checker;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.idemlint.checker.compiled.Dependencies;
import dev.idemlint.checker.javac.JavacFile;
import dev.idemlint.checker.javac.JavacProgram;
import dev.idemlint.classfile.ClassFileProgram;
import dev.idemlint.core.Analyzer;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.ScopedAnalysis;
import dev.idemlint.core.finding.Analysis;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Severity;
import dev.idemlint.core.ir.CombinedProgram;
import dev.idemlint.core.reach.Reach;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.tools.Diagnostic;

/**
 * Checks one compilation, for either host. It has to run before javac lowers the first class: after
 * that the trees are no longer the source, and a class file that has been written would let the
 * next build skip the faulty file.
 */
public final class Inspection {
  /** javac's own thread has too little stack to walk the longest expressions that it accepts. */
  private static final long STACK_BYTES = 256L << 20;

  private final JavacTask task;
  private final Trees trees;
  private final String optionForm;
  private final Map<CompilationUnitTree, JavacFile> files = new LinkedHashMap<>();
  private final Set<Problem> problems = new LinkedHashSet<>();

  /** The option form shows, with {@code %s}, how the host's user writes an option. */
  public Inspection(JavacTask task, String optionForm) {
    this.task = task;
    this.trees = Trees.instance(task);
    this.optionForm = optionForm;
  }

  /**
   * Returns the findings, and itself prints what kept it from checking.
   *
   * @param units the files that javac has entered so far
   */
  public List<Report> run(Supplier<List<CompilationUnitTree>> units, List<String> arguments) {
    List<CompilationUnitTree> given = units.get();
    if (given.isEmpty()) {
      return List.of();
    }
    Severity incomplete = Severity.ERROR;
    try {
      CompilerOptions options = CompilerOptions.parse(arguments);
      incomplete = options.incomplete();
      List<JavacFile> sources = filesOf(given);
      ReportedFiles scope = new ReportedFiles(options.configurations());
      scope.include(sources);
      if (!scope.coversAny(sources)) {
        return List.of();
      }
      List<JavacFile> all = attributeAll(units);
      scope.include(all);
      List<Report> reports =
          CompletableFuture.supplyAsync(
                  () -> check(all, scope),
                  work -> new Thread(null, work, "idemlint", STACK_BYTES).start())
              .join();
      printProblems(incomplete);
      return reports;
    } catch (CompilerOptions.Mistake | ConfigurationException e) {
      print(Severity.ERROR, String.valueOf(e.getMessage()), given.get(0));
    } catch (RuntimeException e) {
      String text = describe(Objects.requireNonNullElse(e.getCause(), e));
      print(incomplete, text + wayOn(incomplete), given.get(0));
    }
    return List.of();
  }

  /** Has {@link #run} show a gap that the host knows of. */
  public void note(Problem problem) {
    problems.add(problem);
  }

  static Diagnostic.Kind kindOf(Severity severity) {
    return severity == Severity.ERROR ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING;
  }

  private List<JavacFile> filesOf(List<CompilationUnitTree> units) {
    for (CompilationUnitTree unit : units) {
      files.computeIfAbsent(unit, unused -> new JavacFile(trees, unit));
    }
    List<JavacFile> sorted = new ArrayList<>(files.values());
    sorted.sort(Comparator.comparing(JavacFile::path));
    return sorted;
  }

  /** Attributing one file can bring in others from the source path. */
  private List<JavacFile> attributeAll(Supplier<List<CompilationUnitTree>> units) {
    List<JavacFile> all = filesOf(units.get());
    for (int done = 0; done < files.size(); all = filesOf(units.get())) {
      List<JavacFile> added = List.copyOf(files.values()).subList(done, files.size());
      added.forEach(JavacFile::attribute);
      done += added.size();
    }
    return all;
  }

  private List<Report> check(List<JavacFile> sources, ReportedFiles scope) {
    JavacProgram compiling = new JavacProgram(task, sources);
    Analysis analysis =
        ScopedAnalysis.of(
            scope.configurations(),
            entries -> analyze(compiling, sources, Catalogue.builtIn().with(entries)));
    problems.addAll(analysis.problems());
    problems.addAll(compiling.problems());
    return analysis.findings().isEmpty()
        ? List.of()
        : new Reporter(sources, scope).reports(analysis.findings());
  }

  private Analysis analyze(JavacProgram compiling, List<JavacFile> sources, Catalogue catalogue) {
    try (ClassFileProgram dependencies = Dependencies.of(task, compiling, sources, catalogue)) {
      boolean mayPay =
          compiling.mentions(Reach.clues(catalogue))
              || !dependencies.search(catalogue.clues()).isEmpty();
      Analysis analysis =
          mayPay
              ? new Analyzer(catalogue)
                  .analyze(new CombinedProgram(List.of(compiling, dependencies)))
              : new Analysis(List.of(), List.of(), List.of(), 0);
      problems.addAll(dependencies.problems());
      return analysis;
    }
  }

  private void printProblems(Severity severity) {
    StringBuilder text = new StringBuilder();
    for (Problem problem : problems) {
      if (problem.matters()) {
        text.append("\n    in ").append(problem.path()).append(": ").append(problem.message());
      }
    }
    if (!text.isEmpty()) {
      print(
          severity,
          "Some code that may send a payment was not checked." + text + wayOn(severity),
          files.keySet().iterator().next());
    }
  }

  private static String describe(Throwable failure) {
    StringBuilder text =
        new StringBuilder("This compilation was not checked, as idemlint failed: ").append(failure);
    Stream.of(failure.getStackTrace())
        .filter(frame -> frame.getClassName().startsWith("dev.idemlint."))
        .findFirst()
        .ifPresent(frame -> text.append("\n    at ").append(frame));
    return text.append("\n  If the code compiles otherwise, please report this.").toString();
  }

  private String wayOn(Severity severity) {
    return severity == Severity.ERROR
        ? "\n  To build all the same, pass " + optionForm.formatted("incomplete=warning") + "."
        : "";
  }

  private void print(Severity severity, String text, CompilationUnitTree unit) {
    trees.printMessage(kindOf(severity), "[idemlint] " + text, unit, unit);
  }
}
