package providers;

import java.io.IOException;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.eclipse.microprofile.faulttolerance.Retry;
import shop.Ids;

/**
 * An application interceptor runs once a call; a network interceptor on each of OkHttp's own
 * retries.
 */
class OkHttp {
  private static final String KEY = "Idempotency-Key";

  static class CalledOnce {
    private final OkHttpClient client =
        new OkHttpClient.Builder()
            .addInterceptor(
                chain ->
                    chain.proceed(chain.request().newBuilder().header(KEY, Ids.next()).build()))
            .build();

    void pay(okhttp3.RequestBody body) throws IOException {
      client.newCall(new Request.Builder().url("https://pay.example").post(body).build()).execute();
    }
  }

  static class Stamp implements Interceptor {
    @Override
    public Response intercept(Chain chain) throws IOException {
      Request.Builder request = chain.request().newBuilder();
      request.header(KEY, Ids.next()); // expect: UnstableKeyInHeaderProvider
      return chain.proceed(request.build());
    }
  }

  static class CalledUnderARetry {
    private final OkHttpClient client =
        new OkHttpClient.Builder().addInterceptor(new Stamp()).build();

    @Retry
    void pay(okhttp3.RequestBody body) throws IOException {
      client.newCall(new Request.Builder().url("https://pay.example").post(body).build()).execute();
    }
  }

  void networkDespiteItsGuard(OkHttpClient.Builder client) {
    client.addNetworkInterceptor(
        chain -> {
          Request.Builder request = chain.request().newBuilder();
          if (chain.request().header(KEY) == null) {
            request.header(KEY, Ids.next()); // expect: UnstableKeyInHeaderProvider
          }
          return chain.proceed(request.build());
        });
  }
}
