package references;

import com.alipay.api.AlipayApiException;
import com.alipay.api.AlipayClient;
import com.alipay.api.AlipayRequest;
import com.alipay.api.domain.AlipayTradePayModel;
import com.alipay.api.request.AlipayTradePayRequest;
import com.alipay.api.request.AlipayTradeQueryRequest;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;

/** One call carries every operation, and the reference may be in a part that is handed in. */
class CarriedRequests {
  private AlipayClient alipay;

  @Retry
  void freshThroughASharedSender() throws AlipayApiException {
    AlipayTradePayModel model = new AlipayTradePayModel();
    model.setOutTradeNo(UUID.randomUUID().toString()); // expect: UnstableKeyInRetry
    AlipayTradePayRequest request = new AlipayTradePayRequest();
    request.setBizModel(model);
    send(request);
  }

  @Retry
  void modelFromElsewhere(AlipayTradePayModel model) throws AlipayApiException {
    AlipayTradePayRequest request = new AlipayTradePayRequest();
    request.setBizModel(model);
    send(request);
  }

  @Retry
  void textFromElsewhere(String json) throws AlipayApiException {
    AlipayTradePayRequest request = new AlipayTradePayRequest();
    request.setBizContent(json);
    send(request);
  }

  @Retry
  void query() throws AlipayApiException {
    send(new AlipayTradeQueryRequest());
  }

  private void send(AlipayRequest<?> request) throws AlipayApiException {
    alipay.execute(request);
  }
}
