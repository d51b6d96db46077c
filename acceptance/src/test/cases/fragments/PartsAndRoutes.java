import static io.javalin.apibuilder.ApiBuilder.post;

import com.adyen.model.Amount;
import com.adyen.model.RequestOptions;
import com.adyen.model.checkout.PaymentsRequest;
import com.adyen.service.Checkout;
import com.siot.IamportRestClient.IamportClient;
import com.siot.IamportRestClient.request.CancelData;
import io.javalin.http.Context;
import java.math.BigDecimal;
import org.eclipse.microprofile.faulttolerance.Retry;

/** Requests whose amount stands in a constructor or in an object of its own. */
class PartsAndRoutes {
  IamportClient iamport;
  Checkout adyen;

  @Retry
  void part(String paid, BigDecimal part) {
    iamport.cancelPaymentByImpUid(new CancelData(paid, true, part)); // expect: MissingIdempotencyKey
  }

  @Retry
  void all(String paid) {
    iamport.cancelPaymentByImpUid(new CancelData(paid, true)); // expect: DuplicateRequest
  }

  @Retry
  void partOfAKnownBalance(String paid, BigDecimal part, BigDecimal left) {
    CancelData data = new CancelData(paid, true, part);
    data.setChecksum(left);
    iamport.cancelPaymentByImpUid(data);
  }

  @Retry
  void madeElsewhere(CancelData data) {
    iamport.cancelPaymentByImpUid(data);
  }

  void routes() {
    post("/refunds", this::refund);
  }

  void refund(Context request) {
    BigDecimal part = new BigDecimal(request.formParam("part"));
    CancelData data = new CancelData(request.formParam("paid"), true, part);
    iamport.cancelPaymentByImpUid(data); // expect: UnguardedPayment
  }

  void keyedByMoney(String order, long cents, String currency) {
    RequestOptions options = new RequestOptions();
    options.setIdempotencyKey(cents + currency); // expect: SharedIdempotencyKey
    adyen.payments(request(order, cents, currency), options);
  }

  void keyedByOrder(String order, long cents, String currency) {
    RequestOptions options = new RequestOptions();
    options.setIdempotencyKey(order + cents);
    adyen.payments(request(order, cents, currency), options);
  }

  private static PaymentsRequest request(String order, long cents, String currency) {
    Amount money = new Amount();
    money.setValue(cents);
    money.setCurrency(currency);
    PaymentsRequest request = new PaymentsRequest();
    request.setAmount(money);
    request.setReference(order);
    return request;
  }
}
