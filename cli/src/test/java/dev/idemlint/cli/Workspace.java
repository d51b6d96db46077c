package dev.idemlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A project folder in which the command runs, within the test's own process. */
final class Workspace {
  static final String PAY = "src/main/java/shop/Pay.java";
  static final String FAULTY =
      """
      package shop;

      import com.stripe.model.Charge;
      import com.stripe.net.RequestOptions;
      import java.util.Map;
      import java.util.UUID;

      class Pay {
        Charge pay(Map<String, Object> params) {
          while (true) {
            String key = UUID.randomUUID().toString();
            try {
              return Charge.create(params, RequestOptions.builder().setIdempotencyKey(key).build());
            } catch (Exception e) {
              continue;
            }
          }
        }
      }
      """;
  static final String CORRECT =
      FAULTY.replace("UUID.randomUUID().toString()", "\"order-\" + params.get(\"order\")");

  record Outcome(int status, String out, String err) {
    JsonObject json() {
      return JsonParser.parseString(out).getAsJsonObject();
    }

    /** Each finding of a JSON report, as {@code path:line rule}. */
    List<String> findings() {
      return json().getAsJsonArray("findings").asList().stream()
          .map(element -> element.getAsJsonObject())
          .map(
              it ->
                  it.get("path").getAsString()
                      + ":"
                      + it.get("line")
                      + " "
                      + it.get("rule").getAsString())
          .toList();
    }
  }

  private final Path folder;

  Workspace(Path folder) {
    this.folder = folder;
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  /** Runs a command line whose arguments hold no spaces. */
  Outcome run(String line) {
    return run(line, "", Map.of());
  }

  Outcome run(String line, String terminals, Map<String, String> environment) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(folder, InputStream.nullInputStream(), out, err, terminals, environment);
    int status = Main.run(line.isEmpty() ? new String[0] : line.split(" ", -1), terminal);
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}
