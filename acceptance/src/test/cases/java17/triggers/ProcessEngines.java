package triggers;

import org.camunda.bpm.client.ExternalTaskClient;
import org.camunda.bpm.client.task.ExternalTask;
import org.camunda.bpm.client.task.ExternalTaskHandler;
import org.camunda.bpm.client.task.ExternalTaskService;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import shop.Ids;
import shop.Order;
import shop.Till;

/** Camunda 7 runs a step again after a failure, or when its lock has run out. */
class ProcessEngines {
  static class FreshDelegate implements JavaDelegate {
    @Override
    public void execute(DelegateExecution execution) {
      Order order = (Order) execution.getVariable("order");
      Till.charge(order, Ids.next()); // expect: UnstableKeyInListener
    }
  }

  static class StableDelegate implements JavaDelegate {
    @Override
    public void execute(DelegateExecution execution) {
      Till.charge((Order) execution.getVariable("order"), execution.getProcessInstanceId());
    }
  }

  static class CountingHandler implements ExternalTaskHandler {
    @Override
    public void execute(ExternalTask task, ExternalTaskService service) {
      String key = task.getId() + task.getRetries(); // expect: UnstableKeyInListener
      Till.charge(task.getVariable("order"), key);
    }
  }

  void subscribes(ExternalTaskClient client) {
    client
        .subscribe("fresh")
        .handler(
            (task, service) -> {
              Till.charge(task.getVariable("order"), Ids.next()); // expect: UnstableKeyInListener
            })
        .open();
    client
        .subscribe("stable")
        .handler((task, service) -> Till.charge(task.getVariable("order"), task.getId()))
        .open();
  }
}
