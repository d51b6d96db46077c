package dev.idemlint.core.catalogue;

import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the entries whose {@code calls} or {@code overrides} match a method. */
final class MethodIndex {
  private record Row(int order, Entry entry, MethodPattern pattern, String name) {}

  private final Map<String, List<Row>> byName = new HashMap<>();
  private final List<Row> wildcards = new ArrayList<>();
  private final List<TypePattern> owners = new ArrayList<>();
  private final Map<String, List<Row>> named = new ConcurrentHashMap<>();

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
    List<Entry> found = new ArrayList<>(2);
    for (Row row : rowsNamed(method)) {
      List<String> arities = row.entry.texts(Attribute.ARITY);
      if (!arities.isEmpty() && !arities.contains(Integer.toString(arity))) {
        continue;
      }
      for (String owner : types) {
        if (TypePattern.anyMatches(row.pattern.owners(), owner) && !found.contains(row.entry)) {
          found.add(row.entry);
        }
      }
    }
    return found;
  }

  /** The entries that match a method of that name on some type. */
  List<Entry> findAnywhere(String method) {
    List<Entry> found = new ArrayList<>();
    for (Row row : rowsNamed(method)) {
      found.add(row.entry);
    }
    return found;
  }

  private List<Row> rowsNamed(String method) {
    String name = method.equals(MethodDef.CONSTRUCTOR) ? MethodPattern.CONSTRUCTOR : method;
    List<Row> rows = named.get(name);
    if (rows == null) {
      TreeMap<Integer, Row> sorted = new TreeMap<>();
      for (Row row : byName.getOrDefault(name, List.of())) {
        sorted.put(row.order, row);
      }
      for (Row row : wildcards) {
        if (!method.equals(MethodDef.CONSTRUCTOR) && Glob.matches(row.name, name)) {
          sorted.put(row.order, row);
        }
      }
      rows = List.copyOf(sorted.values());
      named.put(name, rows);
    }
    return rows;
  }
}
