package dev.idemlint.core.domain;

import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One of several values, depending on the path taken. */
public final class Choice extends Value {
  /** Past this many computed options, the later ones are merged into one, which stays as fresh. */
  private static final int WIDTH = 32;

  /** Objects, keys and functions lose what they hold when they are merged, so more are kept. */
  private static final int WIDTH_FOR_OBJECTS = 512;

  private static final Set<Origin> MERGED_LAST =
      Set.of(Origin.OBJECT, Origin.BUILT, Origin.KEY, Origin.FUNCTION, Origin.PUBLISHER);

  /** An option, and what was known on the path that chose it. */
  public record Path(Value option, Point point) {
    /** Of a point, a path needs only these. */
    public Path(Value option, int time, Facts facts, Outcome outcome) {
      this(option, new Point(null, null, time, facts, outcome, null));
    }
  }

  private final List<Path> paths;

  private Choice(List<Value> options) {
    this(options, List.of());
  }

  private Choice(List<Value> options, List<Path> paths) {
    super(options, digestOf(options));
    this.paths = paths;
  }

  private static Digest digestOf(List<Value> options) {
    Digest of = Digest.of(3, options);
    // Which option is taken may differ from pass to pass.
    int present = 0;
    for (int i = 0; i < options.size(); i++) {
      present += Constant.isNull(options.get(i)) ? 0 : 1;
    }
    long exact = present > 1 ? Digest.unique() : of.exact();
    return new Digest(exact, of.loose(), of.freshness(), of.weight(), of.fromInput(), of.marks());
  }

  public static Value of(@Nullable Value first, Value second) {
    if (first == null || first == second) {
      return second;
    }
    List<Value> known = first.options();
    List<Value> all = null;
    List<Value> others = second.options();
    for (int i = 0; i < others.size(); i++) {
      Value added = others.get(i);
      // Two paths mostly have the same options in the same order, up to where they parted.
      if ((i >= known.size() || known.get(i) != added) && !holds(known, added)) {
        all = all != null ? all : new ArrayList<>(known);
        all.add(added);
      }
    }
    if (all == null) {
      // The second came along a path of which the first knows nothing.
      return pathsOf(first).isEmpty() ? first : new Choice(known);
    }
    return new Choice(all.size() > WIDTH ? narrowed(all) : all);
  }

  /** A choice that remembers its paths. Each path's value may be a choice itself. */
  public static Value along(List<Path> paths) {
    List<Path> single = new ArrayList<>(paths.size());
    for (Path path : paths) {
      path.option.options().forEach(option -> single.add(new Path(option, path.point)));
    }
    Value all = of(single.stream().map(Path::option).toList());
    return all instanceof Choice choice && single.size() <= WIDTH
        ? new Choice(choice.options(), single)
        : all;
  }

  /** Empty where it is not known which path chose which option. */
  public static List<Path> pathsOf(Value value) {
    return value instanceof Choice choice ? choice.paths : List.of();
  }

  /** What a function makes of each option, on the same paths. */
  public static Value map(Value value, UnaryOperator<Value> function) {
    if (!(value instanceof Choice)) {
      return function.apply(value);
    }
    List<Path> paths = pathsOf(value);
    return paths.isEmpty()
        ? of(value.options().stream().map(function).toList())
        : along(paths.stream().map(it -> new Path(function.apply(it.option), it.point)).toList());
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
    if (wanted instanceof Node) {
      return options.contains(wanted);
    }
    for (int i = 0; i < options.size(); i++) {
      if (isSame(options.get(i), wanted)) {
        return true;
      }
    }
    return false;
  }

  /** Whether two values are one option. */
  public static boolean isSame(Value one, Value other) {
    return one == other
        || (one instanceof Constant first
            && other instanceof Constant second
            && first.isInterchangeableWith(second));
  }

  @Override
  public List<Value> options() {
    return parts();
  }

  @Override
  public String type() {
    for (Value option : options()) {
      if (!option.type().equals(Types.UNKNOWN)) {
        return option.type();
      }
    }
    return Types.UNKNOWN;
  }
}
