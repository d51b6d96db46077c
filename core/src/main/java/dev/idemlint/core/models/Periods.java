package dev.idemlint.core.models;

import dev.idemlint.core.catalogue.FreshSource;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.domain.Constant;
import dev.idemlint.core.domain.Digest;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Origin;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Operator;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Machine;
import dev.idemlint.core.program.Accessors;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells when a clock's value has been cut down to a day or coarser. */
final class Periods {
  private static final Pattern QUOTED = Pattern.compile("'[^']*'?");
  private static final Pattern TIME_LETTER = Pattern.compile("[HhkKmsSnNA%]");

  /** A zone's name has these letters too, but never two alike. */
  private static final Pattern YEAR_OR_MONTH = Pattern.compile("yy|YY|uu|MM");

  private static final Pattern DATE_CONVERSION = Pattern.compile("%[\\d$<]*[tT][FDYymdejbB]");
  private static final Pattern TIME_CONVERSION = Pattern.compile("%[\\d$<]*[tT][HIklMSLNsQRTrc]");

  private static final int DATE_LENGTH = "2000-01-01".length();
  private static final long LAST_DATE_FIELD_OF_CALENDAR = 8;
  private static final long SECONDS_A_DAY = 86_400;

  private final Machine machine;

  Periods(Machine machine) {
    this.machine = machine;
  }

  /**
   * A period that is cut from the clock is today's; one cut from other data is as stable as that.
   */
  Value of(String type, String label, List<Value> operands) {
    List<Value> parts = new ArrayList<>(operands);
    boolean today =
        parts.removeIf(Value::mayBeFresh) || machine.catalogue().means(Meaning.READS_CLOCK, label);
    // A getter takes a month or a year out of a date, and is a period of its own.
    today |=
        Accessors.isGetter(label)
            && parts.removeIf(part -> part instanceof Node node && node.origin() == Origin.PERIOD);
    boolean daily =
        today
            && !machine.catalogue().means(Meaning.LONG_PERIOD, Types.simpleName(type))
            && !machine.catalogue().means(Meaning.LONG_PERIOD, label)
            && !Accessors.isGetter(label)
            && parts.stream().noneMatch(this::isMonthly);
    return Node.of(today ? Origin.PERIOD : Origin.DERIVED, type)
        .label(label)
        .parts(parts)
        .markIf(daily, Mark.DAILY)
        .mark(Mark.PRESENT)
        .at(machine.now());
  }

  private boolean isMonthly(Value setting) {
    return machine.contents().sources(setting).stream()
        .map(Constant::text)
        .anyMatch(text -> text != null && isDatePattern(text) && text.indexOf('d') < 0);
  }

  /** The period, or null if the call keeps the time of day. */
  @Nullable Value truncate(Invocation call) {
    List<Value> settings = call.operands();
    settings.removeIf(Periods::isClock);
    if (settings.size() != call.operands().size() - 1) {
      return null;
    }
    return isCoarse(call, settings) ? of(call.type(), call.name(), call.operands()) : null;
  }

  /** The period, or null if the text is cut elsewhere than at the end of its date. */
  @Nullable Value cut(Invocation call) {
    if (!isClock(call.subject()) || mentions(call.subject(), Meaning.EPOCH_DIGITS)) {
      return null;
    }
    List<Value> limits = call.operands();
    limits.remove(call.subject());
    // Class files pack separators in an array.
    List<Constant> ends =
        machine.contents().sources(machine.contents().derive(Types.UNKNOWN, "", limits)).stream()
            .filter(it -> it instanceof Constant && !Objects.equals(Constant.number(it), 0L))
            .map(Constant.class::cast)
            .filter(it -> it.value() != null && !(it.value() instanceof Boolean))
            .toList();
    return !ends.isEmpty() && ends.stream().allMatch(Periods::endsDate)
        ? of(call.type(), call.name(), List.of(call.subject()))
        : null;
  }

