package references;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.web.client.RestTemplate;
import shop.Ids;
import shop.Order;

/** A document that code spells out of a map has that map's fields, whatever its envelope. */
class SpeltMaps {
  private static final String REFUND = "https://api.mch.weixin.qq.com/secapi/pay/refund";

  private RestTemplate rest;

  private static Map<String, String> fields(Order order, String number) {
    Map<String, String> fields = new HashMap<>();
    fields.put("refund_fee", Long.toString(order.cents()));
    fields.put("out_refund_no", number);
    return fields;
  }

  private void byALoop(Map<String, String> fields) {
    StringBuilder xml = new StringBuilder();
    xml.append("<xml>");
    for (String name : fields.keySet()) {
      xml.append("<" + name + ">").append(fields.get(name)).append("</" + name + ">");
    }
    rest.postForObject(REFUND, xml.append("</xml>").toString(), String.class);
  }

  private void byAStream(Map<String, String> fields) {
    String elements =
        fields.entrySet().stream()
            .map(it -> "<" + it.getKey() + ">" + it.getValue() + "</" + it.getKey() + ">")
            .collect(Collectors.joining());
    rest.postForObject(REFUND, "<xml>" + elements + "</xml>", String.class);
  }

  @Retry
  void freshNumbers(Order order) {
    byALoop(fields(order, Ids.next())); // expect: UnstableKeyInRetry
    byAStream(fields(order, Ids.next())); // expect: UnstableKeyInRetry
  }

  @Retry
  void stableInALoop(Order order) {
    byALoop(fields(order, order.id()));
  }

  @Retry
  void stableInAStream(Order order) {
    byAStream(fields(order, order.id()));
  }

  @Retry
  void anEnvelopeRoundWhatCannotBeRead(String elements) {
    rest.postForObject(REFUND, "<xml>" + elements + "</xml>", String.class);
  }
}
