package failures;

import com.stripe.exception.StripeException;
import com.stripe.model.Charge;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Transport;
import org.springframework.mail.MailException;
import org.springframework.mail.MailSender;
import org.springframework.mail.SimpleMailMessage;
import shop.Ledger;
import shop.Order;

/** A loop that goes round when a mail fails pays again only if the mail follows the payment. */
class MailFailures {
  private MailSender mail;
  private Ledger ledger;

  void mailsFirst(Order order, Message notice) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Transport.send(notice);
        Charge.create(order.params());
        return;
      } catch (MessagingException e) {
        ledger.note("no mail");
      }
    }
  }

  void mailsAfterwards(Order order, Message notice) throws StripeException {
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        Charge.create(order.params()); // expect: MissingIdempotencyKey
        Transport.send(notice);
        return;
      } catch (MessagingException e) {
        ledger.note("no mail");
      }
    }
  }

  void springMailsFirst(Order order, SimpleMailMessage notice) throws StripeException {
    while (true) {
      try {
        mail.send(notice);
        Charge.create(order.params());
        return;
      } catch (MailException e) {
        ledger.note("no mail");
      }
    }
  }

  void springMailsAfterwards(Order order, SimpleMailMessage notice) throws StripeException {
    while (true) {
      try {
        Charge.create(order.params()); // expect: MissingIdempotencyKey
        mail.send(notice);
        return;
      } catch (MailException e) {
        ledger.note("no mail");
      }
    }
  }
}
