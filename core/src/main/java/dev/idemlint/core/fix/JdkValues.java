package dev.idemlint.core.fix;

import java.lang.reflect.Method;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The JDK's classes that keys are made with. Their signatures are read from the running JDK. */
final class JdkValues {
  private static final List<Class<?>> CLASSES =
      List.of(
          String.class,
          long.class,
          int.class,
          Long.class,
          Integer.class,
          Math.class,
          System.class,
          UUID.class,
          Instant.class,
          LocalDateTime.class,
          OffsetDateTime.class,
          ZonedDateTime.class,
          Clock.class,
          Date.class,
          Random.class,
          SecureRandom.class,
          ThreadLocalRandom.class,
          AtomicLong.class,
          AtomicInteger.class);

  private JdkValues() {}

  static boolean hasName(String simpleName) {
    return CLASSES.stream().anyMatch(type -> type.getSimpleName().equals(simpleName));
  }

  /** The class that a type, as a file writes it, stands for. */
  static @Nullable Class<?> named(String written, Imports imports) {
    for (Class<?> type : CLASSES) {
      if (type.getName().equals(written)
          || (type.getSimpleName().equals(written) && imports.sees(type.getName()))) {
        return type;
      }
    }
    return null;
  }

  /** What a call returns, if that is one of these classes and no overload declares an exception. */
  static @Nullable Class<?> result(Class<?> owner, String name, int arguments) {
    Set<Class<?>> results = new HashSet<>();
    for (Method method : owner.getMethods()) {
      if (method.getName().equals(name)
          && !method.isBridge()
          && (method.isVarArgs() || method.getParameterCount() == arguments)) {
        results.add(method.getExceptionTypes().length == 0 ? method.getReturnType() : void.class);
      }
    }
    return results.size() == 1 && CLASSES.containsAll(results) ? results.iterator().next() : null;
  }
}
