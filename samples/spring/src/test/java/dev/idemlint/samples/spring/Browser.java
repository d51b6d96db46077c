package dev.idemlint.samples.spring;

import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;
import static org.springframework.test.web.servlet.result.MockMvcResultMatchers.status;

import java.util.Map;
import org.springframework.http.MediaType;
import org.springframework.test.web.servlet.MockMvc;
import org.springframework.test.web.servlet.setup.MockMvcBuilders;

/** Posts JSON to one controller through Spring MVC. */
public final class Browser {
  private final MockMvc server;

  public Browser(Object controller) {
    server = MockMvcBuilders.standaloneSetup(controller).build();
  }

  /** Sends the same request twice, as after a double click or a lost answer. Both must succeed. */
  public void postTwice(String path, String json, Map<String, String> headers) throws Exception {
    var request = post(path).contentType(MediaType.APPLICATION_JSON).content(json);
    headers.forEach(request::header);
    server.perform(request).andExpect(status().isOk());
    server.perform(request).andExpect(status().isOk());
  }
}
