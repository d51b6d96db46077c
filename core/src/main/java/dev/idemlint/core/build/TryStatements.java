package dev.idemlint.core.build;

import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns {@code try} into exception edges, with the {@code finally} code on each way out. */
public final class TryStatements {
  /** The body is given the exception. */
  public record Catch(List<String> types, Place place, IntConsumer body) {}

  /** An opened resource. */
  public record Resource(int variable, String type, Place place) {}

  private final BodyBuilder code;
  private final MethodDraft frame;

  TryStatements(BodyBuilder code) {
    this.code = code;
    this.frame = code.frame();
  }

  /** Each supplier writes the code that opens its resource. */
  public void statement(
      List<Supplier<Resource>> resources,
      Runnable body,
      List<Catch> catches,
      @Nullable Runnable cleanup) {
    Runnable guarded = () -> tryCatch(() -> withResources(resources, body), catches);
    if (cleanup == null) {
      guarded.run();
    } else {
      tryFinally(guarded, cleanup);
    }
  }

  private void withResources(List<Supplier<Resource>> resources, Runnable body) {
    if (resources.isEmpty()) {
      body.run();
      return;
    }
    Resource resource = resources.get(0).get();
    MethodRef close = new MethodRef(resource.type(), "close", List.of(), Types.VOID);
    tryFinally(
        () -> withResources(resources.subList(1, resources.size()), body),
        () -> code.call(resource.variable(), close, List.of(), false, resource.place()));
  }

  private void tryCatch(Runnable body, List<Catch> catches) {
    List<Label.Edge> edges = new ArrayList<>();
    for (Catch clause : catches) {
      edges.add(new Label.Edge(List.copyOf(clause.types()), code.temporary(), new Label()));
    }
    Label end = new Label();
    protect(edges, body, end);
    for (int i = 0; i < catches.size(); i++) {
      frame.start(edges.get(i).target());
      frame.at(catches.get(i).place());
      catches.get(i).body().accept(edges.get(i).variable());
      frame.jump(end);
    }
    frame.start(end);
  }

  private void tryFinally(Runnable body, Runnable cleanup) {
    Label.Edge failure = new Label.Edge(List.of(), code.temporary(), new Label());
    List<Enclosure.WayOut> waysOut = new ArrayList<>();
    waysOut.add(
        new Enclosure.WayOut(failure.target(), () -> code.flow().throwValue(failure.variable())));
    Label normal = new Label();
    code.flow()
        .within(new Enclosure.Finally(waysOut), () -> protect(List.of(failure), body, normal));

    // Written once and then copied, so that its lambdas and classes are made once.
    int first = frame.blocks.size();
    frame.start(normal);
    cleanup.run();
    Label end = new Label();
    frame.jump(end);
    List<Label> original = List.copyOf(frame.blocks.subList(first, frame.blocks.size() - 1));
    for (Enclosure.WayOut wayOut : waysOut) {
      Label resume = new Label();
      frame.start(wayOut.start());
      frame.jump(copy(original, end, resume), resume);
      wayOut.resume().run();
    }
    frame.start(end);
  }

  private void protect(List<Label.Edge> edges, Runnable body, Label after) {
    List<Label.Edge> outer = frame.handlers;
    List<Label.Edge> all = new ArrayList<>(edges);
    all.addAll(outer);
    frame.handlers = all;
    frame.start(new Label());
    body.run();
    frame.handlers = outer;
    frame.jump(after);
  }

  /** Copies blocks that end at {@code oldEnd}, and returns the first. */
  private Label copy(List<Label> blocks, Label oldEnd, Label newEnd) {
    Map<Label, Label> twins = new HashMap<>(Map.of(oldEnd, newEnd));
    for (Label block : blocks) {
      twins.put(block, new Label());
    }
    UnaryOperator<Label> twinOf = block -> twins.getOrDefault(block, block);
    for (Label block : blocks) {
      Label twin = twinOf.apply(block);
      twin.instructions.addAll(block.instructions);
      twin.ending = block.ending;
      twin.operand = block.operand;
      twin.place = block.place;
      twin.successors = new ArrayList<>(block.successors);
      twin.successors.replaceAll(twinOf);
      twin.handlers = new ArrayList<>(block.handlers);
      twin.handlers.replaceAll(
          edge -> new Label.Edge(edge.types(), edge.variable(), twinOf.apply(edge.target())));
      frame.add(twin);
    }
    return twinOf.apply(blocks.get(0));
  }
}
