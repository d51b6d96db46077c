package flow;

import lombok.Data;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.mapstruct.Mapper;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A key travels in command objects that mappers copy. */
class CommandsAndMappers {
  @Data
  static class Basket {
    private String reference;
    private String traceId;
  }

  @Data
  static class Instruction {
    private String reference;
    private String traceId;
  }

  record Pay(Order order, String reference) {
    static Pay of(Order order) {
      return new Pay(order, Ids.next());
    }
  }

  @Mapper
  interface Instructions {
    Instruction from(Basket basket);
  }

  private Instructions instructions;

  @Retry
  void commandMadeInTheAttempt(Order order) {
    handle(Pay.of(order)); // expect: UnstableKeyInRetry
  }

  void commandMadeOnce(Order order) {
    retried(Pay.of(order));
  }

  @Retry
  void retried(Pay command) {
    handle(command);
  }

  @Retry
  void mapped(Order order) {
    Basket basket = new Basket();
    basket.setReference(Ids.next()); // expect: UnstableKeyInRetry
    Till.charge(order, instructions.from(basket).getReference());
  }

  @Retry
  void mappedSibling(Order order) {
    Basket basket = new Basket();
    basket.setReference(order.id());
    basket.setTraceId(Ids.next());
    Till.charge(order, instructions.from(basket).getReference());
  }

  private void handle(Pay command) {
    Till.charge(command.order(), command.reference());
  }
}
