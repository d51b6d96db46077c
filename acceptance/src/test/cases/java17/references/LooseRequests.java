package references;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.mashape.unirest.http.Unirest;
import com.squareup.okhttp.OkHttpClient;
import com.squareup.okhttp.Request;
import com.squareup.okhttp.RequestBody;
import java.math.BigDecimal;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.apache.commons.httpclient.HttpClient;
import org.apache.commons.httpclient.methods.PostMethod;
import org.apache.http.client.entity.UrlEncodedFormEntity;
import org.apache.http.client.methods.HttpPost;
import org.apache.http.impl.client.CloseableHttpClient;
import org.apache.http.message.BasicNameValuePair;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.http.HttpEntity;
import org.springframework.http.HttpMethod;
import org.springframework.web.client.RestTemplate;
import shop.Order;

/** The words that show a payment, and its amount, may stand in many places. */
class LooseRequests {
  private static final String BANK = "https://bank.example";

  private RestTemplate rest;
  private CloseableHttpClient apache;
  private OkHttpClient okHttp;
  private ObjectMapper json;
  private String server;

  private void call(HttpMethod verb, String path, Object body) {
    rest.exchange(server + path, verb, new HttpEntity<>(body), String.class);
  }

  @Retry
  void verbFromTheCaller(Order order) {
    call(HttpMethod.POST, "/withdrawals", order.fields()); // expect: SuspectedDoublePayment
  }

  @Retry
  void readingVerbFromTheCaller(Order order) {
    call(HttpMethod.GET, "/withdrawals", order.fields());
  }

  @Retry
  void withACallback(Order order) {
    var body = Map.of("amount", order.cents(), "callbackUrl", "/done");
    rest.postForObject(BANK + "/payments", body, String.class); // expect: SuspectedDoublePayment
  }

  @Retry
  void opensAPage(Order order) {
    var body = Map.of("amount", order.cents(), "returnUrl", "/done");
    rest.postForObject(BANK + "/pay", body, String.class);
  }

  @Retry
  void amountAsTheBody(BigDecimal due) {
    rest.postForObject(BANK + "/debit", due, String.class); // expect: SuspectedDoublePayment
  }

  @Retry
  void pairsOfAForm(Order order) throws Exception {
    HttpPost post = new HttpPost(BANK + "/payouts");
    var amount = new BasicNameValuePair("amount", "" + order.cents());
    post.setEntity(new UrlEncodedFormEntity(List.of(amount)));
    apache.execute(post); // expect: SuspectedDoublePayment
  }

  @Retry
  void pairsWithAReference(Order order) throws Exception {
    HttpPost post = new HttpPost(BANK + "/payouts");
    var amount = new BasicNameValuePair("amount", "" + order.cents());
    var number = new BasicNameValuePair("uniqueRefId", order.id());
    post.setEntity(new UrlEncodedFormEntity(List.of(amount, number)));
    apache.execute(post);
  }

  @Retry
  void fieldOfTheRequest(Order order) throws Exception {
    var request = Unirest.post(BANK + "/payouts").field("amount", order.cents());
    request.asString(); // expect: SuspectedDoublePayment
  }

  @Retry
  void fieldsWithAReference(Order order) throws Exception {
    Unirest.post(BANK + "/payouts")
        .field("amount", order.cents())
        .field("INVNUM", order.id())
        .asString();
  }

  @Retry
  void parameterOfAnOldClient(Order order) throws Exception {
    PostMethod post = new PostMethod(BANK + "/payouts");
    post.addParameter("amount", "" + order.cents());
    new HttpClient().executeMethod(post); // expect: SuspectedDoublePayment
  }

  @Retry
  void bodyOfAnOldClient(Order order) throws Exception {
    var body = RequestBody.create(null, order.json());
    var request = new Request.Builder().url(BANK + "/payouts").post(body).build();
    okHttp.newCall(request).execute(); // expect: SuspectedDoublePayment
  }

  @Retry
  void writtenToTheConnection(Order order) throws Exception {
    var connection = (HttpURLConnection) URI.create(BANK + "/payouts").toURL().openConnection();
    json.writeValue(connection.getOutputStream(), order.fields());
    connection.getResponseCode(); // expect: SuspectedDoublePayment
  }
}
