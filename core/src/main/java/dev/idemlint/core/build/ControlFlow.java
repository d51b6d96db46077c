package dev.idemlint.core.build;

import static dev.idemlint.core.ir.Instruction.NONE;

import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Turns {@code if}, loops and jumps into blocks. */
public final class ControlFlow {
  /** One {@code if} of an else-if chain. */
  public record Arm(BranchTest condition, Runnable body) {}

  private static final String ITERATOR_TYPE = "java.util.Iterator";
  private static final MethodRef ITERATOR =
      new MethodRef("java.lang.Iterable", "iterator", List.of(), ITERATOR_TYPE);
  private static final MethodRef HAS_NEXT =
      new MethodRef(ITERATOR_TYPE, "hasNext", List.of(), "boolean");
  private static final MethodRef NEXT =
      new MethodRef(ITERATOR_TYPE, "next", List.of(), Types.OBJECT);

  private final BodyBuilder code;
  private final MethodDraft frame;

  ControlFlow(BodyBuilder code) {
    this.code = code;
    this.frame = code.frame();
  }

  public void ifElse(BranchTest condition, Runnable then, Runnable otherwise) {
    ifChain(List.of(new Arm(condition, then)), otherwise);
  }

  /** A whole else-if chain, so that its length costs no stack. */
  public void ifChain(List<Arm> arms, Runnable otherwise) {
    Label end = new Label();
    for (Arm arm : arms) {
      Label then = new Label();
      Label next = new Label();
      arm.condition().branch(then, next);
      frame.start(then);
      arm.body().run();
      frame.jump(end, next);
    }
    otherwise.run();
    frame.start(end);
  }

  /** A {@code while} loop, or a {@code for} loop whose initialisers have been written. */
  public void loop(Place statement, BranchTest condition, Runnable body, Runnable update) {
    Label head = startLoop(statement);
    Label inside = new Label();
    Enclosure.Loop loop = new Enclosure.Loop(new Label(), new Label());
    condition.branch(inside, loop.end());
    frame.start(inside);
    within(loop, body);
    frame.start(loop.next());
    update.run();
    frame.jump(head, loop.end());
  }

  public void doWhile(Place statement, Runnable body, BranchTest condition) {
    Label head = startLoop(statement);
    Enclosure.Loop loop = new Enclosure.Loop(new Label(), new Label());
    frame.start(new Label());
    within(loop, body);
    frame.start(loop.next());
    condition.branch(head, loop.end());
    frame.start(loop.end());
  }

  /**
   * A loop over an array or an {@code Iterable}.
   *
   * @param header where the expression after the colon is written
   * @param body is given the element
   */
  public void forEach(Place statement, int items, Place header, IntConsumer body) {
    int iterator = code.call(items, ITERATOR, List.of(), false, header);
    loop(
        statement,
        code.conditions().test(() -> code.call(iterator, HAS_NEXT, List.of(), false, header)),
        () -> body.accept(code.call(iterator, NEXT, List.of(), false, header)),
        () -> {});
  }

  public void labelled(String name, Runnable statement) {
    Label end = new Label();
    within(new Enclosure.Labelled(name, end), statement);
    frame.start(end);
  }

  public void breakOut(@Nullable String label) {
    for (Enclosure enclosure : frame.enclosures) {
      if (enclosure instanceof Enclosure.Labelled labelled && labelled.name().equals(label)) {
        leave(enclosure, labelled.end());
        return;
      } else if (label == null && enclosure instanceof Enclosure.Loop loop) {
        leave(enclosure, loop.end());
        return;
      } else if (label == null && enclosure instanceof Enclosure.Switch choice) {
        leave(enclosure, choice.end());
        return;
      }
    }
  }

  public void continueLoop(@Nullable String label) {
    Enclosure.Loop target = null;
    for (Enclosure enclosure : frame.enclosures) {
      if (enclosure instanceof Enclosure.Loop loop) {
        target = loop;
      }
      boolean named = enclosure instanceof Enclosure.Labelled it && it.name().equals(label);
      if (target != null && (label == null || named)) {
        leave(target, target.next());
        return;
      }
    }
  }

  /** Gives the innermost switch expression its value. */
  public void yieldValue(int value) {
    for (Enclosure enclosure : frame.enclosures) {
      if (enclosure instanceof Enclosure.Switch choice && choice.result() != NONE) {
        code.assign(choice.result(), value);
        leave(enclosure, choice.end());
        return;
      }
    }
  }

  /** The value is {@link Instruction#NONE} for a bare {@code return}. */
  public void returnValue(int value) {
    Enclosure.Finally cleanup = finallyBefore(null);
    if (cleanup == null) {
      frame.end(Label.Ending.RETURN, value, List.of(), new Label());
    } else {
      int kept = value == NONE ? NONE : code.copy(value);
      detour(cleanup, () -> returnValue(kept));
    }
  }

  public void throwValue(int exception) {
    frame.end(Label.Ending.THROW, exception, List.of(), new Label());
  }

  void within(Enclosure enclosure, Runnable body) {
    frame.enclosures.push(enclosure);
    body.run();
    frame.enclosures.pop();
  }

  private Label startLoop(Place statement) {
    Label head = new Label();
    frame.start(head);
    frame.at(statement);
    return head;
  }

  private void leave(Enclosure enclosure, Label target) {
    Enclosure.Finally cleanup = finallyBefore(enclosure);
    if (cleanup == null) {
      frame.jump(target);
    } else {
      detour(cleanup, () -> leave(enclosure, target));
    }
  }

  private void detour(Enclosure.Finally cleanup, Runnable resume) {
    Label start = new Label();
    cleanup.waysOut().add(new Enclosure.WayOut(start, resume));
    frame.jump(start);
  }

  private Enclosure.@Nullable Finally finallyBefore(@Nullable Enclosure target) {
    for (Enclosure enclosure : frame.enclosures) {
      if (enclosure.equals(target)) {
        break;
      } else if (enclosure instanceof Enclosure.Finally cleanup) {
        return cleanup;
      }
    }
    return null;
  }
}
