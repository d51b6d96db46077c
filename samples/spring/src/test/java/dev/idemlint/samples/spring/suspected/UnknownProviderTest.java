package dev.idemlint.samples.spring.suspected;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.samples.findings.Idemlint;
import dev.idemlint.samples.shop.Order;
import dev.idemlint.samples.spring.Application;
import dev.idemlint.samples.stub.BankStub;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.web.client.RestClient;

class UnknownProviderTest {
  private static final Order ORDER = new Order("order-1", "cus_1", 4999);

  @AutoClose private final BankStub bank = new BankStub();

  @AutoClose
  private final AnnotationConfigApplicationContext spring =
      new AnnotationConfigApplicationContext();

  @BeforeEach
  void start() {
    spring.registerBean(
        RestClient.class,
        () ->
            RestClient.builder()
                .requestFactory(new SimpleClientHttpRequestFactory())
                .baseUrl(bank.url())
                .build());
    spring.register(Application.class, FaultyPayouts.class, FixedPayouts.class);
    spring.refresh();
  }

  @Test
  void faultyPayoutsPayTwice() throws Exception {
    spring.getBean(FaultyPayouts.class).payOut(ORDER);

    assertThat(bank.payouts()).isEqualTo(2);
  }

  @Test
  void fixedPayoutsPayOnce() throws Exception {
    spring.getBean(FixedPayouts.class).payOut(ORDER);

    assertThat(bank.requests()).isEqualTo(2);
    assertThat(bank.payouts()).isOne();
  }

  @Test
  void idemlintFlagsOnlyTheFaultyPayouts() throws Exception {
    assertThat(Idemlint.findingsInPackageOf(FaultyPayouts.class))
        .singleElement()
        .asString()
        .startsWith("SuspectedDoublePayment in FaultyPayouts.java: ")
        .contains("bank.post()");
  }
}
