package dev.idemlint.scanner;

import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.Reported;
import dev.idemlint.core.config.Repository;
import dev.idemlint.core.config.SourceKind;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.scanner.baseline.FaultIdentity;
import dev.idemlint.scanner.baseline.Pairing;
import dev.idemlint.scanner.baseline.Snapshot;
import dev.idemlint.scanner.baseline.Snapshot.Occurrence;
import dev.idemlint.scanner.history.EarlierTree;
import dev.idemlint.scanner.history.Git;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Reports only what a change brings in, by scanning the merge base as well. What keeps the two from
 * being compared is a {@link ConfigurationException} that says what to do.
 */
public final class Since {
  /** What the merge base had. Its faults and payments have the checkout's paths. */
  private record Before(
      List<FaultIdentity> faults,
      List<PaymentWrite> writes,
      List<FaultIdentity> payments,
      boolean complete) {}

  private final ScanRequest request;
  private final String ref;
  private final Consumer<String> progress;
  private final Path top;

  private Since(ScanRequest request, String ref, Consumer<String> progress)
      throws ConfigurationException {
    this.request = request;
    this.ref = ref;
    this.progress = progress;
    this.top = checkoutOf(request.roots());
  }

  /** The findings that the merge base of HEAD and {@code ref} did not have. */
  public static ScanResult check(ScanRequest request, String ref, Consumer<String> progress)
      throws ConfigurationException {
    return new Since(request, ref, progress).compare(false);
  }

  /** The same, and of the payments only those that are new or altered. */
  public static ScanResult audit(ScanRequest request, String ref, Consumer<String> progress)
      throws ConfigurationException {
    return new Since(request, ref, progress).compare(true);
  }

  private static Path checkoutOf(List<Root> roots) throws ConfigurationException {
    Path top = Repository.around(roots.isEmpty() ? Path.of("") : roots.get(0).path());
    for (Root root : roots) {
      Path own = Repository.around(root.path());
      top = own != null && top != null && top.startsWith(own) ? own : top;
    }
    for (Root root : roots) {
      // A build may generate sources outside the checkout.
      if (top == null || (root.named() && !root.path().startsWith(top))) {
        throw new ConfigurationException(
            root.path(),
            0,
            (top == null ? "lies in no Git repository" : "lies outside " + top)
                + ", so it has no commit to compare with. Check all of it, or use a baseline.");
      }
    }
    return top == null ? Path.of("").toAbsolutePath() : top;
  }

  private ScanResult compare(boolean audit) throws ConfigurationException {
    try {
      String commit = new Git(top).mergeBase(ref);
      ScanResult result = scanToday();
      boolean nothing = result.findings().isEmpty() && (!audit || result.paymentWrites().isEmpty());
      Before before =
          nothing ? new Before(List.of(), List.of(), List.of(), true) : scanBefore(commit);
      Snapshot now = new Snapshot(result.sources()::text);
      List<Reported> findings = newFindings(result, before, now);
      Map<PaymentWrite, PaymentWrite> altered = new HashMap<>();
      List<PaymentWrite> writes =
          audit ? changedPayments(result, before, now, altered) : result.paymentWrites();
      List<Problem> problems = new ArrayList<>(result.problems());
      if (!before.complete()) {
        String note =
            "some code of the merge base could not be analysed, so what it held counts as new";
        problems.add(0, new Problem(top.toString(), note, false));
      }
      Comparison comparison =
          new Comparison(
              ref,
              result.findings().size() - findings.size(),
              result.paymentWrites().size() - writes.size(),
              audit ? altered : null);
      return result.compared(comparison, findings, writes, problems);
    } catch (FileSystemException e) {
      throw new ConfigurationException(
          top, 0, "cannot lay out the merge base in a temporary folder: " + e);
    } catch (IOException e) {
      throw new ConfigurationException(top, 0, String.valueOf(e.getMessage()));
    }
  }

