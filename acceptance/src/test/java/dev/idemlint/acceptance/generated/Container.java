package dev.idemlint.acceptance.generated;

import static org.assertj.core.api.Assertions.catchThrowable;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;

/** One process: it wires a generated program, and obeys its annotations as the frameworks do. */
final class Container {
  private final Database database;
  private final Object shop;

  Container(Object shop, FailingProvider provider, Database database)
      throws ReflectiveOperationException {
    this.database = database;
    this.shop = shop;
    for (Field field : shop.getClass().getFields()) {
      Object own = field.get(shop);
      field.set(
          shop,
          switch (field.getName()) {
            case "http" -> provider;
            case "executor" -> (Executor) Runnable::run;
            case "jdbc" -> proxy(field, (proxy, method, arguments) -> statement(method, arguments));
            case "transactions" ->
                proxy(field, (proxy, method, arguments) -> template(method, arguments[0]));
            default ->
                proxy(
                    field,
                    (proxy, method, arguments) ->
                        call(
                            own,
                            own.getClass().getMethod(method.getName(), method.getParameterTypes()),
                            arguments));
          });
    }
  }

  /** Calls the entry method, which ends in a failure, and gives that failure. */
  Throwable run(Method entry, Object... arguments) {
    return catchThrowable(() -> call(shop, entry, arguments));
  }

  /** One more attempt shows as much as many would. */
  private Object call(Object bean, Method method, Object[] arguments) throws Exception {
    Callable<?> body = () -> invoke(bean, method, arguments);
    Annotation microProfile = annotation(method, "Retry");
    if (microProfile != null && (int) setting(microProfile, "maxRetries") > 0) {
      return transact(method, () -> twice(body));
    }
    Annotation spring = annotation(method, "Retryable");
    if (spring != null && (int) setting(spring, "maxAttempts") > 1) {
      return twice(() -> transact(method, body));
    }
    return transact(method, body);
  }

  private static Object twice(Callable<?> attempt) throws Exception {
    try {
      return attempt.call();
    } catch (RuntimeException e) {
      return attempt.call();
    }
  }

  private Object transact(Method method, Callable<?> work) throws Exception {
    Annotation transactional = annotation(method, "Transactional");
    if (transactional == null) {
      return work.call();
    }
    if (transactional.annotationType().getName().startsWith("jakarta")) {
      return database.transact(true, true, work);
    }
    boolean joins = setting(transactional, "propagation").toString().equals("REQUIRED");
    boolean rollsBack = ((Object[]) setting(transactional, "noRollbackFor")).length == 0;
    return database.transact(joins, rollsBack, work);
  }

  private Object statement(Method method, Object[] arguments) {
    String sql = (String) arguments[0];
    return method.getName().equals("update")
        ? database.update(sql, (Object[]) arguments[1])
        : database.query(sql);
  }

  private Object template(Method method, Object callback) throws Exception {
    Method body =
        Arrays.stream(method.getParameterTypes()[0].getMethods())
            .filter(each -> !each.isDefault())
            .findAny()
            .orElseThrow();
    return database.transact(true, true, () -> invoke(callback, body, new Object[] {null}));
  }

  private static Object invoke(Object target, Method method, Object[] arguments) throws Exception {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }

  private static Object proxy(Field field, InvocationHandler handler) {
    Class<?> type = field.getType();
    return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler);
  }

  /** By its simple name, since the frameworks' classes are not on the tests' own class path. */
  static Annotation annotation(AnnotatedElement element, String name) {
    return Arrays.stream(element.getAnnotations())
        .filter(each -> each.annotationType().getSimpleName().equals(name))
        .findAny()
        .orElse(null);
  }

  private static Object setting(Annotation annotation, String name)
      throws ReflectiveOperationException {
    return annotation.annotationType().getMethod(name).invoke(annotation);
  }
}
