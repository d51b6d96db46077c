package dev.idemlint.core.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndpointsTest {
  private final Catalogue builtIn = Catalogue.builtIn();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://api.stripe.com/v1/charges                         | Shop          | Stripe
          HTTPS://API.Stripe.com:443//v1/charges/?expand={}         | Shop          | Stripe
          {}/v1/charges                                             | StripeGateway | Stripe
          {}v1/charges                                              | stripe_url    | Stripe
          ${stripe.url}/v1/charges                                  | Shop          | Stripe
          /payment_intents                                          | StripeGateway | Stripe
          /api/stripe/v1/charges                                    | Shop          | Stripe
          https://{}-checkout-live.adyenpayments.com/checkout/v71/payments | Shop   | Adyen
          /v71/payments                                             | AdyenGateway  | Adyen
          https://api.tosspayments.com/v1/billing/{billingKey}      | Shop          | Toss Payments
          {}/%s/cancel                                              | TossClient    | Toss Payments
          {}/v2/payments/captures/{}/refund                         | PayPalClient  | PayPal
          https://api.wise.com/v1/transfers                         | StripeGateway | Wise
          {}/v1/charges                                             | Shop          |
          {}/api/v1/charges                                         | StripeGateway |
          {}/refunds                                                | StripeWebhook |
          https://bank.example/v1/charges                           | StripeGateway |
          https://api.stripe.com/v1/customers                       | Shop          |
          https://api.tosspayments.com/v1/billing/authorizations/issue | Shop       |
          {}/v1/transfers                                           | Otherwise     |
          {}/{}                                                     | TossClient    |
          """)
  void findsTheProviderByHostOrElseByName(String url, String names, String provider) {
    assertThat(builtIn.endpoints().matching(url, names).stream().limit(1))
        .extracting(entry -> builtIn.vendorOf(entry).name())
        .isEqualTo(provider == null ? List.of() : List.of(provider));
  }

  @Test
  void aPathMayMatchBeforeTheProviderIsKnown() {
    assertThat(builtIn.endpoints().mayMatch("{}/v1/charges")).isTrue();
    assertThat(builtIn.endpoints().mayMatch("{}/v1/parcels")).isFalse();
  }

  @Test
  void aProviderReadsOnlyItsOwnHeader() {
    Vendor stripe = builtIn.endpoints().vendorAt("https://api.stripe.com/v1/customers", "");

    assertThat(stripe.reads("idempotency-key")).isTrue();
    assertThat(stripe.reads("X-Idempotency-Key")).isFalse();
  }

  @Test
  void aUsersEndpointNeedsOnlyAPathAndIsSearchedFor() throws CatalogueException {
    Catalogue own = with("[[endpoint]]\npaths = '/wallets/{id}/Spend'\nreference = 'ticket'");

    assertThat(own.endpoints().matching("https://bank.example/v3/wallets/{}/spend", ""))
        .extracting(entry -> entry.text(Attribute.REFERENCE))
        .containsExactly("ticket");
    assertThat(own.endpoints().isPaymentUrl("/v3/wallets/")).isTrue();
    assertThat(own.clues()).anyMatch(clue -> clue.texts().contains("/wallets/"));
  }

  @ParameterizedTest
  @CsvSource({
    "https://pay.example/xv2/debits, AcmeClient, 1",
    "https://api.acme.example/v2/debits, Shop, 1",
    "{}/v2/debits, Shop, 0",
    "{}/internal/v2/debits, AcmeClient, 0",
    "{}/internal/acme/v2/debits, Shop, 1",
  })
  void aUsersEndpointMayAskForAName(String url, String names, int found) throws CatalogueException {
    Catalogue own =
        with("[[endpoint]]\npaths = '*v2/debits'\nexcept = '*/internal/*'\nnames = '*acme*'");

    assertThat(own.endpoints().matching(url, names)).hasSize(found);
  }

  @Test
  void everyBuiltInEndpointHasAProviderAndMatchesAtItsHost() {
    for (Entry endpoint : builtIn.entries(Kind.ENDPOINT)) {
      Entry vendor =
          builtIn.entries(Kind.VENDOR).stream()
              .filter(it -> it.text(Attribute.LIBRARY).equals(endpoint.text(Attribute.LIBRARY)))
              .findFirst()
              .orElseThrow();
      // Without such a list, each of its paths would be searched for in all code.
      assertThat(vendor.texts(Attribute.SEARCH)).as("%s", vendor).isNotEmpty();
      for (String path : endpoint.texts(Attribute.PATHS)) {
        for (String form : PathPattern.forms(path)) {
          String url = "https://" + vendor.text(Attribute.HOST) + form.replace("*", "1");
          assertThat(builtIn.endpoints().matching(url, "")).as(url).contains(endpoint);
        }
      }
    }
  }

  private Catalogue with(String toml) throws CatalogueException {
    return builtIn.with(CatalogueReaderTest.read(toml));
  }
}
