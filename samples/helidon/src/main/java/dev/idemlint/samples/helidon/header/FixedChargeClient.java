package dev.idemlint.samples.helidon.header;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Form;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.faulttolerance.Retry;

/** The key is an argument, so it is the same on every attempt. */
@Path("/v1/charges")
@Consumes(MediaType.APPLICATION_FORM_URLENCODED)
public interface FixedChargeClient {
  @POST
  @Retry
  String create(@HeaderParam("Idempotency-Key") String key, Form charge);
}
