package dev.idemlint.core.machine;

import dev.idemlint.core.value.Fingerprint;
import dev.idemlint.core.value.Moment;

/** A request that goes out in one pass of a run. */
public final class Send implements State.Event {
  private final Request request;
  private final Moment moment;

  public Send(Request request, Moment moment) {
    this.request = request;
    this.moment = moment;
  }

  public Request request() {
    return request;
  }

  public Moment moment() {
    return moment;
  }

  public boolean isImplied() {
    return request.channel() == Request.Channel.IMPLIED;
  }

  /** Whether both are the same call of the same API, whatever they say. */
  public boolean isLike(Send other) {
    return request.operation().equals(other.request.operation())
        && Fingerprint.loose(request.url()) == Fingerprint.loose(other.request.url());
  }

  /** Whether both are attempts at one operation. */
  public boolean repeats(Send other) {
    return isLike(other)
        && Fingerprint.loose(request.content()) == Fingerprint.loose(other.request.content());
  }
}
