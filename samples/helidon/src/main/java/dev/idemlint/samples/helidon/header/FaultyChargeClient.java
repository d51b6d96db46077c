package dev.idemlint.samples.helidon.header;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Form;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.faulttolerance.Retry;
import org.eclipse.microprofile.rest.client.annotation.ClientHeaderParam;

/** The client calls {@code newKey} for each request, so no caller can send a key twice. */
@Path("/v1/charges")
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public interface FaultyChargeClient {
  @POST
  @Retry
  @ClientHeaderParam(name = "Idempotency-Key", value = "{newKey}")
  String create(Form charge);

  default String newKey() {
    return UUID.randomUUID().toString();
  }
}
