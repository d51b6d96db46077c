import com.acme.Invoice;
import com.stripe.model.Charge;
import com.stripe.net.RequestOptions;
import org.springframework.data.repository.CrudRepository;
import org.springframework.scheduling.annotation.Scheduled;

/** Without types, a plus sign may join texts or add numbers. Only adding a number raises a counter. */
class UntypedSums {
  static class Note {
    Object text;
  }

  interface Notes extends CrudRepository<Note, Long> {}

  Notes notes;

  @Scheduled(fixedRate = 60_000)
  void joinsAnAbsentRemark(Invoice invoice) {
    try {
      Charge.create(invoice.getParams(), keyed("pay-" + invoice.getNumber()));
    } catch (Exception e) {
      Note note = new Note();
      Object remark = null;
      note.text = invoice.getNumber() + remark;
      notes.save(note);
    }
  }

  @Scheduled(fixedRate = 60_000)
  void raisesTheNumber(Invoice invoice) {
    try {
      String key = "pay-" + invoice.getNumber(); // expect: UnstableKeyInSchedule
      Charge.create(invoice.getParams(), keyed(key));
    } catch (Exception e) {
      Note note = new Note();
      note.text = invoice.getNumber() + 1;
      notes.save(note);
    }
  }

  private static RequestOptions keyed(String key) {
    return RequestOptions.builder().setIdempotencyKey(key).build();
  }
}