  private ScanResult scanToday() throws ConfigurationException {
    try (Scanner scanner = new Scanner(request, progress, false)) {
      List<Path> compiled = scanner.files().compiled();
      if (!compiled.isEmpty()) {
        throw new ConfigurationException(
            compiled.get(0),
            0,
            "is compiled code, which has no earlier version in Git. Name its sources.");
      }
      return scanner.scan();
    }
  }

  private Before scanBefore(String commit) throws IOException, ConfigurationException {
    progress.accept("reading the merge base");
    try (EarlierTree tree = EarlierTree.of(top, commit)) {
      // Class files are those of today's sources, so they must not stand in for earlier ones.
      ScanRequest earlier =
          request
              .withRoots(rootsIn(tree))
              .withBaseline(null)
              .withBuilt(false)
              .withFilter(path -> request.filter().test(Path.of(tree.today(path.toString()))));
      ScanResult result =
          Scanner.scan(earlier, stage -> progress.accept(stage + " of the merge base"));
      Snapshot then = new Snapshot(result.sources()::text, tree::today);
      return new Before(
          result.findings().stream().map(it -> then.of(it.finding()).fault()).toList(),
          result.paymentWrites(),
          result.paymentWrites().stream().map(it -> then.of(it).fault()).toList(),
          result.isComplete() || result.files() == 0);
    }
  }

  private List<Root> rootsIn(EarlierTree tree) {
    List<Root> roots = new ArrayList<>();
    for (Root root : request.roots()) {
      Path path = root.path().startsWith(top) ? tree.earlier(root.path()) : root.path();
      if (Files.exists(path)) {
        roots.add(new Root(path, root.encoding(), root.named()));
      }
    }
    // Code may have come from a folder or module that is no longer there to be named.
    List<Root> named = List.copyOf(roots);
    for (Path file : tree.deleted()) {
      if (Walk.isSource(file.toString())
          && named.stream().noneMatch(root -> file.startsWith(root.path()))
          && SourceKind.ofFile(file) == SourceKind.MAIN) {
        roots.add(Root.ofModule(file, request.roots().get(0).encoding()));
      }
    }
    return roots;
  }

  private static List<Reported> newFindings(ScanResult result, Before before, Snapshot now) {
    // The accepted ones take part, so that no new fault is taken for one of them.
    List<Reported> all = new ArrayList<>(result.findings());
    all.addAll(result.baselined());
    Pairing pairing =
        new Pairing(before.faults(), all.stream().map(it -> now.of(it.finding())).toList(), now);
    List<Reported> added = new ArrayList<>();
    for (int i = 0; i < result.findings().size(); i++) {
      if (pairing.earlierOf(i) < 0) {
        added.add(all.get(i));
      }
    }
    return added;
  }

  private static List<PaymentWrite> changedPayments(
      ScanResult result, Before before, Snapshot now, Map<PaymentWrite, PaymentWrite> altered) {
    List<Occurrence> today = result.paymentWrites().stream().map(now::of).toList();
    Pairing pairing = new Pairing(before.payments(), today, now);
    List<PaymentWrite> changed = new ArrayList<>();
    for (int i = 0; i < today.size(); i++) {
      PaymentWrite write = result.paymentWrites().get(i);
      int earlier = pairing.earlierOf(i);
      if (earlier < 0) {
        changed.add(write);
        continue;
      }
      PaymentWrite was = before.writes().get(earlier);
      boolean edited =
          !before
              .payments()
              .get(earlier)
              .marked()
              .shape()
              .equals(today.get(i).fault().marked().shape());
      if (edited || !isGuardedAlike(was, write)) {
        changed.add(write);
        altered.put(write, was);
      }
    }
    return changed;
  }

  private static boolean isGuardedAlike(PaymentWrite one, PaymentWrite other) {
    return one.key() == other.key()
        && one.provider().equals(other.provider())
        && one.claim().isEmpty() == other.claim().isEmpty()
        && one.repeatedBy().size() == other.repeatedBy().size();
  }
}
