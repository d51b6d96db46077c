package references;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Formatter;
import java.util.Locale;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;
import shop.Till;

/** What a formatter writes is in the buffer behind it. */
class FormattedBodies {
  private RestTemplate rest;

  private void send(String form) {
    rest.postForObject("https://api.paystack.co/transfer", form, String.class);
  }

  private void throughABuilder(Order order, String number) {
    StringBuilder form = new StringBuilder().append("amount=").append(order.cents());
    new Formatter(form).format("&reference=%s", number);
    send(form.toString());
  }

  @Retry
  void stableInABuilder(Order order) {
    throughABuilder(order, order.id());
  }

  @Retry
  void freshInABuilder(Order order) {
    throughABuilder(order, Ids.next()); // expect: UnstableKeyInRetry
  }

  @Retry
  void noReference(Order order) {
    StringBuilder form = new StringBuilder().append("amount=").append(order.cents());
    new Formatter(form, Locale.ROOT).format("&recipient=%s", order.customer());
    String url = "https://api.paystack.co/transfer";
    rest.postForObject(url, form.toString(), String.class); // expect: MissingIdempotencyKey
  }

  @Retry
  void stableInAWriter(Order order) {
    StringWriter form = new StringWriter();
    form.write("amount=" + order.cents());
    new PrintWriter(form).printf("&reference=%s", order.id());
    send(form.toString());
  }

  @Retry
  void eachHasItsOwnBuffer(Order order) {
    Formatter trace = new Formatter(Locale.ROOT).format("%s", Ids.next());
    Formatter key = new Formatter(Locale.ROOT).format("order-%s", order.id());
    System.out.println(trace);
    Till.charge(order, key.toString());
  }
}
