package dev.idemlint.core.catalogue;

/**
 * How a library call carries values. An {@code Optional} or a future stands for the value in it,
 * and a cell is a holder of one value, such as an {@code AtomicReference}.
 */
public enum Operation {
  RECEIVER(Family.VALUE),
  FIRST_ARGUMENT(Family.VALUE),
  LAST_ARGUMENT(Family.VALUE),
  NOTHING(Family.VALUE),
  /** Computes a new value from all operands, using their {@code toString}. */
  STRINGIFY(Family.VALUE),
  /** Like {@link #STRINGIFY}, with the first argument between each two of the others. */
  JOIN(Family.VALUE),
  /** Like {@link #STRINGIFY}, using their {@code hashCode}. */
  HASH(Family.VALUE),
  /** Like {@link #STRINGIFY}, into the receiver. */
  APPEND(Family.VALUE),
  /** Like {@link #APPEND}, with a format and its arguments. */
  APPEND_FORMATTED(Family.VALUE),
  /** Like {@link #APPEND}, with the second argument into the first. */
  WRITE_INTO(Family.VALUE),
  /** Copies from the first argument into the array that is the third. */
  COPY_ELEMENTS(Family.VALUE),
  /** Copies the first argument's properties to the second's of the same names. */
  COPY_PROPERTIES(Family.VALUE),
  IDENTITY(Family.VALUE),
  /** Gives a calendar period, whatever it is given. */
  PERIOD(Family.VALUE),
  /** Gives a calendar period if its pattern or unit is a day or coarser. */
  TRUNCATE(Family.VALUE),
  /** Cuts a text at a length or a separator, which may leave only the date of a time. */
  CUT_TEXT(Family.VALUE),
  /** Divides its first argument by its second, which may leave only the days of a time. */
  DIVIDE(Family.VALUE),
  /** Calls its function and gives the result. */
  RUN(Family.VALUE),
  EQUALS(Family.VALUE),
  /** Asks whether an exception is of a class, or was caused by one. Both are among its operands. */
  TEST_FAILURE(Family.VALUE),
  PLUS(Family.VALUE),
  /** Gives its receiver or else its first argument, which is then known to be present. */
  NON_NULL(Family.VALUE),
  /** Throws unless its first argument is true. */
  ASSERT(Family.VALUE),

  IS_ABSENT(Family.OPTIONAL),
  IS_PRESENT(Family.OPTIONAL),
  /** The first operand that is present; a function among them is asked only then. */
  FIRST_PRESENT(Family.OPTIONAL),
  /** Calls its function with the receiver, and gives the result. */
  APPLY(Family.OPTIONAL),
  /** Like {@link #APPLY}, only if the receiver is present. */
  APPLY_IF_PRESENT(Family.OPTIONAL),
  /** Keeps the receiver if its function accepts it. */
  FILTER(Family.OPTIONAL),
  /** Calls its function after success and after failure, and gives the receiver. */
  ON_COMPLETE(Family.OPTIONAL),
  /** Calls its first function if the receiver is present, and a second one if not. */
  IF_PRESENT(Family.OPTIONAL),
  /** Calls its function after a failure, and gives that result or the receiver. */
  ON_FAILURE(Family.OPTIONAL),

  MAP_OF(Family.CONTAINER),
  /** A map of one entry, which also gives its two sides back. */
  ENTRY_OF(Family.CONTAINER),
  ENTRY_KEY(Family.CONTAINER),
  ENTRY_VALUE(Family.CONTAINER),
  LIST_OF(Family.CONTAINER),
  /** A list that holds the second argument several times. */
  COPIES(Family.CONTAINER),
  /** A new container with what its arguments hold. */
  COPY(Family.CONTAINER),
  PUT(Family.CONTAINER),
  /** Like {@link #PUT}, and gives the receiver. */
  PUT_FLUENT(Family.CONTAINER),
  PUT_ALL(Family.CONTAINER),
  PUT_IF_ABSENT(Family.CONTAINER),
  COMPUTE_IF_ABSENT(Family.CONTAINER),
  COMPUTE(Family.CONTAINER),
  GET(Family.CONTAINER),
  HAS(Family.CONTAINER),
  HAS_KEY(Family.CONTAINER),
  REMOVE(Family.CONTAINER),
  ADD(Family.CONTAINER),
  /** Draws the next item from an iterator, queue or cursor. */
  NEXT(Family.CONTAINER),
  CELL(Family.CONTAINER),
  /** A cell that asks its function for a value once. */
  LAZY_CELL(Family.CONTAINER),
  CELL_GET(Family.CONTAINER),
  CELL_SET(Family.CONTAINER),
  CELL_SET_IF_ABSENT(Family.CONTAINER),
  CELL_UPDATE(Family.CONTAINER),

