package dev.idemlint.acceptance.growth;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A shape of code that can be written in any size. Its {@code send0(order, key)} leads to a payment
 * under that key, so a retry that hands it a fresh key is a fault, and one with a stable key is
 * not.
 *
 * @param size a size at which a naive walk overflows, never ends, or loses the fault
 * @param members the members of its class, for a given size
 */
record CallGraph(String name, int size, IntFunction<String> members) {
  private static final String CLASS =
      """
      package growth;

      import com.stripe.net.RequestOptions;
      import java.util.List;
      import org.eclipse.microprofile.faulttolerance.Retry;
      import shop.*;

      class %s {
        @Retry
        void fresh(Order order) {
          send0(order, Ids.next()); // expect: UnstableKeyInRetry
        }

        @Retry
        void stable(Order order) {
          send0(order, order.id());
        }

      %s
      }
      """;

  /**
   * A graph from templates. {@code each} is copied, with {@code @} for the copy's number and {@code
   * #} for the next one's. In {@code once}, {@code #} is the number after the last copy, and {@code
   * ...} stands where the copies go if they are statements.
   */
  static CallGraph of(String name, int size, String once, String each) {
    return new CallGraph(name, size, copies -> fill(once, each, copies));
  }

  /** The members that the templates of {@link #of} give for so many copies. */
  static String fill(String once, String each, int copies) {
    String all =
        IntStream.range(0, copies)
            .mapToObj(i -> each.replaceAll("@(?![A-Z]|org\\.)", "" + i).replace("#", "" + (i + 1)))
            .collect(joining("\n"));
    String frame = once.replace("#", "" + copies);
    return frame.contains("...") ? frame.replace("...", all) : frame + "\n" + all;
  }

  static Stream<CallGraph> all() {
    return Stream.of(LongWays.GRAPHS, ManyWays.GRAPHS, Repetitions.GRAPHS).flatMap(List::stream);
  }

  String path() {
    return "growth/" + name + ".java";
  }

  String text(int copies) {
    return CLASS.formatted(name, members.apply(copies));
  }

  @Override
  public String toString() {
    return name;
  }
}
