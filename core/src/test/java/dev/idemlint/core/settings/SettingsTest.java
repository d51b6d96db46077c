package dev.idemlint.core.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  private static final String CARDS = "resilience4j.retry.instances.cards.";
  private static final String FEIGN = "org.springframework.cloud.openfeign.FeignClient";

  private final Settings settings = new Settings(Catalogue.builtIn());
  private SampleModule module;

  @BeforeEach
  void create(@TempDir Path root) {
    module = new SampleModule(root);
  }

  private void properties(String lines) throws IOException {
    module.write("application.properties", lines.replace("~", CARDS).replace(';', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ~max-attempts=1                                                              | false
          ~MAX_ATTEMPTS = 1                                                            | false
          ~maxAttempts=3                                                               | true
          resilience4j.retry.instances.mail.max-attempts=1                             |
          resilience4j.retry.configs.default.max-attempts=1                            | false
          ~base-config=once;resilience4j.retry.configs.once.max-attempts=1             | false
          ~base-config=a;resilience4j.retry.configs.a.base-config=a                    |
          ~max-attempts=${tries};tries=${fewest:1}                                     | false
          ~max-attempts=${TRIES}                                                       | true
          ~max-attempts=${a};a=${a}                                                    | true
          ~max-attempts=1;#---;spring.config.activate.on-profile=dev;~max-attempts=3   | false
          ~max-attempts=1;#---;spring.config.activate.on-profile=eu & us;~max-attempts=3 | true
          ~max-attempts=1;#---;spring.config.activate.on-profile=!test;~max-attempts=3 | true
          %prod.~max-attempts=1                                                        |
          """)
  void aRetryIsOffOnlyIfItIsInEveryLastingProfile(String lines, Boolean on) throws IOException {
    properties(lines);

    assertThat(module.cards(settings).on()).isEqualTo(on);
  }

  @Test
  void aProfilesFileWinsOverTheGeneralOnes() throws IOException {
    properties("~max-attempts=1");
    module.write("application-prod.yml", CARDS + "max-attempts: 4");

    assertThat(module.cards(settings).on()).isTrue();
  }

  @Test
  void followsImportsAndIncludedProfiles() throws IOException {
    properties("spring.config.import=optional:classpath:more.yml,file:/etc/shop.yml");
    module.write("more.yml", "spring.profiles.include: pay");
    module.write("application-pay.yml", CARDS + "max-attempts: 1");

    assertThat(module.cards(settings).on()).isFalse();
  }

  @Test
  void readsTheFileThatAClassNamesForThatClass() throws IOException {
    properties("pay.host=https://pay.example");
    module.write("pay.properties", "pay.host=https://old.example\npay.url=${pay.host}/refund");
    var source =
        module.annotation(
            "org.springframework.context.annotation.PropertySource",
            "value",
            "classpath:pay.properties");

    assertThat(settings.value(module.till(source), "pay.url"))
        .isEqualTo("https://pay.example/refund");
    assertThat(settings.value(module.till(), "pay.url")).isNull();
  }

  @Test
  void retriesWhatAnyProfileDoesAndIgnoresWhatAllDo() throws IOException {
    properties("~retry-exceptions[0]=a.A;~retry-exceptions[1]=a.B;~ignore-exceptions=a.X, a.Y");
    module.write(
        "application-eu.yml",
        CARDS + "retry-exceptions: [a.C]\n" + CARDS + "ignore-exceptions: a.Y");

    assertThat(module.cards(settings))
        .isEqualTo(new RetrySettings(null, List.of("a.A", "a.B", "a.C"), List.of("a.Y")));
  }

  @Test
  void aPredicateStandsBesideTheExceptions() throws IOException {
    properties("~retry-exceptions=a.A;~retry-exception-predicate=a.Test");

    assertThat(module.cards(settings).retryOn()).containsExactly("a.Test", "a.A");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          shop.Till/pay/Retry/enabled=false                          | false | false
          Retry/enabled=false;shop.Till/Retry/enabled=true           |       |
          MP_Fault_Tolerance_NonFallback_Enabled=false               | false | false
          shop.Till/pay/Retry/maxRetries=3                           | true  |
          shop.Till/Retry/maxRetries=0                               |       | false
          quarkus.fault-tolerance."shop.Till/pay".retry.max-retries=0 | false |
          %test.Retry/enabled=false                                  |       |
          """)
  void microProfileKeysCountAtTheAnnotationsLevel(String lines, Boolean onMethod, Boolean onClass)
      throws IOException {
    module.write("META-INF/microprofile-config.properties", lines.replace(';', '\n'));
    Annotation retry =
        module.annotation("org.eclipse.microprofile.faulttolerance.Retry", "delay", 1L);

    assertThat(module.retry(settings, retry, module.till()).on()).isEqualTo(onMethod);
    assertThat(module.retry(settings, retry, module.till(retry)).on()).isEqualTo(onClass);
  }

  @ParameterizedTest
  @CsvSource({"${tries}, false", "#{${tries}}, false", "${other:2},", "${other},"})
  void anAnnotationsOwnPlaceholderCanSwitchItOff(String expression, Boolean on) throws IOException {
    properties("tries=1");
    Annotation retry =
        module.annotation(
            "org.springframework.retry.annotation.Retryable", "maxAttemptsExpression", expression);

    assertThat(module.retry(settings, retry, module.till()).on()).isEqualTo(on);
  }

  @Test
  void resolvesAsInProduction() throws IOException {
    properties("bank.base-url=http://localhost;%prod.bank.base-url=${HOST:https://bank.example}");

    assertThat(settings.resolve(module.till(), "${bank.baseUrl}/pay"))
        .isEqualTo("https://bank.example/pay");
    assertThat(settings.value(module.till(), "bank.other")).isNull();
  }

  @Test
  void profilesThatDisagreeResolveNothing() throws IOException {
    properties("cron=-;%eu.cron=0 0 * * * *");

    assertThat(settings.resolve(module.till(), "${cron}")).isNull();
  }

  @Test
  void aClientHasItsOwnRetryerAndUrl() throws IOException {
    properties(
        "feign.client.config.bank.retryer=feign.Retryer.Default;feign.client.config.bank.url=u");
    ClassDef bank = module.till(module.annotation(FEIGN, "name", "bank"));
    ClassDef mail = module.till(module.annotation(FEIGN, "value", "mail"));

    assertThat(settings.clientResends(bank)).isTrue();
    assertThat(settings.clientUrl(bank)).isEqualTo("u");
    assertThat(settings.clientResends(mail)).isFalse();
    assertThat(settings.clientUrl(mail)).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "spring.cloud.stream.bindings.pay-in-0.destination=t, Consumer, true",
    "spring.cloud.function.definition=a|pay;spring.cloud.stream.default.group=g, Function, true",
    "spring.cloud.function.definition=pay, Function, false",
    "spring.cloud.function.definition=a;spring.cloud.stream.bindings.pay-in-0.group=g, Consumer, false",
    "spring.cloud.stream.bindings.pay-in-0.destination=t, Supplier, false",
  })
  void aFunctionIsBoundOnlyUnderCloudStream(String lines, String type, boolean bound)
      throws IOException {
    properties(lines);

    assertThat(settings.isBoundFunction(module.pay(module.till(), "java.util.function." + type)))
        .isEqualTo(bound);
  }

  @Test
  void goesStaleWhenAFileChangesOrAppears() throws IOException {
    properties("a=1");
    Settings later = new Settings(Catalogue.builtIn());
    module.cards(settings);
    assertThat(settings.isStale()).isFalse();

    properties("a=22");
    module.cards(later);
    assertThat(settings.isStale()).isTrue();
    assertThat(later.isStale()).isFalse();

    module.write("application-eu.yaml", "");
    assertThat(later.isStale()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "dev; true",
        "dev, DEMO; true",
        "dev & (eu | us); true",
        "!(!local); true",
        "dev | prod; false",
        "!test; false",
        "!prod; false",
        "local-payments; false",
        "dev &; false",
        "(dev; false",
      })
  void aProfileExpressionExcusesOnlyTrials(String expression, boolean excused) {
    assertThat(
            ProfileExpression.isOnlyForTrials(
                List.of(expression), Catalogue.builtIn().vocabulary()))
        .isEqualTo(excused);
  }
}
