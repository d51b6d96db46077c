package dev.idemlint.prelinker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Uses each form of lambda and record, and lists what they give. */
public final class Forms implements Callable<List<Object>> {
  private record Row(int number, long wide, double real, boolean flag, String text) {}

  private record Empty() {}

  private interface Greeter {
    String name();

    default Supplier<String> greeting() {
      String opening = "hello";
      return () -> opening + " " + name();
    }
  }

  private final String suffix = "!";

  @Override
  public List<Object> call() {
    List<Object> results = new ArrayList<>();
    long offset = results.size() + 7L;
    LongBinaryOperator capturing = (first, second) -> first * second + offset;
    Function<String, String> onThis = this::exclaim;
    Function<String, Integer> boxing = String::length;
    ToLongFunction<List<String>> widening = List::size;
    Function<Character, Long> unboxing = Forms::twice;
    BiFunction<Integer, Integer, Integer> both = Math::max;
    Function<String, StringBuilder> constructor = StringBuilder::new;
    Consumer<Object> dropping = results::add;
    Greeter greeter = () -> "world";
    dropping.accept(capturing.applyAsLong(2, 3));
    results.addAll(List.of(onThis.apply("a"), boxing.apply("abc"), unboxing.apply('a')));
    results.addAll(List.of(widening.applyAsLong(List.of("x")), both.apply(4, 5)));
    results.addAll(List.of(constructor.apply("b").toString(), greeter.greeting().get()));
    List<Object> records =
        Arrays.asList(
            new Row(1, 2, Double.NaN, true, "t"),
            new Row(1, 2, Double.NaN, true, "t"),
            new Row(9, 2, Double.NaN, true, "t"),
            new Row(1, 9, Double.NaN, true, "t"),
            new Row(1, 2, 0.0, true, "t"),
            new Row(1, 2, -0.0, true, "t"),
            new Row(1, 2, Double.NaN, false, "t"),
            new Row(1, 2, Double.NaN, true, null),
            new Empty(),
            new Empty(),
            null);
    for (Object record : records.subList(0, records.size() - 1)) {
      results.add(record.hashCode());
      results.add(records.stream().map(record::equals).toList());
    }
    return results;
  }

  private String exclaim(String text) {
    return text + suffix;
  }

  private static long twice(long number) {
    return 2 * number;
  }
}
