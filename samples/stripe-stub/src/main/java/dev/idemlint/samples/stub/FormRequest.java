package dev.idemlint.samples.stub;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.net.URLDecoder;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A request to Stripe: its idempotency key and its form parameters. */
record FormRequest(@Nullable String key, Map<String, String> parameters) {
  static FormRequest parse(@Nullable String key, String form) {
    return new FormRequest(
        key,
        Arrays.stream(form.split("&"))
            .map(pair -> pair.split("=", 2))
            .filter(pair -> pair.length == 2)
            .collect(
                toMap(
                    pair -> URLDecoder.decode(pair[0], UTF_8),
                    pair -> URLDecoder.decode(pair[1], UTF_8),
                    (first, last) -> last)));
  }

  boolean hasAmount() {
    return amount().matches("[1-9][0-9]{0,7}");
  }

  long cents() {
    return hasAmount() ? Long.parseLong(amount()) : 0;
  }

  String description() {
    return parameters.getOrDefault("description", "");
  }

  private String amount() {
    return parameters.getOrDefault("amount", "");
  }
}
