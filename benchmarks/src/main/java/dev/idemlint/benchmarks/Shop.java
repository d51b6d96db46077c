package dev.idemlint.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes a service of any size. One payment in ten has a key that a retry makes again. */
final class Shop {
  static final int FAULT_EVERY = 10;

  /** What the code needs to compile. */
  static final List<String> LIBRARIES =
      List.of(
          "com.stripe:stripe-java:31.1.0",
          "org.eclipse.microprofile.fault-tolerance:microprofile-fault-tolerance-api:4.1.1");

  private static final String PAYING =
      """
      package shop.%1$s;

      import com.stripe.StripeClient;
      import com.stripe.exception.StripeException;
      import com.stripe.model.Charge;
      import com.stripe.net.RequestOptions;
      import com.stripe.param.ChargeCreateParams;
      import java.util.UUID;
      import org.eclipse.microprofile.faulttolerance.Retry;

      /** Takes the payment for one kind of order. */
      public class Checkout%2$d {
        private final StripeClient stripe;

        public Checkout%2$d(StripeClient stripe) {
          this.stripe = stripe;
        }

        public String checkout(String customer, long cents) throws StripeException {
          if (cents <= 0) {
            throw new IllegalArgumentException("nothing to pay: " + cents);
          }
          return pay(customer, cents, UUID.randomUUID().toString()).getId();
        }

        @Retry(maxRetries = 3)
        public Charge pay(String customer, long cents, String key) throws StripeException {
          ChargeCreateParams charge =
              ChargeCreateParams.builder()
                  .setCustomer(customer)
                  .setAmount(cents)
                  .setCurrency("eur")
                  .build();
          return stripe.v1().charges().create(charge, options(%3$s));
        }

        private static RequestOptions options(String key) {
          return RequestOptions.builder().setIdempotencyKey(key).build();
        }
      }
      """;

  private static final String PLAIN =
      """
      package shop.%1$s;

      import java.util.ArrayList;
      import java.util.List;
      import java.util.Optional;
      import java.util.UUID;

      /** Keeps one kind of article. */
      public class Shelf%2$d {
        public record Article(UUID id, String name, long cents) {}

        private final List<Article> articles = new ArrayList<>();

        public Article create(String name, long cents) {
          Article article = new Article(UUID.randomUUID(), name.strip(), cents);
          articles.add(article);
          return article;
        }

        public Optional<Article> find(UUID id) {
          return articles.stream().filter(article -> article.id().equals(id)).findFirst();
        }

        public long total() {
          long sum = 0;
          for (Article article : articles) {
            sum += article.cents();
          }
          return sum;
        }
      }
      """;

  private static final String PAYING_KOTLIN =
      """
      package shop.%1$s

      import com.stripe.StripeClient
      import com.stripe.model.Charge
      import com.stripe.net.RequestOptions
      import com.stripe.param.ChargeCreateParams
      import java.util.UUID
      import org.eclipse.microprofile.faulttolerance.Retry

      /** Takes the payment for one kind of order. */
      open class Checkout%2$d(private val stripe: StripeClient) {
        fun checkout(customer: String, cents: Long): String {
          require(cents > 0) { "nothing to pay: $cents" }
          return pay(customer, cents, UUID.randomUUID().toString()).id
        }

        @Retry(maxRetries = 3)
        open fun pay(customer: String, cents: Long, key: String): Charge {
          val charge =
              ChargeCreateParams.builder()
                  .setCustomer(customer)
                  .setAmount(cents)
                  .setCurrency("eur")
                  .build()
          return stripe.v1().charges().create(charge, options(%3$s))
        }

        private fun options(key: String) = RequestOptions.builder().setIdempotencyKey(key).build()
      }
      """;

  private static final String PLAIN_KOTLIN =
      """
      package shop.%1$s

      import java.util.UUID

      /** Keeps one kind of article. */
      class Shelf%2$d {
        data class Article(val id: UUID, val name: String, val cents: Long)

        private val articles = mutableListOf<Article>()

        fun create(name: String, cents: Long): Article {
          val article = Article(UUID.randomUUID(), name.trim(), cents)
          articles.add(article)
          return article
        }

        fun find(id: UUID) = articles.firstOrNull { it.id == id }

        fun total(): Long {
          var sum = 0L
          for (article in articles) {
            sum += article.cents
          }
          return sum
        }
      }
      """;

  private record Language(String folder, String ending, String paying, String plain) {}

  private static final Language JAVA = new Language("java", ".java", PAYING, PLAIN);
  private static final Language KOTLIN = new Language("kotlin", ".kt", PAYING_KOTLIN, PLAIN_KOTLIN);

  private Shop() {}

  /** Writes {@code files} classes, of which the first {@code paying} make a payment. */
  static Path write(Path project, String packageName, int files, int paying) throws IOException {
    return write(JAVA, project, packageName, files, paying);
  }

  /** The same service in Kotlin. */
  static Path writeKotlin(Path project, String packageName, int files, int paying)
      throws IOException {
    return write(KOTLIN, project, packageName, files, paying);
  }

  private static Path write(
      Language language, Path project, String packageName, int files, int paying)
      throws IOException {
    Path folder = project.resolve("src/main/" + language.folder() + "/shop/" + packageName);
    Files.createDirectories(folder);
    for (int i = 0; i < files; i++) {
      String key = i % FAULT_EVERY == 0 ? "UUID.randomUUID().toString()" : "key";
      Files.writeString(
          folder.resolve((i < paying ? "Checkout" : "Shelf") + i + language.ending()),
          (i < paying ? language.paying() : language.plain()).formatted(packageName, i, key));
    }
    return project;
  }
}
