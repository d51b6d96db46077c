package forms;

import java.util.UUID;
import org.apache.commons.httpclient.HttpClient;
import org.apache.commons.httpclient.NameValuePair;
import org.apache.commons.httpclient.methods.PostMethod;
import org.eclipse.microprofile.faulttolerance.Retry;
import paypal.payflow.PayflowAPI;

/** Older gateways, where one call or URL serves all and a code in the form names the operation. */
class FormGateways {
  private PayflowAPI payflow;

  private void post(String type, String amount) throws Exception {
    PostMethod post = new PostMethod("https://secure.authorize.net/gateway/transact.dll");
    post.setRequestBody(
        new NameValuePair[] {
          new NameValuePair("x_type", type), new NameValuePair("x_amount", amount)
        });
    new HttpClient().executeMethod(post);
  }

  @Retry
  void charges(String amount) throws Exception {
    post("AUTH_CAPTURE", amount); // expect: SuspectedDoublePayment
  }

  @Retry
  void voids(String amount) throws Exception {
    post("VOID", amount);
  }

  @Retry
  void sellsUnderANewId(String amount) {
    String id = payflow.generateRequestId();
    payflow.submitTransaction("TRXTYPE=S&AMT=" + amount, id); // expect: SuspectedDoublePayment
  }

  @Retry
  void sellsUnderTheSameId(String amount, String id) {
    payflow.submitTransaction("TRXTYPE=S&AMT=" + amount, id);
  }

  @Retry
  void inquires(String sale) {
    payflow.submitTransaction("TRXTYPE=I&ORIGID=" + sale, UUID.randomUUID().toString());
  }
}
