package webhooks;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A handler that checks a provider's signature by hand is a webhook, whose events come again. */
@RestController
class SignatureHeaders {
  private String secret;

  @PostMapping("/flutterwave")
  void asAParameter(@RequestBody Order order, @RequestHeader("verif-hash") String hash) {
    if (secret.equals(hash)) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
    }
  }

  @PostMapping("/paystack")
  void fromTheRequest(@RequestBody Order order, HttpServletRequest request) {
    if (secret.equals(request.getHeader("X-Paystack-Signature"))) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
    }
  }

  @PostMapping("/derived")
  void withAStableKey(@RequestBody Order order, @RequestHeader("verif-hash") String hash) {
    if (secret.equals(hash)) {
      Till.charge(order, order.id());
    }
  }

  @PostMapping("/own")
  void anotherHeader(@RequestBody Order order, @RequestHeader("X-Api-Key") String token) {
    if (secret.equals(token)) {
      Till.charge(order, Ids.next()); // expect: UnguardedPayment
    }
  }
}
