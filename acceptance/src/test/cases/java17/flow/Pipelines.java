package flow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import shop.Order;
import shop.Till;

/** One runner serves many lists of steps, and only those with the paying step can pay twice. */
@Component
class Pipelines {
  interface Step {
    void apply(Order order);
  }

  @Component
  static class Pay implements Step {
    @Override
    public void apply(Order order) {
      Till.withoutKey(order);
    }
  }

  @Component
  static class Mail implements Step {
    @Override
    public void apply(Order order) {}
  }

  @Component
  static class Archive implements Step {
    @Override
    public void apply(Order order) {}
  }

  private Pay pay;
  private Mail mail;
  private Archive archive;
  private List<Step> injected;
  private Order order;

  private void run(Step... steps) {
    for (Step step : steps) {
      step.apply(order);
    }
  }

  private void runAll(List<Step> steps) {
    steps.forEach(step -> step.apply(order));
  }

  private List<Step> mailAnd(Step other) {
    List<Step> steps = new ArrayList<>();
    steps.add(mail);
    if (order.rush()) {
      steps.add(other);
    }
    return steps;
  }

  @Scheduled(fixedDelay = 1000)
  void noStepPays() {
    run(mail, archive);
    runAll(List.of(archive, mail));
    run(mailAnd(archive).toArray(new Step[0]));
  }

  @Scheduled(fixedDelay = 1000)
  void lastStepPays() {
    run(mail, archive, mail, pay); // expect: MissingIdempotencyKey
  }

  @Scheduled(fixedDelay = 1000)
  void helperAddsThePayment() {
    runAll(mailAnd(pay)); // expect: MissingIdempotencyKey
  }

  @Scheduled(fixedDelay = 1000)
  void anyStepMayBeAdded() {
    List<Step> steps = mailAnd(archive);
    steps.addAll(injected);
    runAll(steps); // expect: MissingIdempotencyKey
  }

  @Scheduled(fixedDelay = 1000)
  void addsSeveral() {
    List<Step> steps = mailAnd(archive);
    Collections.addAll(steps, pay, mail);
    runAll(steps); // expect: MissingIdempotencyKey
  }

  @Scheduled(fixedDelay = 1000)
  void replacesAStep() {
    List<Step> steps = mailAnd(archive);
    steps.set(0, pay);
    runAll(steps); // expect: MissingIdempotencyKey
  }
}
