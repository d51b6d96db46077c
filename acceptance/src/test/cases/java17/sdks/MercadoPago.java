package sdks;

import com.mercadopago.client.payment.PaymentClient;
import com.mercadopago.client.payment.PaymentCreateRequest;
import com.mercadopago.core.MPRequestOptions;
import com.mercadopago.net.Headers;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;

/** Mercado Pago takes its key in a map of custom headers. */
class MercadoPago {
  private PaymentClient client;

  private void create(PaymentCreateRequest request, String key) throws Exception {
    Map<String, String> headers = new HashMap<>();
    headers.put(Headers.IDEMPOTENCY_KEY, key);
    client.create(request, MPRequestOptions.builder().customHeaders(headers).build());
  }

  @Retry
  void fresh(PaymentCreateRequest request) throws Exception {
    create(request, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void stable(PaymentCreateRequest request) throws Exception {
    create(request, request.getExternalReference());
  }

  @Retry
  void keyless(PaymentCreateRequest request) throws Exception {
    client.create(request); // expect: MissingIdempotencyKey
  }
}
