package dev.idemlint.core.build;

import static dev.idemlint.core.ir.Instruction.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a {@code switch} into a chain of branches. */
public final class Switches {
  /**
   * One {@code case} or {@code default}.
   *
   * @param fallsThrough true after a colon, false after an arrow
   * @param body in a switch expression, ends with {@link ControlFlow#yieldValue}
   */
  public record Case(
      List<Pattern> labels,
      @Nullable BranchTest guard,
      boolean isDefault,
      boolean fallsThrough,
      Runnable body) {}

  private final BodyBuilder code;

  Switches(BodyBuilder code) {
    this.code = code;
  }

  public void statement(int selector, List<Case> cases) {
    write(selector, cases, NONE);
  }

  public int expression(int selector, List<Case> cases) {
    int result = code.temporary();
    write(selector, cases, result);
    return result;
  }

  private void write(int selector, List<Case> cases, int result) {
    MethodDraft frame = code.frame();
    Label end = new Label();
    Label unmatched = null;
    Label body = new Label();
    for (Case option : cases) {
      Label nextTest = new Label();
      Label nextBody = new Label();
      test(selector, option).branch(body, nextTest);
      frame.start(body);
      code.flow().within(new Enclosure.Switch(result, end), option.body());
      frame.jump(option.fallsThrough() ? nextBody : end, nextTest);
      unmatched = option.isDefault() ? body : unmatched;
      body = nextBody;
    }
    if (unmatched == null && result != NONE) {
      // An expression covers every value, so no path leaves it without a result.
      code.flow().throwValue(code.unknown(frame.place()));
    }
    frame.jump(unmatched != null ? unmatched : end, body);
    frame.start(end);
  }

  private BranchTest test(int selector, Case option) {
    List<BranchTest> labels = new ArrayList<>();
    for (Pattern label : option.labels()) {
      labels.add(label.matches(selector));
    }
    BranchTest matched = code.conditions().any(labels);
    BranchTest guard = option.guard();
    return guard == null ? matched : code.conditions().all(List.of(matched, guard));
  }
}
