package dev.idemlint.core.value;

import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of several values, depending on the path taken. */
public final class Choice implements Value {
  /** Past this, further options are merged into one node. */
  private static final int WIDTH = 32;

  private final List<Value> options;
  private final boolean mayBeFresh;

  private Choice(List<Value> options) {
    this.options = options;
    this.mayBeFresh = Node.anyFresh(options);
  }

  public static Value of(@Nullable Value first, Value second) {
    if (first == null || first == second) {
      return second;
    }
    List<Value> known = first.options();
    List<Value> all = null;
    List<Value> added = second.options();
    for (int i = 0; i < added.size(); i++) {
      if (!holds(known, added.get(i))) {
        all = all != null ? all : new ArrayList<>(known);
        all.add(added.get(i));
      }
    }
    if (all == null) {
      return first;
    }
    if (all.size() > WIDTH) {
      List<Value> rest = all.subList(WIDTH / 2, all.size());
      Value merged = Node.merged(List.copyOf(rest));
      rest.clear();
      all.add(merged);
    }
    return new Choice(all);
  }

  /** Null, if there are none. */
  public static Value of(Collection<? extends Value> values) {
    Value all = null;
    for (Value value : values) {
      all = of(all, value);
    }
    return all == null ? Constant.NULL : all;
  }

  public static List<Value> withoutNull(Value value) {
    List<Value> options = new ArrayList<>(value.options());
    options.removeIf(Constant::isNull);
    return options;
  }

  private static boolean holds(List<Value> options, Value wanted) {
    for (int i = 0; i < options.size(); i++) {
      Value option = options.get(i);
      if (option == wanted
          || (option instanceof Constant one
              && wanted instanceof Constant other
              && one.isInterchangeableWith(other))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public List<Value> parts() {
    return options;
  }

  @Override
  public List<Value> options() {
    return options;
  }

  @Override
  public boolean mayBeFresh() {
    return mayBeFresh;
  }

  @Override
  public String type() {
    for (Value option : options) {
      if (!option.type().equals(Types.UNKNOWN)) {
        return option.type();
      }
    }
    return Types.UNKNOWN;
  }
}
