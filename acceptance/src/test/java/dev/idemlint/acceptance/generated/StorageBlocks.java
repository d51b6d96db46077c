package dev.idemlint.acceptance.generated;

import static dev.idemlint.acceptance.generated.Block.onAny;
import static dev.idemlint.acceptance.generated.Block.onText;

import java.util.List;

/** The blocks that store a key, claim a payment or begin a transaction, in {@link Database}. */
final class StorageBlocks {
  private StorageBlocks() {}

  static final String TAKEN = "another run has the claim";

  private static final String SPRING_RETRY = "@org.springframework.retry.annotation.Retryable ";
  private static final String LISTENER =
      "@org.springframework.kafka.annotation.KafkaListener(topics = \"orders\") ";
  private static final String JOB =
      "@org.springframework.scheduling.annotation.Scheduled(fixedRate = 1000) ";

  /** Annotations for the entry method: what repeats it, and then its transaction. */
  static final List<String> ENTRIES =
      List.of(
          "",
          SPRING_RETRY,
          SPRING_RETRY + "@Transactional",
          SPRING_RETRY + "@Transactional(noRollbackFor = RuntimeException.class)",
          "@org.eclipse.microprofile.faulttolerance.Retry @jakarta.transaction.Transactional",
          LISTENER,
          LISTENER + "@Transactional",
          JOB,
          JOB + "@Transactional");

  private static final String FIND_OR_STORE =
      """
      String keyOf$n(Order order, String made) {
        List<String> found = jdbc.queryForList("select k from keys$n where id = ?", String.class, order.id);
        if (!found.isEmpty()) { return found.get(0); }
        jdbc.update("insert into keys$n(id, k) values (?, ?)", order.id, made);
        return made;
      }
      """;

  static final List<Block> STORES =
      List.of(
          onText("stored", "String $out = keyOf$n(order, $in); $rest").with(FIND_OR_STORE),
          onText("storedFresh", "String $out = keyOf$n(order, UUID.randomUUID().toString()); $rest")
              .with(FIND_OR_STORE),
          onText(
                  "storedInATemplate",
                  "String $out = transactions.execute(status$n -> keyOf$n(order, $in)); $rest")
              .with(FIND_OR_STORE),
          onText("storedOnThis", "String $out = apart$n(order, $in); $rest")
              .with(
                  FIND_OR_STORE
                      + """
          @Transactional(propagation = Propagation.REQUIRES_NEW)
          public String apart$n(Order order, String made) { return keyOf$n(order, made); }"""),
          storedByABean("REQUIRED"),
          storedByABean("REQUIRES_NEW"),
          onText(
              "storedWithoutLooking",
              """
          jdbc.update("merge into keys$n(id, k) values (?, ?)", order.id, $in);
          String $out = $in; $rest"""));

  private static final String TAKE =
      "jdbc.update(\"update bills$n set taken = 1 where id = ? and taken = 0\", order.id)";
  private static final String GIVE_BACK =
      "jdbc.update(\"update bills$n set taken = 0 where id = ?\", order.id);";
  private static final String GIVE_UP = "throw new IllegalStateException(\"" + TAKEN + "\");";
  private static final String CLAIM = "if (" + TAKE + " != 1) { " + GIVE_UP + " }\n";

  static final List<Block> CLAIMS =
      List.of(
          onAny("claim", CLAIM + "$T $out = $in; $rest"),
          onAny("untestedUpdate", TAKE + ";\n$T $out = $in; $rest"),
          onAny(
              "claimInATemplate",
              "if (transactions.execute(status$n -> "
                  + TAKE
                  + ") == 0) { "
                  + GIVE_UP
                  + " }\n$T $out = $in; $rest"),
          onAny(
              "claimByInsert",
              "jdbc.update(\"insert into seen$n(id) values (?)\", order.id); $T $out = $in; $rest"),
          onAny(
                  "claimInABean",
                  "if (gate$n.admits(order)) { $T $out = $in; $rest } else { " + GIVE_UP + " }")
              .with(
                  """
          public interface Gate$n { boolean admits(Order order); }
          public Gate$n gate$n = new StoredGate$n();
          public class StoredGate$n implements Gate$n {
            @Transactional(propagation = Propagation.REQUIRES_NEW)
            public boolean admits(Order order) { return %s > 0; }
          }"""
                      .formatted(TAKE)),
          onAny(
              "claimGivenBack",
              CLAIM
                  + "try { $T $out = $in; $rest } catch (RuntimeException e$n) { "
                  + GIVE_BACK
                  + " throw e$n; }"),
          onAny(
              "claimGivenBackAfterADecline",
              CLAIM
                  + """
          try { $T $out = $in; $rest }
          catch (RuntimeException e$n) {
            if (e$n.getCause() instanceof CardException) { %s }
            throw e$n;
          }"""
                      .formatted(GIVE_BACK)));

  static final List<Block> TRANSACTIONS =
      List.of(
          onAny(
              "template",
              "transactions.executeWithoutResult(status$n -> { $T $out = $in; $rest });"),
          transactionalBean("REQUIRED"),
          transactionalBean("REQUIRES_NEW"));

  private static Block storedByABean(String propagation) {
    return onText("storedByABean" + propagation, "String $out = book$n.of(order, $in); $rest")
        .with(
            FIND_OR_STORE
                + """
        public interface Book$n { String of(Order order, String made); }
        public Book$n book$n = new StoredBook$n();
        public class StoredBook$n implements Book$n {
          @Transactional(propagation = Propagation.%s)
          public String of(Order order, String made) { return keyOf$n(order, made); }
        }"""
                    .formatted(propagation));
  }

  private static Block transactionalBean(String propagation) {
    return onAny("bean" + propagation, "service$n.pay(order, $memo, $in);")
        .with(
            """
        public interface Service$n { void pay(Order order, Memo memo, $T value); }
        public Service$n service$n = new Bean$n();
        public class Bean$n implements Service$n {
          @Transactional(propagation = Propagation.%s)
          public void pay(Order order, Memo $memo, $T $out) { $rest }
        }"""
                .formatted(propagation));
  }
}
