package dev.idemlint.core.settings;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassLiteral;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out what a module's profiles, taken together, say of one retry. */
final class ConfiguredRetry {
  private final Entry retry;
  private final List<Entry> settings;
  private final SettingKeys.Subject subject;

  ConfiguredRetry(Entry retry, List<Entry> settings, SettingKeys.Subject subject) {
    this.retry = retry;
    this.settings = settings;
    this.subject = subject;
  }

  RetrySettings in(ModuleSettings module) {
    List<RetrySettings> running = new ArrayList<>();
    for (Environment environment : module.environments()) {
      RetrySettings one = in(environment, module);
      if (!Boolean.FALSE.equals(one.on())) {
        running.add(one);
      }
    }
    if (running.isEmpty()) {
      return new RetrySettings(false, null, null);
    }
    Boolean on = running.stream().anyMatch(one -> one.on() != null) ? true : null;
    return new RetrySettings(on, retriedByAny(running), abortedByAll(running));
  }

  private RetrySettings in(Environment environment, ModuleSettings module) {
    boolean off = false;
    boolean on = false;
    List<String> retryOn = null;
    List<String> abortOn = null;
    for (Entry setting : settings) {
      SettingKeys keys = new SettingKeys(setting, subject, environment);
      for (Attribute kind : List.of(Attribute.OFF, Attribute.RETRY_ON, Attribute.ABORT_ON)) {
        keys.keys(kind).forEach(module::need);
      }
      // The first entry that counts the attempts decides, as the stronger source does.
      off |= keys.holds(Attribute.OFF) && !(on && setting.has(Attribute.ON));
      on |= keys.holds(Attribute.ON);
      if (keys.holds(Attribute.RETRY_ON_RESULT)) {
        // A predicate's class stands in the list for what it accepts.
        retryOn = new ArrayList<>(Environment.items(keys.value(Attribute.RETRY_ON_RESULT)));
        if (!retryOn.isEmpty()) {
          retryOn.addAll(Environment.items(keys.value(Attribute.RETRY_ON)));
        }
      } else if (retryOn == null && keys.holds(Attribute.RETRY_ON)) {
        retryOn = Environment.items(keys.value(Attribute.RETRY_ON));
      }
      if (abortOn == null && keys.holds(Attribute.ABORT_ON)) {
        abortOn = Environment.items(keys.value(Attribute.ABORT_ON));
      }
    }
    return new RetrySettings((off || on) ? !off : null, retryOn, abortOn);
  }

  private @Nullable List<String> retriedByAny(List<RetrySettings> running) {
    if (running.stream().allMatch(one -> one.retryOn() == null)) {
      return null;
    }
    Set<String> all = new LinkedHashSet<>();
    for (RetrySettings one : running) {
      List<String> listed = Objects.requireNonNullElse(one.retryOn(), inCode(Attribute.RETRY_ON));
      if (listed.isEmpty()) {
        return listed;
      }
      all.addAll(listed);
    }
    return List.copyOf(all);
  }

  private @Nullable List<String> abortedByAll(List<RetrySettings> running) {
    if (running.stream().allMatch(one -> one.abortOn() == null)) {
      return null;
    }
    List<String> inCode = inCode(Attribute.ABORT_ON);
    List<String> common =
        new ArrayList<>(Objects.requireNonNullElse(running.get(0).abortOn(), inCode));
    running.forEach(one -> common.retainAll(Objects.requireNonNullElse(one.abortOn(), inCode)));
    return common;
  }

  /** The annotation's own list, which counts in a profile that sets none. */
  private List<String> inCode(Attribute kind) {
    Annotation annotation = subject.annotation();
    if (annotation == null) {
      return List.of();
    }
    return retry.texts(kind).stream()
        .flatMap(name -> annotation.values(name).stream())
        .filter(ClassLiteral.class::isInstance)
        .map(value -> ((ClassLiteral) value).type())
        .toList();
  }
}