  /**
   * Any library's or unseen helper's call that is given the clock and a date's pattern prints it.
   */
  @Nullable Value printedByPattern(Invocation call) {
    if (call.arguments().isEmpty() || call.operands().stream().noneMatch(Periods::isClock)) {
      return null;
    }
    boolean prints =
        !call.isConstructor()
            && (call.receiver() == null || isClock(call.receiver()))
            && call.arguments().stream()
                .map(machine.memory()::text)
                .anyMatch(text -> text != null && isDatePattern(text));
    return prints ? truncate(call) : null;
  }

  /**
   * Takes a format and its arguments. If it prints only dates, the clock among them is a period.
   */
  List<Value> formatted(List<Value> operands) {
    String format =
        operands.stream().noneMatch(Periods::isClock)
            ? null
            : machine.memory().text(operands.get(0));
    if (format == null
        || !DATE_CONVERSION.matcher(format).find()
        || TIME_CONVERSION.matcher(format).find()) {
      return operands;
    }
    List<Value> all = new ArrayList<>(operands);
    all.replaceAll(
        operand ->
            isClock(operand) && !operand.type().equals("long")
                ? of(Types.STRING, "date", List.of(operand))
                : operand);
    return all;
  }

  /** The period, or null if the quotient changes more often than daily. */
  @Nullable Value divide(Value dividend, Value divisor) {
    if (!isClock(dividend)) {
      return null;
    }
    machine.demands().require(divisor);
    Long length = Constant.number(machine.memory().reveal(divisor));
    long day = mentions(dividend, Meaning.SECONDS) ? SECONDS_A_DAY : SECONDS_A_DAY * 1000;
    long divided = 1;
    for (Value step = dividend;
        step instanceof Node node && node.label().equals(Operator.DIVIDE.name());
        step = node.parts().get(0)) {
      divided *= Objects.requireNonNullElse(Constant.number(node.parts().get(1)), 1L);
    }
    boolean coarse =
        length != null ? length * divided >= day : mentions(divisor, Meaning.COARSE_UNIT);
    return coarse ? of("long", "day", List.of(dividend, divisor)) : null;
  }

  private static boolean isClock(Value value) {
    return value.digest().freshness() == Digest.bit(FreshSource.CLOCK);
  }

  private static boolean endsDate(Constant limit) {
    Long number = Constant.number(limit);
    return number != null
        ? number <= DATE_LENGTH || number == 'T'
        : Set.of("T", " ").contains(String.valueOf(limit.value()));
  }

  private boolean isCoarse(Invocation call, List<Value> settings) {
    boolean coarse = machine.catalogue().means(Meaning.COARSE_UNIT, call.name());
    for (Value setting : machine.contents().snapshots(settings)) {
      machine.demands().require(setting);
      // A format from configuration may well be a date, and a guess would be a false alarm.
      coarse |=
          setting instanceof Node it
              && it.origin() == Origin.COMPONENT
              && machine.catalogue().means(Meaning.FORMATS, call.name());
      Long field = Constant.number(machine.memory().reveal(setting));
      coarse |= field != null && field <= LAST_DATE_FIELD_OF_CALENDAR && settings.size() == 1;
      coarse |=
          mentions(setting, Meaning.COARSE_UNIT)
              || machine.contents().sources(setting).stream()
                  .map(Constant::text)
                  .anyMatch(it -> it != null && isDatePattern(it));
    }
    return coarse;
  }

  private static boolean isDatePattern(String pattern) {
    String letters = QUOTED.matcher(pattern).replaceAll(" ");
    return !TIME_LETTER.matcher(letters).find() && YEAR_OR_MONTH.matcher(letters).find();
  }

  private boolean mentions(Value value, Meaning meaning) {
    for (Value source : machine.contents().sources(value)) {
      boolean librarys =
          source instanceof Node node
              && (node.origin().isTransparent()
                  || node.origin() == Origin.FRESH
                  || node.origin() == Origin.SYMBOL);
      if (librarys && machine.catalogue().means(meaning, machine.memory().label((Node) source))) {
        return true;
      }
    }
    return false;
  }
}
