package dev.idemlint.core.settings;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Configured;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.settings.SettingKeys.Subject;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Answers from the configuration files in the main resources of a class's module, which are read on
 * the first question. One serves one analysis, on any number of threads.
 */
public final class Settings {
  private record Sources(File resources, List<String> named) {}

  private final Catalogue catalogue;
  private final Map<String, Optional<File>> resourcesByPath = new ConcurrentHashMap<>();
  private final Map<Sources, ModuleSettings> modules = new ConcurrentHashMap<>();

  public Settings(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  /** The text with its placeholders replaced as in production, or null if one has no value. */
  public @Nullable String resolve(ClassDef user, String text) {
    return text.contains("${") ? inProduction(user, it -> it.resolve(text)) : text;
  }

  /** A key's value in production, however the key is spelt. */
  public @Nullable String value(ClassDef user, String key) {
    return inProduction(user, it -> it.value(key));
  }

  /** What configuration says of the retry that an annotation declares for the method. */
  public RetrySettings retry(Entry retry, Annotation annotation, MethodDef method) {
    List<Entry> settings = settingsOf(retry);
    if (settings.isEmpty()) {
      return RetrySettings.SILENT;
    }
    ClassDef owner = method.owner();
    String name = nameIn(annotation, settings.get(0), owner);
    boolean onMethod = !owner.annotations().contains(annotation);
    return retry(
        retry, new Subject(name, owner.name(), method.name(), annotation, onMethod), owner);
  }

  /** What configuration says of the retry that code takes from a registry by its name. */
  public RetrySettings namedRetry(Entry retry, String name, ClassDef user) {
    return retry(retry, new Subject(name, user.name(), "", null, false), user);
  }

  private RetrySettings retry(Entry retry, Subject subject, ClassDef user) {
    ConfiguredRetry configured = new ConfiguredRetry(retry, settingsOf(retry), subject);
    return configured.in(moduleOf(user));
  }

  private List<Entry> settingsOf(Entry retry) {
    return SettingKeys.entries(catalogue, Configured.RETRY).stream()
        .filter(entry -> entry.text(Attribute.LIBRARY).equals(retry.text(Attribute.LIBRARY)))
        .toList();
  }

  /**
   * Whether every profile keeps the job or the listener that an annotation declares from repeating.
   *
   * @param declared all the annotations round the method, the nearest first
   */
  public boolean switchOff(
      Entry trigger, Annotation annotation, List<Annotation> declared, ClassDef user) {
    Map<Entry, Subject> settings = new HashMap<>();
    if (trigger.has(Attribute.OFF)) {
      settings.put(trigger, new Subject("", user.name(), "", annotation, false));
    }
    for (Entry entry : SettingKeys.entries(catalogue, Configured.TRIGGER)) {
      Subject subject = trigger.kind() == Kind.LISTENER ? subjectOf(entry, declared, user) : null;
      if (subject != null) {
        settings.put(entry, subject);
      }
    }
    return !settings.isEmpty()
        && moduleOf(user).environments().stream()
            .allMatch(
                it ->
                    anyHolds(settings, Attribute.OFF, it) && !anyHolds(settings, Attribute.ON, it));
  }

  private static boolean anyHolds(
      Map<Entry, Subject> settings, Attribute kind, Environment environment) {
    return settings.entrySet().stream()
        .anyMatch(it -> new SettingKeys(it.getKey(), it.getValue(), environment).holds(kind));
  }

  /** Whether some profile makes the declarative client send a POST again by itself. */
  public boolean clientResends(ClassDef client) {
    for (Entry entry : SettingKeys.entries(catalogue, Configured.RESEND)) {
      Subject subject = subjectOf(entry, client.annotations(), client);
      if (subject == null) {
        continue;
      }
      ModuleSettings module = moduleOf(client);
      for (Environment environment : module.environments()) {
        SettingKeys keys = new SettingKeys(entry, subject, environment);
        keys.keys(Attribute.ON).forEach(module::need);
        if (keys.holds(Attribute.ON) && !keys.holds(Attribute.OFF)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The base URL that configuration gives a declarative client. */
  public @Nullable String clientUrl(ClassDef client) {
    for (Entry entry : SettingKeys.entries(catalogue, Configured.URL)) {
      Subject subject = subjectOf(entry, client.annotations(), client);
      String url =
          subject == null
              ? null
              : inProduction(
                  client, it -> new SettingKeys(entry, subject, it).value(Attribute.NAMES));
      if (url != null) {
        return url;
      }
    }
    return null;
  }

  /** Whether some profile binds the function that the method makes to a broker's messages. */
  public boolean isBoundFunction(MethodDef bean) {
    for (Entry entry : SettingKeys.entries(catalogue, Configured.BINDING)) {
      if (!TypePattern.anyMatches(catalogue.types(entry, Attribute.WITH), bean.returnType())) {
        continue;
      }
      String name = beanName(bean, entry);
      for (Environment environment : moduleOf(bean.owner()).environments()) {
        if (binds(entry, name, environment)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Where functions are listed, the list decides; otherwise a binding of the bean's own does. */
  private static boolean binds(Entry entry, String name, Environment environment) {
    List<String> prefixes = entry.texts(Attribute.PREFIX);
    for (String key : entry.texts(Attribute.NAMES)) {
      String listed = environment.value(key);
      if (listed != null) {
        return Environment.items(listed.replace(';', ',').replace('|', ',')).contains(name)
            && prefixes.stream()
                .anyMatch(it -> environment.hasKeyUnder(it.replace("<name>", name)));
      }
    }
    return prefixes.stream()
        .anyMatch(
            it -> it.contains("<name>") && environment.hasKeyUnder(it.replace("<name>", name)));
  }

  /** The files that could not be read. One matters if it may hold a key that was asked for. */
  public List<Problem> problems() {
    return modules.values().stream()
        .flatMap(module -> module.problems().stream())
        .distinct()
        .sorted(Comparator.comparing(Problem::path))
        .toList();
  }

  /** Whether a file that was read, or looked for, has changed since. */
  public boolean isStale() {
    return modules.values().stream().anyMatch(ModuleSettings::isStale);
  }

  private String beanName(MethodDef bean, Entry entry) {
    for (Annotation annotation : bean.annotations()) {
      if (catalogue.hasRole(annotation.type(), Role.BEAN)) {
        String name = nameIn(annotation, entry, bean.owner());
        return name.isEmpty() ? bean.name() : name;
      }
    }
    return bean.name();
  }

  /**
   * A client or a listener as the entry's prefixes name it, or null if the entry is not about it.
   */
  private @Nullable Subject subjectOf(Entry entry, List<Annotation> declared, ClassDef user) {
    List<TypePattern> wanted = catalogue.types(entry, Attribute.ANNOTATIONS);
    for (Annotation annotation : declared) {
      if (TypePattern.anyMatches(wanted, annotation.type())
          && entry.texts(Attribute.EXCEPT).stream()
              .noneMatch(annotation.attributes()::containsKey)) {
        return new Subject(nameIn(annotation, entry, user), user.name(), "", annotation, false);
      }
    }
    return null;
  }

  private String nameIn(Annotation annotation, Entry entry, ClassDef user) {
    for (String attribute : entry.texts(Attribute.NAME)) {
      for (Object value : annotation.values(attribute)) {
        String name = resolve(user, value.toString());
        return name == null ? "" : name;
      }
    }
    return "";
  }

  private @Nullable String inProduction(
      ClassDef user, Function<Environment, @Nullable String> question) {
    return moduleOf(user).inProduction(question);
  }

  /** A class outside any module has no files, though its placeholders may have defaults. */
  private ModuleSettings moduleOf(ClassDef user) {
    File own = new File(user.place().path());
    File resources =
        resourcesByPath.computeIfAbsent(own.getPath(), Settings::resourcesAbove).orElse(own);
    return modules.computeIfAbsent(
        new Sources(resources, filesNamedBy(user)),
        it -> new ModuleSettings(catalogue, it.resources, it.named));
  }

  private List<String> filesNamedBy(ClassDef user) {
    List<String> files = new ArrayList<>();
    for (Annotation annotation : user.annotations()) {
      if (catalogue.aboutType(annotation.type()).stream()
          .anyMatch(entry -> entry.choice(Attribute.SETS, Configured.URL) == Configured.IMPORT)) {
        annotation.values("value").forEach(file -> files.add(file.toString()));
      }
    }
    return files;
  }

  private static Optional<File> resourcesAbove(String path) {
    if (path.contains(".jar!")) {
      return Optional.empty();
    }
    for (File folder = new File(path).getParentFile();
        folder != null;
        folder = folder.getParentFile()) {
      if (new File(folder, "src/main").isDirectory()) {
        return Optional.of(new File(folder, "src/main/resources"));
      }
    }
    return Optional.empty();
  }
}
