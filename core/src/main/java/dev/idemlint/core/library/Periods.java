package dev.idemlint.core.library;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Contents;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.value.Constant;
import dev.idemlint.core.value.Freshness;
import dev.idemlint.core.value.Node;
import dev.idemlint.core.value.Origin;
import dev.idemlint.core.value.Sources;
import dev.idemlint.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells when a clock's value has been cut down to a day or coarser. */
public final class Periods {
  private static final Set<String> COARSE_CONSTANTS =
      Set.of(
          "DAYS",
          "WEEKS",
          "MONTHS",
          "YEARS",
          "DATE",
          "YEAR",
          "MONTH",
          "DAY_OF_MONTH",
          "DAY_OF_YEAR",
          "DAY_OF_WEEK",
          "EPOCH_DAY",
          "MONTH_OF_YEAR",
          "WEEK_OF_YEAR",
          "WEEK_OF_MONTH",
          "WEEK_BASED_YEAR",
          "WEEK_OF_WEEK_BASED_YEAR",
          "QUARTER_OF_YEAR",
          "ISO_DATE",
          "ISO_LOCAL_DATE",
          "ISO_OFFSET_DATE",
          "ISO_ORDINAL_DATE",
          "ISO_WEEK_DATE",
          "BASIC_ISO_DATE",
          "MIN",
          "MIDNIGHT");
  private static final String TIME_LETTERS = "HhkKmsSnNA";
  private static final Pattern DATE_CONVERSION = Pattern.compile("%[\\d$<]*[tT][FDYymdejbB]");
  private static final Pattern TIME_CONVERSION = Pattern.compile("%[\\d$<]*[tT][HIklMSLNsQRTrc]");
  private static final int DATE_LENGTH = "2000-01-01".length();
  private static final long LAST_DATE_FIELD_OF_CALENDAR = 8;
  private static final long SECONDS_A_DAY = 86_400;

  private final Machine machine;

  public Periods(Machine machine) {
    this.machine = machine;
  }

  Value of(String type, String label, List<Value> operands) {
    List<Value> parts = new ArrayList<>(operands);
    parts.removeIf(Value::mayBeFresh);
    return machine.node(Origin.PERIOD, type, label, parts);
  }

  /** The period, or null if the call keeps the time of day. */
  @Nullable Value truncate(Invocation call) {
    List<Value> clocks = new ArrayList<>();
    List<Value> settings = new ArrayList<>();
    for (Value operand : call.operands()) {
      (isClock(operand) ? clocks : settings).add(operand);
    }
    if (clocks.size() != 1) {
      return null;
    }
    boolean coarse = call.name().equals("substring") ? keepsDate(call) : isCoarse(call, settings);
    return coarse ? of(call.type(), call.name(), settings) : null;
  }

  /**
   * Takes a format and its arguments. If it prints only dates, the clock among them is a period.
   */
  List<Value> formatted(List<Value> operands) {
    String format = operands.isEmpty() ? null : Constant.text(operands.get(0));
    if (format == null
        || !DATE_CONVERSION.matcher(format).find()
        || TIME_CONVERSION.matcher(format).find()) {
      return operands;
    }
    List<Value> all = new ArrayList<>(operands);
    all.replaceAll(
        operand ->
            isClock(operand) && !operand.type().equals("long")
                ? of(Types.STRING, "date", List.of())
                : operand);
    return all;
  }

  /** The period, or null if the quotient changes more often than daily. */
  public @Nullable Value divide(Value dividend, Value divisor) {
    if (!isClock(dividend)) {
      return null;
    }
    machine.demands().need(divisor);
    Long length = Constant.number(divisor);
    long day = mentions(dividend, "Second") ? SECONDS_A_DAY : SECONDS_A_DAY * 1000;
    long divided = 1;
    for (Value step = dividend;
        step instanceof Node node && node.label().equals(Operator.DIVIDE.name());
        step = node.parts().get(0)) {
      divided *= Objects.requireNonNullElse(Constant.number(node.parts().get(1)), 1L);
    }
    boolean coarse =
        length != null
            ? length * divided >= day
            : mentions(divisor, "DAYS") || mentions(divisor, "ofDays");
    return coarse ? of("long", "day", List.of(divisor)) : null;
  }

  private static boolean isClock(Value value) {
    if (!value.mayBeFresh()) {
      return false;
    }
    for (Node fresh : Sources.computing(value, Origin.FRESH)) {
      if (Freshness.sourceOf(fresh) != FreshSource.CLOCK) {
        return false;
      }
    }
    return true;
  }

  private static boolean keepsDate(Invocation call) {
    Long end = Constant.number(call.argument(1));
    Value text = call.subject();
    boolean digits =
        mentions(text, "Milli")
            || mentions(text, "nanoTime")
            || mentions(text, "getTime")
            || mentions(text, "Epoch");
    return end != null && end <= DATE_LENGTH && !digits;
  }

  private boolean isCoarse(Invocation call, List<Value> settings) {
    boolean coarse = call.name().equals("withHour");
    for (Value setting : new Contents(machine).snapshots(settings)) {
      machine.demands().need(setting);
      // A format from configuration may well be a date, and a guess would be a false alarm.
      coarse |=
          setting instanceof Node it
              && it.origin() == Origin.COMPONENT
              && call.name().equals("format");
      Long field = Constant.number(setting);
      coarse |= field != null && field <= LAST_DATE_FIELD_OF_CALENDAR && call.name().equals("get");
      for (Value source : Sources.computing(setting)) {
        String pattern = Constant.text(source);
        coarse |= pattern != null && isDatePattern(pattern);
        coarse |= source instanceof Node node && COARSE_CONSTANTS.contains(node.label());
      }
    }
    return coarse;
  }

  private static boolean isDatePattern(String pattern) {
    boolean quoted = false;
    boolean date = false;
    for (int i = 0; i < pattern.length(); i++) {
      char letter = pattern.charAt(i);
      quoted ^= letter == '\'';
      if (!quoted && (TIME_LETTERS.indexOf(letter) >= 0 || letter == '%')) {
        return false;
      }
      date |= !quoted && "yYuMdw".indexOf(letter) >= 0;
    }
    // A zone's name has these letters too, but never two alike at its start.
    return date
        && (pattern.contains("yy")
            || pattern.contains("YY")
            || pattern.contains("uu")
            || pattern.contains("MM"));
  }

  private static boolean mentions(Value value, String word) {
    return Sources.anyInfluence(value, node -> node.label().contains(word));
  }
}
