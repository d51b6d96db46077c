package injected.common.config;

import okhttp3.OkHttpClient;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
class SharedClients {
  @Bean
  OkHttpClient resending() {
    return new OkHttpClient();
  }

  @Bean
  OkHttpClient sendingOnce() {
    return new OkHttpClient.Builder().retryOnConnectionFailure(false).build();
  }
}
