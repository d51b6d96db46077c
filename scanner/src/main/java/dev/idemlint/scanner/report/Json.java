package dev.idemlint.scanner.report;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A JSON object whose fields keep their order. Gson's own tree takes longer to start. */
final class Json {
  private final Map<String, Object> fields = new LinkedHashMap<>();

  /** Adds a string, number, boolean, {@code Json} or a list of these. */
  Json with(String name, Object value) {
    fields.put(name, value);
    return this;
  }

  <T> Json with(String name, List<T> items, Function<T, Json> convert) {
    return with(name, items.stream().map(convert).toList());
  }

  static Json of(String name, Object value) {
    return new Json().with(name, value);
  }

  static String document(Object top) {
    StringWriter text = new StringWriter();
    try (JsonWriter json = new JsonWriter(text)) {
      json.setIndent("  ");
      write(top, json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }

  private static void write(Object value, JsonWriter json) throws IOException {
    if (value instanceof Json object) {
      json.beginObject();
      for (Map.Entry<String, Object> field : object.fields.entrySet()) {
        write(field.getValue(), json.name(field.getKey()));
      }
      json.endObject();
    } else if (value instanceof List<?> items) {
      json.beginArray();
      for (Object item : items) {
        write(item, json);
      }
      json.endArray();
    } else if (value instanceof Integer number) {
      json.value(number.longValue());
    } else if (value instanceof Boolean flag) {
      json.value(flag);
    } else {
      json.value((String) value);
    }
  }
}
