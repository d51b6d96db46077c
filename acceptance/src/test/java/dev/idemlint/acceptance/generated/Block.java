package dev.idemlint.acceptance.generated;

/**
 * A building block of a generated program: code that turns the value {@code $in} into {@code $out}
 * and runs the later blocks at {@code $rest}. In the code, {@code $T} is the type of {@code $in},
 * {@code $n} makes a name unique, {@code $memo} is an object that lives as long as a variable does,
 * and {@code $choice} is a condition that no other block uses.
 *
 * @param members what the code needs in its class; {@code $rest} may stand here instead
 */
record Block(String name, Value from, Value to, String code, String members) {
  /** What the blocks hand to each other. */
  enum Value {
    TEXT("String"),
    SUPPLIER("Supplier<String>"),
    OPTIONS("RequestOptions"),
    /** Any of the above, unchanged. */
    ANY(""),
    /** The program ends here. */
    SENT("");

    final String type;

    Value(String type) {
      this.type = type;
    }
  }

  static Block onText(String name, String code) {
    return new Block(name, Value.TEXT, Value.TEXT, code, "");
  }

  static Block onAny(String name, String code) {
    return new Block(name, Value.ANY, Value.ANY, code, "");
  }

  static Block turning(Value from, Value to, String name, String code) {
    return new Block(name, from, to, code, "");
  }

  Block with(String members) {
    return new Block(name, from, to, code, members);
  }

  boolean takes(Value value) {
    return from == Value.ANY || from == value;
  }

  Value after(Value value) {
    return to == Value.ANY ? value : to;
  }

  boolean branches() {
    return code.contains("$choice");
  }
}
