package flow;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import lombok.Data;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.springframework.stereotype.Service;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A helper that changes what becomes the key is followed, whatever it is called. */
@Service
class ChangedByHelpers {
  @Data
  static class Ticket {
    private String reference;
    private String trace;
    private final Map<String, String> notes = new HashMap<>();
  }

  record Envelope(Ticket ticket) {
    void seal() {
      ticket.setReference(Ids.next());
    }
  }

  interface Step {
    void apply(Ticket ticket);
  }

  static class Stamp implements Step {
    @Override
    public void apply(Ticket ticket) {
      ticket.setReference(Ids.next());
    }
  }

  private static String last = "";
  private String current;
  private Step step;
  private final ThreadLocal<String> context = new ThreadLocal<>();

  @Retry
  void namedLikeACheck(Order order, Ticket ticket) {
    validate(ticket); // expect: UnstableKeyInRetry
    Till.charge(order, ticket.getReference());
  }

  @Retry
  void reallyACheck(Order order, Ticket ticket) {
    verify(ticket);
    Till.charge(order, ticket.getReference());
  }

  @Retry
  void anotherField(Order order, Ticket ticket) {
    log(ticket);
    Till.charge(order, ticket.getReference());
  }

  @Retry
  void throughAWrapper(Order order, Ticket ticket) {
    post(ticket); // expect: UnstableKeyInRetry
    Till.charge(order, ticket.getReference());
  }

  @Retry
  void throughAnInterface(Order order, Ticket ticket) {
    prepare(ticket); // expect: UnstableKeyInRetry
    Till.charge(order, ticket.getReference());
  }

  @Retry
  void throughALibrarysCallback(Order order, Ticket ticket) {
    stampAll(ticket); // expect: UnstableKeyInRetry
    Till.charge(order, ticket.getReference());
  }

  @Retry
  void throughAGivenFunction(Order order, Ticket ticket) {
    visit(ticket, it -> it.setReference(Ids.next())); // expect: UnstableKeyInRetry
    Till.charge(order, ticket.getReference());
  }

  @Retry
  void inAMap(Order order, Ticket ticket) {
    annotate(ticket); // expect: UnstableKeyInRetry
    Till.charge(order, ticket.getNotes().get("key"));
  }

  @Retry
  void inAField(Order order) {
    checkIn(); // expect: UnstableKeyInRetry
    Till.charge(order, current);
  }

  @Retry
  void inAStaticField(Order order) {
    audit(); // expect: UnstableKeyInRetry
    Till.charge(order, last);
  }

  @Retry
  void inAThreadsCell(Order order) {
    open(); // expect: UnstableKeyInRetry
    Till.charge(order, context.get());
  }

  private void open() {
    context.set(Ids.next());
  }

  private void validate(Ticket ticket) {
    ticket.setReference(Ids.next());
  }

  private void verify(Ticket ticket) {
    if (ticket.getReference().isEmpty()) {
      throw new IllegalArgumentException(Ids.next());
    }
  }

  private void log(Ticket ticket) {
    ticket.setTrace(Ids.next());
  }

  private void post(Ticket ticket) {
    new Envelope(ticket).seal();
  }

  private void prepare(Ticket ticket) {
    step.apply(ticket);
  }

  private void stampAll(Ticket ticket) {
    List.of(ticket).forEach(it -> it.setReference(Ids.next()));
  }

  private void visit(Ticket ticket, Consumer<Ticket> visitor) {
    visitor.accept(ticket);
  }

  private void annotate(Ticket ticket) {
    ticket.getNotes().put("key", Ids.next());
  }

  private void checkIn() {
    renew();
  }

  private void renew() {
    current = Ids.next();
  }

  private static void audit() {
    note();
  }

  private static void note() {
    last = Ids.next();
  }

  private static void renew(Ticket ticket) {
    ticket.setReference(Ids.next());
  }

  private static void takeFromTrace(Ticket ticket) {
    ticket.setReference(ticket.getTrace());
  }

  @Retry
  void overwritesWhatTheCallerSet(Order order, Ticket ticket) {
    ticket.setReference(order.id());
    renew(ticket); // expect: UnstableKeyInRetry
    Till.charge(order, ticket.getReference());
  }

  @Retry
  void overwritesAFreshKeyWithASibling(Order order, Ticket ticket) {
    ticket.setReference(Ids.next());
    takeFromTrace(ticket);
    Till.charge(order, ticket.getReference());
  }
}
