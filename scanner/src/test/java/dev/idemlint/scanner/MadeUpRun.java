package dev.idemlint.scanner;

import dev.idemlint.core.config.Reported;
import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.finding.KeyStatus;
import dev.idemlint.core.finding.PaymentWrite;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.finding.Rule;
import dev.idemlint.core.finding.Step;
import dev.idemlint.core.ir.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A result for one source text, made without the engine so that tests choose every word of it. */
public final class MadeUpRun {
  private final Path repository;
  private final String path;
  private final String text;
  private final List<Reported> findings = new ArrayList<>();
  private final List<PaymentWrite> writes = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();

  public MadeUpRun(Path repository, String file, String text) {
    this.repository = repository;
    this.path = repository.resolve(file).toString();
    this.text = text;
  }

  /** A finding at each place where {@code code} stands. */
  public MadeUpRun finding(Rule rule, String code, String message) {
    for (int at = text.indexOf(code); at >= 0; at = text.indexOf(code, at + 1)) {
      Place place = place(at, code);
      List<Step> trace =
          List.of(new Step(Place.ofLine(path, 1), "this repeats"), new Step(place, "made here"));
      Finding finding =
          new Finding(rule, place, "shop.Pay#pay", message, "Make it once.", trace, null);
      findings.add(new Reported(finding, rule.defaultSeverity()));
    }
    return this;
  }

  public MadeUpRun write(KeyStatus key, String code, String reason) {
    List<Step> repeats = List.of(new Step(Place.ofLine(path, 1), "this repeats"));
    Place place = place(text.indexOf(code), code);
    writes.add(
        new PaymentWrite(
            place,
            "shop.Pay#pay",
            "Stripe",
            "Charge.create",
            false,
            key,
            reason,
            "",
            repeats,
            List.of()));
    return this;
  }

  public MadeUpRun problem(String file, boolean matters) {
    problems.add(new Problem(repository.resolve(file).toString(), "cannot be parsed", matters));
    return this;
  }

  public ScanResult result() {
    Sources sources = new Sources(name -> name.equals(path) ? Optional.of(text) : Optional.empty());
    return new ScanResult(
        1, findings, writes, problems, 0, List.of(), List.of(), List.of(), sources, repository);
  }

  private Place place(int start, String code) {
    int end = start + code.length();
    return new Place(path, line(start), column(start), line(end), column(end));
  }

  private int line(int offset) {
    return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
  }

  private int column(int offset) {
    return offset - text.lastIndexOf('\n', offset - 1);
  }
}
