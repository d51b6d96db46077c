package injected.payouts;

import java.io.IOException;
import okhttp3.FormBody;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Service;

/** A client resends by itself whether it is made in a field or comes from the container. */
@Service
class InjectedClients {
  private static final String TRANSFERS = "https://api.stripe.com/v1/transfers";

  @Autowired private OkHttpClient resending;
  @Autowired private OkHttpClient sendingOnce;

  void known(String cents) throws IOException {
    FormBody body = new FormBody.Builder().add("amount", cents).build();
    Request request = new Request.Builder().url(TRANSFERS).post(body).build();
    resending.newCall(request).execute(); // expect: MissingIdempotencyKey
  }

  void inferred(String cents) throws IOException {
    FormBody body = new FormBody.Builder().add("amount", cents).build();
    Request request = new Request.Builder().url("https://bank.example/payout").post(body).build();
    resending.newCall(request).execute(); // expect: SuspectedDoublePayment
  }

  void switchedOff(String cents) throws IOException {
    FormBody body = new FormBody.Builder().add("amount", cents).build();
    sendingOnce.newCall(new Request.Builder().url(TRANSFERS).post(body).build()).execute();
  }
}
