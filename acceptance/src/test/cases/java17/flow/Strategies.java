package flow;

import java.util.List;
import org.springframework.context.ApplicationContext;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import shop.Order;
import shop.Till;

/** Of all the handlers, a job runs only the one that says it is for the job's kind of work. */
@Component
class Strategies {
  enum Kind {
    CHARGE,
    REMIND
  }

  interface Handler {
    Kind kind();

    boolean supports(Kind kind);

    void handle(Order order);
  }

  @Component("charger")
  static class Charger implements Handler {
    @Override
    public Kind kind() {
      return Kind.CHARGE;
    }

    @Override
    public boolean supports(Kind kind) {
      return kind == Kind.CHARGE;
    }

    @Override
    public void handle(Order order) {
      Till.withoutKey(order);
    }
  }

  @Component("reminder")
  static class Reminder implements Handler {
    @Override
    public Kind kind() {
      return Kind.REMIND;
    }

    @Override
    public boolean supports(Kind kind) {
      return Kind.REMIND.equals(kind);
    }

    @Override
    public void handle(Order order) {}
  }

  private final Handler reminding;
  private final Handler charging;
  private final List<Handler> reminders;
  private final List<Handler> both;
  private List<Handler> handlers;
  private Handler other;
  private ApplicationContext context;
  private Order order;
  private Kind chosen;

  Strategies(Reminder first, Charger second) {
    reminding = first;
    charging = second;
    reminders = List.of(first, first);
    both = List.of(first, second);
  }

  private void byLoop(Kind kind) {
    for (Handler handler : handlers) {
      if (handler.supports(kind)) {
        handler.handle(order);
      }
    }
  }

  private Handler find(Kind kind) {
    return handlers.stream().filter(it -> it.kind() == kind).findFirst().orElseThrow();
  }

  @Scheduled(fixedDelay = 1000)
  void onlyReminds() {
    byLoop(Kind.REMIND);
    find(Kind.REMIND).handle(order);
    reminding.handle(order);
    context.getBean("reminder", Handler.class).handle(order);
    for (Handler handler : reminders) {
      handler.handle(order);
    }
  }

  @Scheduled(fixedDelay = 1000)
  void charges() {
    byLoop(Kind.CHARGE); // expect: MissingIdempotencyKey
    find(Kind.CHARGE).handle(order); // expect: MissingIdempotencyKey
    charging.handle(order); // expect: MissingIdempotencyKey
    context.getBean("charger", Handler.class).handle(order); // expect: MissingIdempotencyKey
    for (Handler handler : both) {
      handler.handle(order); // expect: MissingIdempotencyKey
    }
  }

  @Scheduled(fixedDelay = 1000)
  void kindIsNotKnown() {
    byLoop(chosen); // expect: MissingIdempotencyKey
  }

  @Scheduled(fixedDelay = 1000)
  void fallsBackOnAnyHandler() {
    Handler handler =
        handlers.stream().filter(it -> it.supports(Kind.REMIND)).findFirst().orElse(other);
    handler.handle(order); // expect: MissingIdempotencyKey
  }
}
