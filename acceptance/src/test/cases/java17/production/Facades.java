package production;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import lombok.Builder;
import lombok.RequiredArgsConstructor;
import lombok.Value;
import org.springframework.retry.annotation.Retryable;
import org.springframework.stereotype.Component;
import org.springframework.stereotype.Service;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A facade, a strategy and a request factory lie between the retry and the send. */
class Facades {
  enum Provider {
    STRIPE,
    BANK
  }

  interface Gateway {
    Provider provider();

    String pay(Instruction instruction);
  }

  @Value
  @Builder
  static class Instruction {
    Order order;
    String reference;
    @Builder.Default Instant createdAt = Instant.now();
  }

  @Component
  static class StripeGateway implements Gateway {
    @Override
    public Provider provider() {
      return Provider.STRIPE;
    }

    @Override
    public String pay(Instruction instruction) {
      return Till.charge(instruction.getOrder(), instruction.getReference()).getId();
    }
  }

  @Component
  static class BankGateway implements Gateway {
    @Override
    public Provider provider() {
      return Provider.BANK;
    }

    @Override
    public String pay(Instruction instruction) {
      return "manual-" + Ids.next();
    }
  }

  @Service
  @RequiredArgsConstructor
  static class Facade {
    private final Map<Provider, Gateway> byProvider;
    private final List<Gateway> all;

    @Retryable
    String fresh(Order order, Provider provider) {
      Instruction instruction = instruction(order, Ids.next()); // expect: UnstableKeyInRetry
      return byProvider.get(provider).pay(instruction);
    }

    @Retryable
    String stable(Order order, Provider provider) {
      return byProvider.get(provider).pay(instruction(order, order.id()));
    }

    @Retryable
    String chosenFromAList(Order order, Provider provider) {
      Gateway gateway =
          all.stream().filter(each -> each.provider() == provider).findFirst().orElseThrow();
      return gateway.pay(instruction(order, Ids.next())); // expect: UnstableKeyInRetry
    }

    private static Instruction instruction(Order order, String reference) {
      return Instruction.builder().order(order).reference(reference).build();
    }
  }
}
