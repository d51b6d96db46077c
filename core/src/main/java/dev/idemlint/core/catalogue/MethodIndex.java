package dev.idemlint.core.catalogue;

import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the entries whose {@code calls} or {@code overrides} match a method. */
final class MethodIndex {
  private static final Comparator<Row> IN_ORDER = Comparator.comparingInt(Row::order);

  private record Row(int order, Entry entry, MethodPattern pattern, String name) {
    boolean takes(int arity) {
      return !entry.has(Attribute.ARITY)
          || entry.texts(Attribute.ARITY).contains(Integer.toString(arity));
    }
  }

  /** The rows that match one method's name. */
  private static final class Namesakes {
    final List<Row> rows;
    final List<Entry> entries;
    private final Map<String, List<Row>> byOwner = new ConcurrentHashMap<>();

    Namesakes(List<Row> rows) {
      this.rows = rows;
      List<Entry> all = new ArrayList<>();
      for (Row row : rows) {
        all.add(row.entry);
      }
      this.entries = List.copyOf(all);
    }

    List<Row> on(String owner) {
      List<Row> found = byOwner.get(owner);
      if (found == null) {
        found = new ArrayList<>(0);
        for (Row row : rows) {
          if (TypePattern.anyMatches(row.pattern.owners(), owner)) {
            found.add(row);
          }
        }
        byOwner.put(owner, found);
      }
      return found;
    }
  }

  private final Map<String, List<Row>> byName = new HashMap<>();
  private final List<Row> wildcards = new ArrayList<>();
  private final List<TypePattern> owners = new ArrayList<>();
  private final Map<String, Namesakes> named = new ConcurrentHashMap<>();

  MethodIndex(List<Entry> entries, Attribute selector) {
    int order = 0;
    for (Entry entry : entries) {
      for (String text : entry.texts(selector)) {
        MethodPattern pattern = MethodPattern.parse(text);
        owners.addAll(pattern.owners());
        for (String name : pattern.names()) {
          List<Row> rows = name.indexOf('*') >= 0 ? wildcards : byName.get(name);
          if (rows == null) {
            rows = new ArrayList<>(2);
            byName.put(name, rows);
          }
          rows.add(new Row(order++, entry, pattern, name));
        }
      }
    }
  }

  List<TypePattern> owners() {
    return owners;
  }

  /** The entries, in catalogue order, for a method whose owner is each of {@code types}. */
  List<Entry> find(Collection<String> types, String method, int arity) {
    Namesakes namesakes = namesakes(method);
    if (namesakes.rows.isEmpty()) {
      return List.of();
    }
    List<Row> rows = new ArrayList<>();
    for (String owner : types) {
      for (Row row : namesakes.on(owner)) {
        if (row.takes(arity)) {
          rows.add(row);
        }
      }
    }
    if (rows.size() < 2) {
      return rows.isEmpty() ? List.of() : List.of(rows.get(0).entry);
    }
    rows.sort(IN_ORDER);
    List<Entry> found = new ArrayList<>(rows.size());
    for (Row row : rows) {
      if (!found.contains(row.entry)) {
        found.add(row.entry);
      }
    }
    return found;
  }

  /** The entries that match a method of that name on some type. */
  List<Entry> findAnywhere(String method) {
    return namesakes(method).entries;
  }

  private Namesakes namesakes(String method) {
    Namesakes known = named.get(method);
    if (known == null) {
      boolean constructs = method.equals(MethodDef.CONSTRUCTOR);
      List<Row> rows =
          new ArrayList<>(
              byName.getOrDefault(constructs ? MethodPattern.CONSTRUCTOR : method, List.of()));
      for (Row row : constructs ? List.<Row>of() : wildcards) {
        if (Glob.matches(row.name, method)) {
          rows.add(row);
        }
      }
      rows.sort(IN_ORDER);
      known = new Namesakes(rows);
      named.put(method, known);
    }
    return known;
  }
}
