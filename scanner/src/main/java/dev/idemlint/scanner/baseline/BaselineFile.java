package dev.idemlint.scanner.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.FileFailure;
import dev.idemlint.scanner.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A baseline on disk: sorted JSON without line numbers. Paths are relative to the file's folder, so
 * it means the same from any working directory and in any checkout.
 */
final class BaselineFile {
  private static final int VERSION = 1;
  private static final List<String> FIELDS = List.of("path", "member", "rule", "code", "count");

  private final Path file;
  private final Path folder;

  BaselineFile(Path file) {
    this.file = file.toAbsolutePath().normalize();
    this.folder = this.file.resolveSibling("");
  }

  void write(SortedMap<Fault, Integer> counts) throws IOException {
    StringWriter text = new StringWriter();
    JsonWriter json = new JsonWriter(text);
    json.setIndent("  ");
    json.beginObject().name("version").value(VERSION).name("accepted").beginArray();
    for (Map.Entry<Fault, Integer> entry : counts.entrySet()) {
      Fault fault = entry.getKey();
      Path path = Path.of(fault.path());
      Path stored = folder.getRoot().equals(path.getRoot()) ? folder.relativize(path) : path;
      json.beginObject();
      json.name("path").value(stored.toString().replace(File.separatorChar, '/'));
      json.name("member").value(fault.member());
      json.name("rule").value(fault.rule());
      json.name("code").value(fault.code());
      json.name("count").value(entry.getValue());
      json.endObject();
    }
    json.endArray().endObject();
    AtomicFile.write(file, (text + "\n").getBytes(UTF_8));
  }

  SortedMap<Fault, Integer> read() throws ConfigurationException {
    JsonReader json;
    try {
      json = new JsonReader(new StringReader(Files.readString(file)));
    } catch (NoSuchFileException e) {
      throw new ConfigurationException(
          file,
          0,
          "there is no such baseline; make it with `--write-baseline` or the goal `baseline`");
    } catch (IOException e) {
      throw new ConfigurationException(file, 0, "cannot be read: " + FileFailure.cause(e));
    }
    json.setStrictness(Strictness.STRICT);
    try {
      return readTop(json);
    } catch (IOException | IllegalStateException | IllegalArgumentException e) {
      throw mistake(json, "this is not a baseline's JSON; mend it, or write the baseline again");
    }
  }

  private SortedMap<Fault, Integer> readTop(JsonReader json)
      throws IOException, ConfigurationException {
    SortedMap<Fault, Integer> counts = new TreeMap<>();
    boolean hasVersion = false;
    boolean hasEntries = false;
    json.beginObject();
    while (json.hasNext()) {
      switch (json.nextName()) {
        case "version" -> {
          int version = json.nextInt();
          if (version != VERSION) {
            throw mistake(json, "baseline version " + version + " needs a newer idemlint");
          }
          hasVersion = true;
        }
        case "accepted" -> {
          json.beginArray();
          while (json.hasNext()) {
            readEntry(json, counts);
          }
          json.endArray();
          hasEntries = true;
        }
        default -> json.skipValue();
      }
    }
    json.endObject();
    if (json.peek() != JsonToken.END_DOCUMENT || !hasVersion || !hasEntries) {
      throw new ConfigurationException(
          file, 0, "not a baseline: it needs `version` and `accepted`");
    }
    return counts;
  }

  private void readEntry(JsonReader json, Map<Fault, Integer> counts)
      throws IOException, ConfigurationException {
    Map<String, String> fields = new HashMap<>();
    json.beginObject();
    while (json.hasNext()) {
      String name = json.nextName();
      if (FIELDS.contains(name)) {
        fields.put(name, json.nextString());
      } else {
        json.skipValue();
      }
    }
    json.endObject();
    Fault fault =
        new Fault(
            folder.resolve(field(json, fields, "path")).normalize().toString(),
            field(json, fields, "member"),
            field(json, fields, "rule"),
            field(json, fields, "code"));
    String count = field(json, fields, "count");
    if (!count.matches("[1-9]\\d{0,8}")) {
      throw mistake(json, "`count` must be a whole number above 0, not `" + count + "`");
    }
    // A merge can leave an entry twice; adding them up would accept a copy that nobody saw.
    counts.merge(fault, Integer.parseInt(count), Math::max);
  }

  private String field(JsonReader json, Map<String, String> fields, String name)
      throws ConfigurationException {
    String value = fields.get(name);
    if (value == null) {
      throw mistake(json, "the entry that ends here has no `" + name + "`");
    }
    return value;
  }

  private ConfigurationException mistake(JsonReader json, String message) {
    // Gson tells its position only as text.
    Matcher line = Pattern.compile("line (\\d+)").matcher(json.toString());
    return new ConfigurationException(
        file, line.find() ? Integer.parseInt(line.group(1)) : 0, message);
  }
}
