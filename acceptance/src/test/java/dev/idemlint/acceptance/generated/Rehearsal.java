package dev.idemlint.acceptance.generated;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.stripe.net.ApiResource;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;

/** Runs a generated program against a provider that always fails, and judges the keys it sent. */
final class Rehearsal {
  private final Recipe recipe;
  private final Class<?> shop;
  private final Method pay;

  Rehearsal(Recipe recipe, ClassLoader loader) throws ClassNotFoundException {
    this.recipe = recipe;
    this.shop = loader.loadClass(ProgramText.PACKAGE + "." + recipe.className());
    this.pay =
        Arrays.stream(shop.getMethods())
            .filter(m -> m.getName().equals("pay"))
            .findAny()
            .orElseThrow();
  }

  /** What goes wrong on any path through the program. */
  Set<Verdict> verdicts() throws ReflectiveOperationException {
    Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
    for (int path = 0; path < 1 << recipe.choices(); path++) {
      List<Optional<String>> keys = keysOf("first", path);
      if (keys.get(0).isEmpty()) {
        if (keys.size() > 1) {
          verdicts.add(Verdict.MISSING);
        }
      } else if (Set.copyOf(keys).size() > 1) {
        verdicts.add(Verdict.UNSTABLE);
      } else if (keysOf("second", path).contains(keys.get(0))) {
        verdicts.add(Verdict.SHARED);
      }
    }
    return verdicts;
  }

  /** The keys of all attempts at one order. */
  private List<Optional<String>> keysOf(String orderId, int path)
      throws ReflectiveOperationException {
    FailingProvider provider = new FailingProvider();
    ApiResource.setGlobalResponseGetter(provider.asStripe());
    Annotation[] annotations = pay.getAnnotations();
    String container =
        annotations.length == 0 ? "" : annotations[0].annotationType().getSimpleName();
    Runnable attempt = delivery(provider, orderId, path);
    attempt.run();
    switch (container) {
      case "Retry" -> repeat(attempt, setting(annotations[0], "maxRetries"));
      case "Retryable" -> repeat(attempt, setting(annotations[0], "maxAttempts") - 1);
      case "KafkaListener" -> delivery(provider, orderId, path).run();
      default -> {}
    }
    return provider.keys();
  }

  /** One more attempt shows as much as many would. */
  private static void repeat(Runnable attempt, int retries) {
    if (retries > 0) {
      attempt.run();
    }
  }

  private static int setting(Annotation annotation, String name)
      throws ReflectiveOperationException {
    return (Integer) annotation.annotationType().getMethod(name).invoke(annotation);
  }

  /** A call of the entry method on new objects, as another process would make it. */
  private Runnable delivery(FailingProvider provider, String orderId, int path)
      throws ReflectiveOperationException {
    Object instance = shop.getConstructor().newInstance();
    set(instance, "http", provider);
    set(instance, "executor", (Executor) Runnable::run);
    Object order = pay.getParameterTypes()[0].getConstructor().newInstance();
    Object memo = pay.getParameterTypes()[1].getConstructor().newInstance();
    boolean[] choices = new boolean[recipe.choices()];
    for (int i = 0; i < choices.length; i++) {
      choices[i] = (path >> i & 1) == 1;
    }
    set(order, "id", orderId);
    set(order, "cents", orderId.length());
    set(order, "choices", choices);
    return () ->
        assertThatThrownBy(() -> pay.invoke(instance, order, memo), "%s", recipe)
            .hasRootCauseMessage(FailingProvider.LOST);
  }

  private static void set(Object object, String field, Object value)
      throws ReflectiveOperationException {
    object.getClass().getField(field).set(object, value);
  }
}
