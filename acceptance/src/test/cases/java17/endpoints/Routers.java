package endpoints;

import com.stripe.exception.StripeException;
import com.stripe.model.Transfer;
import com.stripe.net.RequestOptions;
import org.springframework.web.reactive.function.server.RouterFunctions;
import org.springframework.web.reactive.function.server.ServerResponse;
import reactor.core.publisher.Mono;
import shop.Order;
import shop.Till;

/** An endpoint may be a function that is handed to a router. */
class Routers {
  private static Mono<ServerResponse> payOut(Order order, RequestOptions options) {
    try {
      Transfer.create(order.fields(), options);
      return ServerResponse.ok().build();
    } catch (StripeException e) {
      return Mono.error(e);
    }
  }

  void routes(RouterFunctions.Builder router, Order order) {
    router.POST("/a", request -> payOut(order, null)); // expect: UnguardedPayment
    router.POST("/b", request -> payOut(order, Till.keyed(request.pathVariable("payout"))));
  }

  void chained(Order order) {
    RouterFunctions.route().POST("/c", request -> payOut(order, null)); // expect: UnguardedPayment
  }
}
