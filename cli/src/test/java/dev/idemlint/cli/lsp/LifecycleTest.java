package dev.idemlint.cli.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class LifecycleTest {
  @Test
  void refusesRequestsThatAreEarlyUnknownOrLate() {
    String[] methods = {
      "textDocument/codeAction",
      "initialize",
      "textDocument/definition",
      "initialize",
      "shutdown",
      "textDocument/codeAction"
    };
    StringBuilder in = new StringBuilder();
    for (int id = 0; id < methods.length; id++) {
      String parameters = methods[id].equals("shutdown") ? "" : ",\"params\":{}";
      String body =
          "{\"jsonrpc\":\"2.0\",\"id\":%d,\"method\":\"%s\"%s}"
              .formatted(id, methods[id], parameters);
      in.append("Content-Length: ").append(body.length()).append("\r\n\r\n").append(body);
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    assertThat(Server.serve(new ByteArrayInputStream(in.toString().getBytes(UTF_8)), out)).isZero();
    assertThat(out.toString(UTF_8))
        .contains(
            "\"id\":0,\"error\":{\"code\":-32002",
            "\"id\":1,\"result\"",
            "\"id\":2,\"error\":{\"code\":-32601",
            "\"id\":3,\"error\":{\"code\":-32600",
            "\"id\":5,\"error\":{\"code\":-32600")
        .doesNotContain("Exception");
  }
}
