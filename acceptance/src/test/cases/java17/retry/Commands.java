package retry;

import com.stripe.model.Charge;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A command object that is run again keeps what it made when it was built. */
class Commands {
  interface Command {
    Charge execute();
  }

  record MakesItsKeyOnEachRun(Order order) implements Command {
    @Override
    public Charge execute() {
      return Till.charge(order, Ids.next()); // expect: UnstableKeyInRetry
    }
  }

  @RequiredArgsConstructor
  static class MakesItsKeyOnce implements Command {
    private final String key = Ids.next();
    private final Order order;

    @Override
    public Charge execute() {
      return Till.charge(order, key);
    }
  }

  static Charge run(Command command) {
    for (int attempt = 1; ; attempt++) {
      try {
        return command.execute();
      } catch (RuntimeException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }

  static Charge withKeys(Function<String, Charge> send) {
    for (int attempt = 1; ; attempt++) {
      try {
        return send.apply(Ids.next()); // expect: UnstableKeyInRetryLoop
      } catch (RuntimeException e) {
        if (attempt == 3) {
          throw e;
        }
      }
    }
  }

  static Command decorated(Command command) {
    return () -> run(command);
  }

  void onEachRun(Order order) {
    run(new MakesItsKeyOnEachRun(order));
  }

  void once(Order order) {
    run(new MakesItsKeyOnce(order));
  }

  void builtAgain(Order order) {
    run(() -> new MakesItsKeyOnce(order).execute()); // expect: UnstableKeyInRetry
  }

  void helperHandsOutTheKeys(Order order) {
    withKeys(key -> Till.charge(order, key));
  }

  void throughADecorator(Order order) {
    decorated(() -> Till.charge(order, Ids.next())).execute(); // expect: UnstableKeyInRetry
  }
}
