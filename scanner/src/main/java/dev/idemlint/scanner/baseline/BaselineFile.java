package dev.idemlint.scanner.baseline;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import dev.idemlint.core.config.ConfigurationException;
import dev.idemlint.core.config.FileFailure;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A baseline on disk: sorted JSON without line numbers. Paths are relative to the file's folder, so
 * it means the same from any working directory and in any checkout. An entry with no {@code send}
 * is one of version 1.
 */
public final class BaselineFile {
  private static final int VERSION = 2;

  /** No member holds more copies of one fault, and a mistyped count must not fill the memory. */
  private static final int MOST_COPIES = 10_000;

  private static final Comparator<FaultIdentity> ORDER =
      Comparator.comparing((FaultIdentity fault) -> fault.path().replace('\\', '/'))
          .thenComparing(FaultIdentity::member)
          .thenComparing(FaultIdentity::rule)
          .thenComparing(fault -> fault.marked().code())
          .thenComparing(fault -> fault.toString().replace('\\', '/'));

  private final Path file;
  private final Path folder;

  public BaselineFile(Path file) {
    this.file = file.toAbsolutePath().normalize();
    this.folder = this.file.resolveSibling("");
  }

  /** The file's text for these faults, among which each copy stands once. */
  public String text(List<FaultIdentity> faults) throws IOException {
    Map<FaultIdentity, Integer> counts = new LinkedHashMap<>();
    faults.stream().sorted(ORDER).forEach(fault -> counts.merge(fault, 1, Integer::sum));
    StringWriter text = new StringWriter();
    JsonWriter json = new JsonWriter(text);
    json.setIndent("  ");
    json.beginObject().name("version").value(VERSION).name("accepted").beginArray();
    for (Map.Entry<FaultIdentity, Integer> entry : counts.entrySet()) {
      FaultIdentity fault = entry.getKey();
      json.beginObject().name("path").value(stored(fault.path()));
      json.name("member").value(fault.member()).name("rule").value(fault.rule());
      json.name("code").value(fault.marked().code()).name("count").value(entry.getValue());
      if (fault.send() != null) {
        writeHome(fault.marked(), json);
        write("send", fault.send(), json);
        write("source", fault.source(), json);
      }
      if (!fault.through().isEmpty()) {
        json.name("through").beginArray();
        for (String path : fault.through()) {
          json.value(stored(path));
        }
        json.endArray();
      }
      json.endObject();
    }
    json.endArray().endObject();
    return text + "\n";
  }

  /** The accepted faults, each copy once. */
  public List<FaultIdentity> read() throws ConfigurationException {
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
      List<FaultIdentity> faults = new ArrayList<>();
      readTop(json).forEach((fault, count) -> faults.addAll(Collections.nCopies(count, fault)));
      return faults;
    } catch (IOException
        | JsonParseException
        | IllegalStateException
        | IllegalArgumentException
        | UnsupportedOperationException e) {
      throw mistake(
          json, "this is not a baseline's JSON; mend it, or delete it and write a new one");
    }
  }

  private void write(String name, @Nullable CodeSite site, JsonWriter json) throws IOException {
    if (site != null) {
      // Code with no source is known by its name alone.
      String path = site.shape().isEmpty() ? site.type() : stored(site.path());
      json.name(name).beginObject().name("path").value(path).name("code").value(site.code());
      writeHome(site, json);
      json.endObject();
    }
  }

  private static void writeHome(CodeSite site, JsonWriter json) throws IOException {
    json.name("in").value(site.type() + "#" + site.method()).name("shape").value(site.shape());
    if (!site.receiver().isEmpty()) {
      json.name("receiver").value(site.receiver());
    }
  }

  private String stored(String absolute) {
    Path path = Path.of(absolute);
    Path stored = folder.getRoot().equals(path.getRoot()) ? folder.relativize(path) : path;
    return stored.toString().replace(File.separatorChar, '/');
  }

  private Map<FaultIdentity, Integer> readTop(JsonReader json)
      throws IOException, ConfigurationException {
    Map<FaultIdentity, Integer> counts = new LinkedHashMap<>();
    boolean hasVersion = false;
    boolean hasEntries = false;
    json.beginObject();
    while (json.hasNext()) {
      switch (json.nextName()) {
        case "version" -> {
          int version = json.nextInt();
          if (version < 1 || version > VERSION) {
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

  private void readEntry(JsonReader json, Map<FaultIdentity, Integer> counts)
      throws ConfigurationException {
    JsonObject entry = JsonParser.parseReader(json).getAsJsonObject();
    List<String> through = new ArrayList<>();
    if (entry.has("through")) {
      entry
          .get("through")
          .getAsJsonArray()
          .forEach(path -> through.add(absolute(path.getAsString())));
    }
    FaultIdentity fault =
        new FaultIdentity(
            field(json, entry, "rule"),
            field(json, entry, "member"),
            site(json, entry),
            entry.has("send") ? site(json, entry.get("send").getAsJsonObject()) : null,
            entry.has("source") ? site(json, entry.get("source").getAsJsonObject()) : null,
            through);
    String count = field(json, entry, "count");
    if (!count.matches("[1-9]\\d{0,8}")) {
      throw mistake(json, "`count` must be a whole number above 0, not `" + count + "`");
    }
    // A merge can leave an entry twice; adding them up would accept a copy that nobody saw.
    counts.merge(fault, Math.min(Integer.parseInt(count), MOST_COPIES), Math::max);
  }

  private CodeSite site(JsonReader json, JsonObject fields) throws ConfigurationException {
    String home = fields.has("shape") ? field(json, fields, "in") : "";
    int hash = home.indexOf('#');
    return new CodeSite(
        absolute(field(json, fields, "path")),
        home.substring(0, Math.max(hash, 0)),
        home.substring(hash + 1),
        field(json, fields, "code"),
        fields.has("receiver") ? field(json, fields, "receiver") : "",
        fields.has("shape") ? field(json, fields, "shape") : "");
  }

  private String absolute(String stored) {
    return folder.resolve(stored).normalize().toString();
  }

  private String field(JsonReader json, JsonObject fields, String name)
      throws ConfigurationException {
    JsonElement value = fields.get(name);
    if (value == null) {
      throw mistake(json, "the entry that ends here has no `" + name + "`");
    }
    return value.getAsString();
  }

  private ConfigurationException mistake(JsonReader json, String message) {
    // Gson tells its position only as text.
    Matcher line = Pattern.compile("line (\\d+)").matcher(json.toString());
    return new ConfigurationException(
        file, line.find() ? Integer.parseInt(line.group(1)) : 0, message);
  }
}
