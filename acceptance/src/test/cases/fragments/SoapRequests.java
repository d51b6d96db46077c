import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.ws.client.core.WebServiceTemplate;

/** A SOAP request has no path, so its class says what it does. */
class SoapRequests {
  record TransferRequest(long amount) {}

  record BalanceRequest(long amount) {}

  WebServiceTemplate soap;

  @Retry
  void moves(long cents) {
    soap.marshalSendAndReceive(new TransferRequest(cents)); // expect: SuspectedDoublePayment
  }

  @Retry
  void asks(long cents) {
    soap.marshalSendAndReceive(new BalanceRequest(cents));
  }
}
