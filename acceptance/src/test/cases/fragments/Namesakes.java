import com.example.battery.Charge;
import com.example.quiz.Scheduled;

/** A name that resolves to something unrelated never matches. */
class Namesakes {
  @Retry
  void otherCharge(Params params) {
    Charge.create(params);
  }

  @Scheduled
  void otherSchedule() {
    options.setIdempotencyKey(UUID.randomUUID().toString());
  }
}
