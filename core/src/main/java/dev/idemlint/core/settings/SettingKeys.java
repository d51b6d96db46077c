package dev.idemlint.core.settings;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Configured;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.ir.Annotation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys of one {@code [[setting]]} entry for one retry, client or bean, in one environment. */
final class SettingKeys {
  /**
   * What a prefix is filled with. A prefix that needs an empty part does not count.
   *
   * @param annotation whose attributes are the keys of an entry that has no prefix
   * @param onMethod whether the annotation stands on the method, and not on its class
   */
  record Subject(
      String name, String type, String method, @Nullable Annotation annotation, boolean onMethod) {}

  private static final int LONGEST_INHERITANCE = 8;

  private final Entry entry;
  private final Subject subject;
  private final Environment environment;
  private final List<String> prefixes = new ArrayList<>();

  SettingKeys(Entry entry, Subject subject, Environment environment) {
    this.entry = entry;
    this.subject = subject;
    this.environment = environment;
    for (String prefix : entry.texts(Attribute.PREFIX)) {
      if (applies(prefix)) {
        addWithBases(
            prefix
                .replace("<name>", subject.name)
                .replace("<class>", subject.type)
                .replace("<method>", subject.method));
      }
    }
  }

  static List<Entry> entries(Catalogue catalogue, Configured what) {
    return catalogue.entries(Kind.SETTING).stream()
        .filter(entry -> entry.text(Attribute.SETS).equals(what.name()))
        .toList();
  }

  static List<String> names(Catalogue catalogue, Configured what) {
    return entries(catalogue, what).stream()
        .flatMap(entry -> entry.texts(Attribute.NAMES).stream())
        .toList();
  }

  private boolean applies(String prefix) {
    boolean ofMethod = prefix.contains("<method>");
    boolean ofClass = prefix.contains("<class>");
    return !(prefix.contains("<name>") && subject.name.isEmpty())
        && !(ofMethod && subject.method.isEmpty())
        && !(ofClass && entry.flag(Attribute.AT_LEVEL) && ofMethod != subject.onMethod);
  }

  private void addWithBases(String first) {
    List<String> inherits = entry.texts(Attribute.INHERITS);
    String prefix = first;
    for (int step = 0; step < LONGEST_INHERITANCE; step++) {
      prefixes.add(prefix);
      String base = inherits.size() < 2 ? null : environment.value(prefix + inherits.get(0));
      if (base == null) {
        return;
      }
      prefix = inherits.get(1).replace("<name>", base);
    }
  }

  /** The full keys that are looked up for the entry's settings of that kind. */
  List<String> keys(Attribute kind) {
    List<String> keys = new ArrayList<>();
    for (String prefix : prefixes) {
      entry.texts(kind).forEach(setting -> keys.add(prefix + nameOf(setting)));
    }
    return keys;
  }

  /** The first of the entry's settings of that kind that is set, with any placeholders in it. */
  @Nullable String written(Attribute kind) {
    for (String setting : entry.texts(kind)) {
      String value = written(nameOf(setting));
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  @Nullable String value(Attribute kind) {
    String written = written(kind);
    return written == null ? null : environment.resolve(written);
  }

  /** Whether one of those settings holds: {@code name=value} with that value, a name with any. */
  boolean holds(Attribute kind) {
    // A job that is off only by default is there to be switched on where it is deployed.
    boolean defaults = entry.kind() != Kind.SCHEDULE;
    for (String setting : entry.texts(kind)) {
      String name = nameOf(setting);
      String written = written(name);
      if (written != null
          && (name.equals(setting)
              || setting.equalsIgnoreCase(
                  name + "=" + plain(environment.resolve(written, defaults))))) {
        return true;
      }
    }
    return false;
  }

  /** A value without the braces of an expression that is only a number, as in {@code #{1}}. */
  private static String plain(@Nullable String value) {
    String text = value == null ? "" : value.strip();
    return text.startsWith("#{") && text.endsWith("}")
        ? text.substring(2, text.length() - 1).strip()
        : text;
  }

  private @Nullable String written(String name) {
    if (!entry.has(Attribute.PREFIX) && subject.annotation != null) {
      List<Object> values = subject.annotation.values(name);
      String given = values.isEmpty() ? null : values.get(0).toString();
      // Quarkus also takes a placeholder with no dollar sign.
      return given != null && given.startsWith("{") ? "$" + given : given;
    }
    for (String prefix : prefixes) {
      String value = environment.written(prefix + name);
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  private static String nameOf(String setting) {
    return setting.substring(0, (setting + "=").indexOf('='));
  }
}
