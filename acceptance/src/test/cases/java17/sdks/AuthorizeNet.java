package sdks;

import java.math.BigDecimal;
import net.authorize.api.contract.v1.CreateTransactionRequest;
import net.authorize.api.contract.v1.CreditCardType;
import net.authorize.api.contract.v1.OpaqueDataType;
import net.authorize.api.contract.v1.PaymentType;
import net.authorize.api.contract.v1.TransactionRequestType;
import net.authorize.api.contract.v1.TransactionTypeEnum;
import net.authorize.api.controller.CreateTransactionController;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.PostMapping;

/** One call carries every operation, and only some of them move money again. */
class AuthorizeNet {
  private String earlier;

  private void send(String type) {
    TransactionRequestType transaction = new TransactionRequestType();
    transaction.setTransactionType(type);
    transaction.setAmount(BigDecimal.TEN);
    transaction.setRefTransId(earlier);
    CreateTransactionRequest request = new CreateTransactionRequest();
    request.setTransactionRequest(transaction);
    new CreateTransactionController(request).execute();
  }

  @Scheduled(fixedRate = 1000)
  void sells() {
    String type = TransactionTypeEnum.AUTH_CAPTURE_TRANSACTION.value();
    send(type); // expect: MissingIdempotencyKey
  }

  @Scheduled(fixedRate = 1000)
  void voids() {
    send(TransactionTypeEnum.VOID_TRANSACTION.value());
  }

  @Scheduled(fixedRate = 1000)
  void captures() {
    send("priorAuthCaptureTransaction");
  }

  @PostMapping("/refunds")
  void refunds() {
    send(TransactionTypeEnum.REFUND_TRANSACTION.value()); // expect: UnguardedPayment
  }

  private void sell(PaymentType payment) {
    TransactionRequestType transaction = new TransactionRequestType();
    transaction.setPayment(payment);
    CreateTransactionRequest request = new CreateTransactionRequest();
    request.setTransactionRequest(transaction);
    new CreateTransactionController(request).execute();
  }

  @PostMapping("/sales")
  void chargesACard(String number) {
    CreditCardType card = new CreditCardType();
    card.setCardNumber(number);
    PaymentType payment = new PaymentType();
    payment.setCreditCard(card);
    sell(payment); // expect: UnguardedPayment
  }

  @PostMapping("/nonces")
  void chargesANonce(OpaqueDataType nonce) {
    PaymentType payment = new PaymentType();
    payment.setOpaqueData(nonce);
    sell(payment);
  }
}
