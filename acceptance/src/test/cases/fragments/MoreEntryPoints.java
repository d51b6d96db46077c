import com.acme.api.PayoutsApi;
import com.acme.grpc.PayoutsGrpc;
import com.stripe.model.Transfer;
import com.stripe.net.RequestOptions;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.xxl.job.core.handler.IJobHandler;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.axonframework.messaging.eventhandling.annotation.EventHandler;
import org.springframework.context.ApplicationEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.SmartApplicationListener;
import org.springframework.messaging.handler.annotation.MessageMapping;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.scheduling.support.CronTrigger;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.function.server.RequestPredicates;
import org.springframework.web.reactive.function.server.RouterFunctions;
import org.springframework.ws.server.endpoint.annotation.PayloadRoot;

/** Endpoints and jobs that a supertype, a generated interface or a call declares. */
class MoreEntryPoints {
  static Transfer pay(String key) {
    var options = RequestOptions.builder().setIdempotencyKey(key).build();
    return Transfer.create(Map.of("amount", 500, "description", key), options);
  }

  static String fresh() {
    return UUID.randomUUID().toString();
  }

  @RestController
  static class Generated implements PayoutsApi {
    @Override
    public void payOut() {
      pay(fresh()); // expect: UnguardedPayment
    }

    @Override
    public void payOutOnce(String id) {
      pay(id);
    }

    public void noEndpoint() {
      pay(fresh());
    }
  }

  static class Remote extends PayoutsGrpc.PayoutsImplBase {
    public void payOut() {
      pay(fresh()); // expect: UnguardedPayment
    }

    public void payOutOnce(String id) {
      pay(id);
    }
  }

  static class Plain implements HttpHandler {
    public void handle(HttpExchange exchange) {
      pay(fresh()); // expect: UnguardedPayment
    }
  }

  static class InProcess implements ApplicationListener<Approved> {
    public void onApplicationEvent(Approved event) {
      pay(fresh()); // expect: UnguardedPayment
    }
  }

  static class Smart implements SmartApplicationListener {
    public void onApplicationEvent(ApplicationEvent event) {
      pay(fresh()); // expect: UnguardedPayment
    }
  }

  static class SmartAndKeyed implements SmartApplicationListener {
    public void onApplicationEvent(ApplicationEvent event) {
      pay(((Approved) event).id());
    }
  }

  @EventHandler
  void inAxon5(Approved event) {
    pay(fresh()); // expect: UnstableKeyInListener
  }

  @EventHandler
  void keyedInAxon5(Approved event) {
    pay(event.id());
  }

  @MessageMapping("/payouts")
  void overASocket() {
    pay(fresh()); // expect: UnguardedPayment
  }

  @PayloadRoot(localPart = "payOut")
  void overSoap() {
    pay(fresh()); // expect: UnguardedPayment
  }

  void routes(Router router) {
    router.post("/a").handler(context -> pay(fresh())); // expect: UnguardedPayment
    router.post("/b").handler(context -> pay(context.pathParam("id")));
    RouterFunctions.route(RequestPredicates.POST("/c"), it -> pay(fresh())); // expect: UnguardedPayment
  }

  static class Job extends IJobHandler {
    public void execute() {
      pay(fresh()); // expect: UnstableKeyInSchedule
    }
  }

  void schedules(TaskScheduler scheduler, Vertx vertx, Instant once, String id) {
    scheduler.schedule(() -> pay(fresh()), new CronTrigger("@daily")); // expect: UnstableKeyInSchedule
    scheduler.schedule(() -> pay(fresh()), once);
    vertx.setPeriodic(1000, timer -> pay(fresh())); // expect: UnstableKeyInSchedule
    vertx.setPeriodic(1000, timer -> pay(id));
  }
}
