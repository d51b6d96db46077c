package either;

import com.siot.IamportRestClient.IamportClient;
import com.siot.IamportRestClient.request.CancelData;
import java.math.BigDecimal;
import org.eclipse.microprofile.faulttolerance.Retry;

/** A refund that is partial on one path moves money, though it is full on the other. */
class EitherRequest {
  private IamportClient iamport;

  private static CancelData refundOf(String id, BigDecimal part) {
    return part == null ? new CancelData(id, true) : new CancelData(id, true, part);
  }

  @Retry
  void fullOrPartial(String id, BigDecimal part) throws Exception {
    iamport.cancelPaymentByImpUid(refundOf(id, part)); // expect: MissingIdempotencyKey
  }

  @Retry
  void full(String id) throws Exception {
    iamport.cancelPaymentByImpUid(refundOf(id, null)); // expect: DuplicateRequest
  }
}
