package dev.idemlint.core.build;

import dev.idemlint.core.ir.Instruction;
import java.util.List;

/** A statement that {@code break}, {@code continue}, {@code yield} or {@code return} can leave. */
sealed interface Enclosure {
  record Loop(Label next, Label end) implements Enclosure {}

  record Labelled(String name, Label end) implements Enclosure {}

  /** The result is {@link Instruction#NONE} for a statement. */
  record Switch(int result, Label end) implements Enclosure {}

  /** Collects the ways out, each of which gets a copy of the {@code finally} code. */
  record Finally(List<WayOut> waysOut) implements Enclosure {}

  /** A jump that waits at {@code start}, and is carried on by {@code resume}. */
  record WayOut(Label start, Runnable resume) {}
}
