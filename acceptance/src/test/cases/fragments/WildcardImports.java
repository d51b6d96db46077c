package wildcards;

import com.squareup.square.*;
import com.squareup.square.types.*;
import java.io.*;
import java.util.UUID;
import org.apache.http.client.methods.*;
import org.apache.http.entity.*;
import org.apache.http.impl.client.*;
import org.springframework.retry.annotation.*;

/** The catalogue names these classes only by patterns, and the file only by their packages. */
class WildcardImports {
  record Order(String id, long cents) {}

  CloseableHttpClient http;
  SquareClient square;

  @Retryable
  void withoutKey(Order order) throws IOException {
    HttpPost post = new HttpPost("https://api.stripe.com/v1/charges");
    post.setEntity(new StringEntity("amount=" + order.cents()));
    http.execute(post); // expect: MissingIdempotencyKey
  }

  @Retryable
  void withKey(Order order) throws IOException {
    HttpPost post = new HttpPost("https://api.stripe.com/v1/charges");
    post.setHeader("Idempotency-Key", order.id());
    post.setEntity(new StringEntity("amount=" + order.cents()));
    http.execute(post);
  }

  @Retryable
  void fresh(Order order) {
    String key = UUID.randomUUID().toString(); // expect: UnstableKeyInRetry
    square
        .payments()
        .create(CreatePaymentRequest.builder().sourceId(order.id()).idempotencyKey(key).build());
  }

  @Retryable
  void stable(Order order, String key) {
    square
        .payments()
        .create(CreatePaymentRequest.builder().sourceId(order.id()).idempotencyKey(key).build());
  }
}
