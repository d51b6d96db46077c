package dev.idemlint.core.rules;

import dev.idemlint.core.domain.Anchors;
import dev.idemlint.core.domain.Code;
import dev.idemlint.core.domain.Effects;
import dev.idemlint.core.domain.Heap;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Point;
import dev.idemlint.core.domain.Scope;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.program.Codebase;
import java.util.List;

/**
 * One analysis of a method, as the rules see it.
 *
 * @param arguments the inputs that stand for its receiver and parameters
 * @param endings the heaps in which it ends
 * @param inProvider whether a client runs it for each request
 */
public record Evidence(
    Codebase codebase,
    Code code,
    List<Value> arguments,
    Effects effects,
    List<Heap> endings,
    boolean inProvider) {
  /** The input's parameter, as a message names it. */
  String nameOf(Node input) {
    List<Parameter> parameters = code.method().parameters();
    int first = code.method().is(Modifier.STATIC) ? 0 : 1;
    int at = arguments.indexOf(input) - first;
    return at >= 0 && at < parameters.size() ? parameters.get(at).name() : "";
  }

  /** A scope that is the whole method. */
  Scope whole(Scope.Form form, String name, Place place) {
    return new Scope(form, name, place, Point.ALWAYS);
  }

  Site anchor(Scope scope, Point point) {
    return Anchors.in(scope, effects, point);
  }

  Site anchor(Point point) {
    return anchor(whole(Scope.Form.HANDLER, "", code.method().place()), point);
  }
}
