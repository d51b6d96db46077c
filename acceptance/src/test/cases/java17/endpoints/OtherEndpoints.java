package endpoints;

import com.mercadopago.client.payment.PaymentRefundClient;
import com.mercadopago.core.MPRequestOptions;
import com.netflix.graphql.dgs.DgsMutation;
import graphql.kickstart.tools.GraphQLMutationResolver;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.math.BigDecimal;
import java.util.UUID;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import shop.Ledger;
import shop.Order;
import shop.Till;

/** Whatever a browser or a client can call, it can call twice. */
class OtherEndpoints {
  static class Mutations implements GraphQLMutationResolver {
    public void keyless(Order order) {
      Till.onRequest(order); // expect: UnguardedPayment
    }

    public void keyed(Order order) {
      Till.charge(order, order.id());
    }
  }

  static class Servlet extends HttpServlet {
    private transient Ledger ledger;

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) {
      Till.onRequest(ledger.due().get(0)); // expect: UnguardedPayment
    }

    void calledByNoContainer(Order order) {
      Till.onRequest(order);
    }
  }

  record Ticket(UUID number) {}

  static class Numbers {
    Ticket issue() {
      return new Ticket(UUID.randomUUID());
    }

    UUID draw() {
      return UUID.randomUUID();
    }
  }

  static class Gateway {
    void send(Order order, Ticket ticket) {
      Till.charge(order, "ticket-" + ticket);
    }

    void send(Order order, UUID number) {
      Till.charge(order, number.toString());
    }
  }

  private Numbers numbers;
  private Gateway gateway;

  @DgsMutation
  void mutation(Order order) {
    Till.onRequest(order); // expect: UnguardedPayment
  }

  @GetMapping("/link")
  void link(Order order) {
    Till.onRequest(order); // expect: UnguardedPayment
  }

  @GetMapping("/keyed-link")
  void keyedLink(Order order) {
    Till.charge(order, order.id());
  }

  @PostMapping("/drawn")
  void uuidOfThisRequest(Order order) {
    gateway.send(order, numbers.draw()); // expect: UnguardedPayment
  }

  @PostMapping("/issued")
  void ticketOfThisRequest(Order order) {
    gateway.send(order, numbers.issue()); // expect: UnguardedPayment
  }

  @PostMapping("/shown")
  void ticketOfTheCaller(Order order, Ticket ticket) {
    gateway.send(order, ticket);
  }

  @PostMapping("/given")
  void uuidOfTheCaller(Order order, UUID number) {
    gateway.send(order, number);
  }

  @PostMapping("/part")
  void partialRefund(Long paid, BigDecimal part) throws Exception {
    new PaymentRefundClient().refund(paid, part); // expect: UnguardedPayment
  }

  @PostMapping("/all")
  void fullRefund(Long paid) throws Exception {
    new PaymentRefundClient().refund(paid, MPRequestOptions.createDefault());
  }
}
