package dev.idemlint.acceptance.generated;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the few statements of {@link StorageBlocks}, in transactions that commit or roll back. */
final class Database {
  private static final Pattern TABLE = Pattern.compile("\\b(keys|bills|seen)\\d+");

  private static final class Transaction {
    final Map<String, String> writes = new HashMap<>();
    boolean rollbackOnly;
  }

  /** There is one order, so each table has at most one row, with one value. */
  private final Map<String, String> committed = new HashMap<>();

  private final Deque<Transaction> open = new ArrayDeque<>();

  /** What is left if the process dies now. */
  Database afterACrash() {
    Database left = new Database();
    left.committed.putAll(committed);
    return left;
  }

  /** Runs work in the open transaction if there is one and it may join, or else in a new one. */
  Object transact(boolean joins, boolean rollsBack, Callable<?> work) throws Exception {
    boolean begins = !joins || open.isEmpty();
    if (begins) {
      open.push(new Transaction());
    }
    Transaction transaction = open.element();
    try {
      return work.call();
    } catch (Exception e) {
      transaction.rollbackOnly |= rollsBack;
      throw e;
    } finally {
      if (begins && !open.pop().rollbackOnly) {
        committed.putAll(transaction.writes);
      }
    }
  }

  List<String> query(String sql) {
    return Stream.ofNullable(read(sql)).toList();
  }

  /** Gives the number of rows that the statement changed. */
  int update(String sql, Object[] parameters) {
    if (sql.startsWith("insert") && read(sql) != null) {
      throw new IllegalStateException(StorageBlocks.TAKEN);
    }
    if (sql.endsWith("and taken = 0") && "taken".equals(read(sql))) {
      return 0;
    }
    String value = parameters[parameters.length - 1].toString();
    (open.isEmpty() ? committed : open.element().writes)
        .put(table(sql), sql.contains("set taken = 1") ? "taken" : value);
    return 1;
  }

  private String read(String sql) {
    String stored = committed.get(table(sql));
    return open.isEmpty() ? stored : open.element().writes.getOrDefault(table(sql), stored);
  }

  private static String table(String sql) {
    return TABLE.matcher(sql).results().findFirst().orElseThrow().group();
  }
}
