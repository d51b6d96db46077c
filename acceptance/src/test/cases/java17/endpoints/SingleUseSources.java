package endpoints;

import com.braintreegateway.BraintreeGateway;
import com.braintreegateway.TransactionRequest;
import com.stripe.StripeClient;
import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import com.stripe.model.Customer;
import com.stripe.model.Subscription;
import com.stripe.param.SubscriptionCreateParams;
import java.util.Map;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.client.RestTemplate;

/** A customer on a request shows a saved card only if nothing that works once is paid with. */
class SingleUseSources {
  private static final String IYZICO = "https://api.iyzipay.com/payment/auth";

  private BraintreeGateway braintree;
  private RestTemplate rest;

  @PostMapping("/defaults")
  void customersDefaultCard(String customer) {
    TransactionRequest request = new TransactionRequest().customerId(customer);
    braintree.transaction().sale(request); // expect: UnguardedPayment
  }

  @PostMapping("/nonces")
  void nonceOfACustomer(String customer, String nonce) {
    TransactionRequest request = new TransactionRequest().customerId(customer);
    braintree.transaction().sale(request.paymentMethodNonce(nonce));
  }

  @PostMapping("/regulars")
  void savedCustomer(String id, long cents) throws StripeException {
    Customer customer = Customer.retrieve(id);
    Map<String, Object> params = Map.of("amount", cents, "customer", customer.getId());
    Charge.create(params); // expect: UnguardedPayment
  }

  @PostMapping("/newcomers")
  void customerMadeFromAToken(String token, long cents) throws StripeException {
    Customer customer = Customer.create(Map.of("source", token));
    Charge.create(Map.of("amount", cents, "customer", customer.getId()));
  }

  @PostMapping("/cards")
  void storedCard(String token, long price) {
    Map<String, Object> body = Map.of("price", price, "paymentCard", Map.of("cardToken", token));
    rest.postForObject(IYZICO, body, String.class); // expect: UnguardedPayment
  }

  @PostMapping("/others")
  void noCardInSight(long price) {
    rest.postForObject(IYZICO, Map.of("price", price), String.class);
  }

  private StripeClient stripe;

  @PostMapping("/subscriptions")
  void subscribesASavedCustomer(String customer) throws StripeException {
    var params = SubscriptionCreateParams.builder().setCustomer(customer).build();
    stripe.v1().subscriptions().create(params); // expect: UnguardedPayment
  }

  @PostMapping("/incomplete-subscriptions")
  void subscriptionThatThePayerConfirms(String customer) throws StripeException {
    Subscription.create(
        SubscriptionCreateParams.builder()
            .setCustomer(customer)
            .setPaymentBehavior(SubscriptionCreateParams.PaymentBehavior.DEFAULT_INCOMPLETE)
            .build());
  }

  @PostMapping("/invoiced-subscriptions")
  void subscriptionThatIsInvoiced(String customer) throws StripeException {
    Subscription.create(Map.of("customer", customer, "collection_method", "send_invoice"));
  }
}
