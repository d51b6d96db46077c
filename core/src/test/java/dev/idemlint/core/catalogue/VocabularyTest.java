package dev.idemlint.core.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.catalogue.Vocabulary.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VocabularyTest {
  private final Vocabulary words = Catalogue.builtIn().vocabulary();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://ach.example/v2/debits     | ''         | collect      | amount           | PAYMENT
          {}/wallet/withDraw/withdrawals    | ''         | run          | txnAmt           | PAYOUT
          /payments/cancel                  | ''         | run          | PCD_PAY_TOTAL    | REFUND
          /api/v3/operations                | refund     | on           | amount           | REFUND
          {}                                | ''         | sendPayout   | tran_amt         | PAYOUT
          /api/v1/transactions              | ''         | chargeCard   | totalFee         | PAYMENT
          /payments                         | ''         | run          | value cardToken returnUrl | PAYMENT
          /charges                          | ''         | checkAndPay  | amount returnUrl | PAYMENT
          /payments                         | ''         | run          | amount returnUrl | NOT_A_PAYMENT
          /domains/transfer                 | ''         | run          | domain owner     | NOT_A_PAYMENT
          /transfers                        | ''         | run          | amountType       | NOT_A_PAYMENT
          /refundQuery                      | ''         | refund       | amount           | NOT_A_PAYMENT
          /charge/{id}/completed            | ''         | run          | amount           | NOT_A_PAYMENT
          /pay/hosted-page                  | ''         | run          | amount           | NOT_A_PAYMENT
          /payments                         | getPayment | run          | amount           | NOT_A_PAYMENT
          /orders                           | ''         | startPayment | amount           | NOT_A_PAYMENT
          https://pay.example/parcels       | ''         | run          | price            | NOT_A_PAYMENT
          """)
  void judgesARequest(String path, String method, String around, String fields, Verdict verdict) {
    assertThat(words.judge(path, List.of("", method, around), List.of(fields.split(" "))))
        .isEqualTo(verdict);
  }

  @Test
  void aRefundsOwnNumberIsItsOnlyReference() {
    List<String> fields = List.of("outTradeNo", "out_refund_no", "amount", "reason");

    assertThat(words.references(fields, true)).containsExactly("out_refund_no");
    assertThat(words.references(fields, false)).containsExactly("outTradeNo", "out_refund_no");
  }

  @Test
  void aUserDismissesAPathAndAddsAWord() throws CatalogueException {
    String toml =
        "[[harmless]]\npaths = '/points/transfer'\n[[words]]\nmeaning = 'paying'\nnames = 'cobrar'";
    Vocabulary own = Catalogue.builtIn().with(CatalogueReaderTest.read(toml)).vocabulary();

    assertThat(own.judge("{}/points/transfer", List.of(), List.of("amount")))
        .isEqualTo(Verdict.NOT_A_PAYMENT);
    assertThat(own.judge("{}/cobrar", List.of(), List.of("amount"))).isEqualTo(Verdict.PAYMENT);
    assertThat(own.mayPay("/cash/transfer")).isTrue();
  }
}
