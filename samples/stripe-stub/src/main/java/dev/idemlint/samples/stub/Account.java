package dev.idemlint.samples.stub;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Stripe's rules for idempotency keys, and the faults that a test has asked for. */
final class Account {
  private record FirstUse(Map<String, String> parameters, String chargeId) {}

  private final List<Ledger.Entry> entries = new ArrayList<>();
  private final Map<String, FirstUse> keys = new HashMap<>();
  private final Set<String> chargesInFlight = new HashSet<>();
  private final Map<String, String> refundKeys = new HashMap<>();
  private int charges;
  private boolean loseNextResponse;
  private int holdUntilRequests;

  /** Enters the request in the ledger at once, and returns when its response is due. */
  synchronized Ledger.Entry process(FormRequest request) throws InterruptedException {
    FirstUse first = keys.get(request.key());
    if (first != null) {
      return enter(request, outcomeOfRepeat(request, first), first.chargeId());
    }
    String chargeId = "ch_" + ++charges;
    if (request.key() != null) {
      keys.put(request.key(), new FirstUse(request.parameters(), chargeId));
    }
    Ledger.Entry entry = enter(request, Outcome.CHARGED, chargeId);
    chargesInFlight.add(chargeId);
    while (entries.size() < holdUntilRequests) {
      wait();
    }
    chargesInFlight.remove(chargeId);
    notifyAll();
    return entry;
  }

  /** Refunds a charge in full. */
  synchronized Ledger.Entry refund(FormRequest request) {
    String chargeId = request.parameters().getOrDefault("charge", "");
    if (!refundKeys.containsKey(chargeId)) {
      refundKeys.put(chargeId, request.key());
      return enter(request, Outcome.REFUNDED, chargeId);
    }
    boolean sameKey = request.key() != null && request.key().equals(refundKeys.get(chargeId));
    return enter(request, sameKey ? Outcome.REPLAYED : Outcome.ALREADY_REFUNDED, chargeId);
  }

  private Outcome outcomeOfRepeat(FormRequest request, FirstUse first) {
    if (chargesInFlight.contains(first.chargeId())) {
      return Outcome.IN_FLIGHT;
    }
    return first.parameters().equals(request.parameters()) ? Outcome.REPLAYED : Outcome.REFUSED;
  }

  private Ledger.Entry enter(FormRequest request, Outcome outcome, String chargeId) {
    var entry =
        new Ledger.Entry(
            request.key(),
            request.description(),
            request.cents(),
            outcome,
            chargeId,
            loseNextResponse);
    loseNextResponse = false;
    entries.add(entry);
    notifyAll();
    return entry;
  }

  synchronized Ledger ledger() {
    return new Ledger(entries);
  }

  synchronized void loseNextResponse() {
    loseNextResponse = true;
  }

  synchronized void holdResponsesUntil(int requests) {
    holdUntilRequests = requests;
  }

  synchronized void releaseResponses() throws InterruptedException {
    holdUntilRequests = 0;
    notifyAll();
    while (!chargesInFlight.isEmpty()) {
      wait();
    }
  }

  synchronized void forgetKeys() {
    keys.clear();
  }
}
