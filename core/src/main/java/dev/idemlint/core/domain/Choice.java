package dev.idemlint.core.domain;

import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One of several values, depending on the path taken. */
public final class Choice implements Value {
  /** Past this many computed options, the later ones are merged into one, which stays as fresh. */
  private static final int WIDTH = 32;

  /** Objects, keys and functions lose what they hold when they are merged, so more are kept. */
  private static final int WIDTH_FOR_OBJECTS = 512;

  private static final Set<Origin> MERGED_LAST =
      Set.of(Origin.OBJECT, Origin.BUILT, Origin.KEY, Origin.FUNCTION, Origin.PUBLISHER);

  private final List<Value> options;
  private final Digest digest;
  private final int hash = Digest.anyHash();

  private Choice(List<Value> options) {
    this.options = options;
    Digest of = Digest.of(3, options);
    // Which option is taken may differ from pass to pass.
    int present = 0;
    for (int i = 0; i < options.size(); i++) {
      present += Constant.isNull(options.get(i)) ? 0 : 1;
    }
    long exact = present > 1 ? Digest.unique() : of.exact();
    this.digest = new Digest(exact, of.loose(), of.freshness(), of.weight(), of.fromInput());
  }

  public static Value of(@Nullable Value first, Value second) {
    if (first == null || first == second) {
      return second;
    }
    List<Value> known = first.options();
    List<Value> all = null;
    for (Value added : second.options()) {
      if (!holds(known, added)) {
        all = all != null ? all : new ArrayList<>(known);
        all.add(added);
      }
    }
    return all == null ? first : new Choice(all.size() > WIDTH ? narrowed(all) : all);
  }

  /** Null, if there are none. */
  public static Value of(Collection<? extends Value> values) {
    if (values.size() == 1) {
      return values.iterator().next();
    }
    List<Value> all = new ArrayList<>(values.size());
    for (Value value : values) {
      for (Value option : value.options()) {
        if (!holds(all, option)) {
          all.add(option);
        }
      }
      all = all.size() > WIDTH_FOR_OBJECTS + WIDTH ? narrowed(all) : all;
    }
    return all.isEmpty()
        ? Constant.NULL
        : all.size() == 1 ? all.get(0) : new Choice(all.size() > WIDTH ? narrowed(all) : all);
  }

  private static List<Value> narrowed(List<Value> options) {
    List<Value> kept = new ArrayList<>();
    List<Value> rest = new ArrayList<>();
    int plain = 0;
    for (Value option : options) {
      boolean object = option instanceof Node node && MERGED_LAST.contains(node.origin());
      boolean keeps = object ? kept.size() < WIDTH_FOR_OBJECTS : plain++ < WIDTH / 2;
      (keeps ? kept : rest).add(option);
    }
    if (rest.size() <= WIDTH / 2) {
      return options;
    }
    rest.add(Node.of(Origin.UNKNOWN, Types.UNKNOWN).at(Point.ALWAYS));
    kept.add(Node.of(Origin.DERIVED, Types.UNKNOWN).parts(rest).at(Point.ALWAYS));
    return kept;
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
  public int hashCode() {
    return hash;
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
  public Digest digest() {
    return digest;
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
