package triggers;

import io.micronaut.context.annotation.Requires;
import io.micronaut.scheduling.annotation.Scheduled;
import org.springframework.boot.CommandLineRunner;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Profile;
import shop.Ids;
import shop.Order;
import shop.Till;

/** A start-up hook that exists only in a trial profile is started by hand, and by no replica. */
class Profiles {
  @Bean
  @Profile("production")
  CommandLineRunner catchUp(Order order) {
    return arguments -> Till.charge(order, Ids.next()); // expect: UnstableKeyInSchedule
  }

  @Bean
  @Profile("test")
  CommandLineRunner trial(Order order) {
    return arguments -> Till.charge(order, Ids.next());
  }

  @Requires(env = "dev")
  static class Seeder {
    @Scheduled(fixedDelay = "1h")
    void run(Order order) {
      Till.charge(order, Ids.next());
    }
  }

  @Requires(notEnv = "dev")
  static class Collector {
    @Scheduled(fixedDelay = "1h")
    void run(Order order) {
      Till.charge(order, Ids.next()); // expect: UnstableKeyInSchedule
    }
  }
}
