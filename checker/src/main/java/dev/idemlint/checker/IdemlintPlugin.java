package dev.idemlint.checker;

import com.google.auto.service.AutoService;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import dev.idemlint.core.finding.Rule;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@code -Xplugin:Idemlint}: findings as compiler messages, with no Error Prone or JVM flags. */
@AutoService(Plugin.class)
public final class IdemlintPlugin implements Plugin {
  /** For the service loader. */
  public IdemlintPlugin() {}

  @Override
  public String getName() {
    return "Idemlint";
  }

  @Override
  public void init(JavacTask task, String... arguments) {
    task.addTaskListener(new Listener(task, List.of(arguments)));
  }

  private static final class Listener implements TaskListener {
    private final JavacTask task;
    private final List<String> arguments;

    /** Each round of annotation processing enters the files again. */
    private final Map<URI, CompilationUnitTree> units = new LinkedHashMap<>();

    Listener(JavacTask task, List<String> arguments) {
      this.task = task;
      this.arguments = arguments;
    }

    @Override
    public void finished(TaskEvent event) {
      if (event.getKind() == TaskEvent.Kind.ENTER) {
        units.put(event.getSourceFile().toUri(), event.getCompilationUnit());
      }
    }

    @Override
    public void started(TaskEvent event) {
      if (event.getKind() != TaskEvent.Kind.ANALYZE) {
        return;
      }
      Inspection inspection = new Inspection(task, "\"-Xplugin:Idemlint %s\"");
      for (Report report : inspection.run(() -> List.copyOf(units.values()), arguments)) {
        Rule rule = report.rule();
        Trees.instance(task)
            .printMessage(
                Inspection.kindOf(report.severity()),
                "[" + rule.id() + "] " + report.text() + "\n  (see " + rule.link() + ")",
                report.node().getLeaf(),
                report.node().getCompilationUnit());
      }
      task.removeTaskListener(this);
    }
  }
}