  STREAM(Family.STREAM),
  /** A stream that only counts. */
  RANGE(Family.STREAM),
  /** Calls its function for each item, and keeps the items. */
  EACH(Family.STREAM),
  /** Calls its function for each item, and gives the results. */
  EACH_MAP(Family.STREAM),
  COLLECT(Family.STREAM),

  /** A publisher that calls its function on each subscription, or else holds its argument. */
  PUBLISH(Family.REACTIVE),
  /** A publisher that holds its argument, even if that is a function. */
  PUBLISH_VALUE(Family.REACTIVE),
  PUBLISH_ITEMS(Family.REACTIVE),
  /** A publisher that only counts. */
  PUBLISH_RANGE(Family.REACTIVE),
  /** An operator whose function's result, or whose argument, replaces the value. */
  PUBLISHER_MAP(Family.REACTIVE),
  /** An operator whose argument is used only if the upstream is empty. */
  PUBLISHER_OTHERWISE(Family.REACTIVE),
  /** Makes one value of all its upstream's items, so that what follows it runs once. */
  PUBLISHER_GATHER(Family.REACTIVE),
  PUBLISHER_RECOVER(Family.REACTIVE),
  /** A publisher that fails with its argument, or with what that function gives. */
  PUBLISH_ERROR(Family.REACTIVE),
  /** Fails with what its function makes of a failure. */
  PUBLISHER_MAP_ERROR(Family.REACTIVE),
  /**
   * On a reply, which need be no publisher: fails as its second function does, if its first accepts
   * the status.
   */
  ON_STATUS(Family.REACTIVE),
  /** Calls its function after a failure, which then goes on. */
  PUBLISHER_ON_ERROR(Family.REACTIVE),
  /** Gives its sources' values as a tuple, or to its function. */
  PUBLISHER_ZIP(Family.REACTIVE),
  /** Subscribes to all its sources, and takes the first answer. */
  PUBLISHER_RACE(Family.REACTIVE),
  /** Subscribes to its upstream only once. */
  PUBLISHER_CACHE(Family.REACTIVE),
  CONTEXT_WRITE(Family.REACTIVE),
  SUBSCRIBE(Family.REACTIVE),

  /** Stores its argument and gives it back; a stale version may show at once. */
  SAVE(Family.FRAMEWORK),
  /** Stores its argument, with no version check of its own. */
  INSERT(Family.FRAMEWORK),
  /** Writes all changes now, its argument too. */
  FLUSH(Family.FRAMEWORK),
  /** On storage: writes only if the key is new, and says whether it did. */
  SET_IF_ABSENT(Family.FRAMEWORK),
  /**
   * On storage: a write whose result may tell one run from all others, in a way that is not known.
   */
  WRITE_IF(Family.FRAMEWORK),
  /** A write that fails for every run but one, always or if its request holds a condition. */
  WRITE_OR_FAIL(Family.FRAMEWORK),
  /** On storage: takes a row or a key away. */
  DELETE(Family.FRAMEWORK),
  /** Tells a broker not to deliver a message again. */
  ACKNOWLEDGE(Family.FRAMEWORK),
  /** Like {@link #ACKNOWLEDGE}, but a listener that then throws gets the message again. */
  ACKNOWLEDGE_UNLESS_THROWN(Family.FRAMEWORK),
  /** Asks whether a transaction is under way. */
  IN_TRANSACTION(Family.FRAMEWORK),
  PUBLISH_EVENT(Family.FRAMEWORK),
  /** Turns the futures that it is given into a race. */
  RACE(Family.FRAMEWORK),
  /** Hands a request from one interceptor to the next. */
  PROCEED(Family.FRAMEWORK),
  /** Makes a request object that keeps a random key of its own until it is given one. */
  OWN_KEY(Family.FRAMEWORK),
  DROP_KEY(Family.FRAMEWORK),
  /** Makes a request object whose fields, with the entry's {@code names}, are its arguments. */
  FILL(Family.FRAMEWORK),
  /** Runs its block on a client: a new one if it gives one, or else its receiver. */
  CONFIGURE(Family.FRAMEWORK);

  /** The part of the engine that carries an operation out. */
  public enum Family {
    VALUE,
    OPTIONAL,
    CONTAINER,
    STREAM,
    REACTIVE,
    FRAMEWORK
  }

  private final Family family;

  Operation(Family family) {
    this.family = family;
  }

  /** Whether it changes one of its operands. */
  public boolean writes() {
    return switch (this) {
      case APPEND,
          APPEND_FORMATTED,
          WRITE_INTO,
          COPY_ELEMENTS,
          COPY_PROPERTIES,
          PUT,
          PUT_FLUENT,
          PUT_ALL,
          PUT_IF_ABSENT,
          COMPUTE_IF_ABSENT,
          COMPUTE,
          REMOVE,
          ADD,
          NEXT,
          CELL_SET,
          CELL_SET_IF_ABSENT,
          CELL_UPDATE,
          SAVE,
          INSERT,
          FLUSH ->
          true;
      default -> false;
    };
  }

  public Family family() {
    return family;
  }
}
