package dev.idemlint.checker.errorprone;

import com.google.errorprone.ErrorProneOptions;
import com.google.errorprone.VisitorState;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.tools.javac.api.BasicJavacTask;
import com.sun.tools.javac.comp.AttrContext;
import com.sun.tools.javac.comp.Enter;
import com.sun.tools.javac.comp.Env;
import com.sun.tools.javac.main.Arguments;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.Options;
import dev.idemlint.checker.Inspection;
import dev.idemlint.checker.Report;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Suppression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.JavaFileObject;

/** The one inspection of a compilation, run when Error Prone first calls any of the checks. */
final class SharedInspection {
  private static final String OPTION_PREFIX = "Idemlint:";

  private final Map<CompilationUnitTree, List<Report>> reports = new HashMap<>();

  private SharedInspection(VisitorState state) {
    Context context = state.context;
    Inspection inspection =
        new Inspection(BasicJavacTask.instance(context), "-XepOpt:" + OPTION_PREFIX + "%s");
    noteLostFiles(context, inspection);
    for (Report report : inspection.run(() -> units(context), arguments(state))) {
      reports
          .computeIfAbsent(report.node().getCompilationUnit(), unit -> new ArrayList<>())
          .add(report);
    }
  }

  static SharedInspection of(VisitorState state) {
    SharedInspection shared = state.context.get(SharedInspection.class);
    if (shared == null) {
      shared = new SharedInspection(state);
      state.context.put(SharedInspection.class, shared);
    }
    return shared;
  }

  List<Report> reportsIn(CompilationUnitTree unit) {
    return reports.getOrDefault(unit, List.of());
  }

  /** Compiling file by file, javac has dropped what Error Prone skipped before its first call. */
  private static void noteLostFiles(Context context, Inspection inspection) {
    if (!"byfile".equals(Options.instance(context).get("compilePolicy"))) {
      return;
    }
    List<JavaFileObject> lost = new ArrayList<>(Arguments.instance(context).getFileObjects());
    units(context).forEach(unit -> lost.remove(unit.getSourceFile()));
    if (!lost.isEmpty()) {
      String cause = "javac had already discarded it. Pass -XDcompilePolicy=simple, not byfile.";
      inspection.note(new Problem(lost.get(0).getName(), cause, true));
    }
  }

  private static List<CompilationUnitTree> units(Context context) {
    Set<CompilationUnitTree> units = new LinkedHashSet<>();
    for (Env<AttrContext> env : Enter.instance(context).getEnvs()) {
      units.add(env.toplevel);
    }
    return List.copyOf(units);
  }

  private static List<String> arguments(VisitorState state) {
    List<String> arguments = new ArrayList<>();
    ErrorProneOptions options = state.errorProneOptions();
    for (Map.Entry<String, String> flag : options.getFlags().getFlagsMap().entrySet()) {
      if (flag.getKey().startsWith(OPTION_PREFIX)) {
        arguments.add(flag.getKey().substring(OPTION_PREFIX.length()) + "=" + flag.getValue());
      }
    }
    // A rule that -Xep gives a level keeps it, whatever idemlint.toml says.
    for (Rule rule : Rule.values()) {
      if (hasLevel(rule.id(), options) || hasLevel(Suppression.ALL, options)) {
        arguments.add(rule.id() + "=" + rule.defaultSeverity().label());
      }
    }
    return arguments;
  }

  private static boolean hasLevel(String check, ErrorProneOptions options) {
    ErrorProneOptions.Severity level = options.getSeverityMap().get(check);
    return level != null && level != ErrorProneOptions.Severity.DEFAULT;
  }
}
