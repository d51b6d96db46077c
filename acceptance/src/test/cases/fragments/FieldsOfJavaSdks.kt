import com.razorpay.RazorpayClient
import org.eclipse.microprofile.faulttolerance.Retry
import org.json.JSONObject

/** Kotlin reads a Java SDK's public field as it would a property. */
class FieldsOfJavaSdks(private val razorpay: RazorpayClient) {
    @Retry
    fun refunds(id: String, receipt: String, part: Long) {
        razorpay.payments.refund(id, JSONObject().put("amount", part)) // expect: SuspectedDoublePayment
        razorpay.payments.refund(id, JSONObject().put("amount", part).put("receipt", receipt))
    }
}
