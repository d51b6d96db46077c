package dev.idemlint.core.settings;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Configured;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.finding.Problem;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One module's configuration, in each of the ways in which it can run outside trials. */
final class ModuleSettings {
  private static final String NO_PROFILE = "default";

  private final Catalogue catalogue;
  private final SettingsFiles files;
  private final List<Environment> environments = new ArrayList<>();
  private final Set<String> needed = ConcurrentHashMap.newKeySet();
  private final Set<SettingsFiles.Failure> missed = ConcurrentHashMap.newKeySet();

  ModuleSettings(Catalogue catalogue, File resources, List<String> named) {
    this.catalogue = catalogue;
    this.files = new SettingsFiles(catalogue, resources, named);
    Set<Set<String>> choices = new LinkedHashSet<>();
    choices.add(Set.of(NO_PROFILE));
    for (SettingsDocument document : files.documents()) {
      List<String> names =
          ProfileExpression.lastingNames(
              String.join(",", document.conditions()), catalogue.vocabulary());
      names.forEach(name -> choices.add(Set.of(name)));
      choices.add(names.isEmpty() ? Set.of(NO_PROFILE) : Set.copyOf(names));
    }
    choices.forEach(profiles -> environments.add(environment(profiles)));
  }

  private Environment environment(Set<String> chosen) {
    Environment first = new Environment(files.documents(), chosen);
    Set<String> all = new HashSet<>(chosen);
    for (String key : SettingKeys.names(catalogue, Configured.MORE_PROFILES)) {
      for (String profile : chosen) {
        all.addAll(Environment.items(first.value(key.replace("<name>", profile))));
      }
    }
    return all.equals(chosen) ? first : new Environment(files.documents(), all);
  }

  List<Environment> environments() {
    return environments;
  }

  /**
   * The answer of a production profile that has one, or else the one on which all that have one
   * agree.
   */
  @Nullable String inProduction(Function<Environment, @Nullable String> question) {
    Set<String> answers = new HashSet<>();
    for (Environment environment : environments) {
      String answer = question.apply(environment);
      if (answer != null && environment.profiles().stream().anyMatch(this::isProduction)) {
        return answer;
      }
      if (answer != null) {
        answers.add(answer);
      }
    }
    return answers.size() == 1 ? answers.iterator().next() : null;
  }

  private boolean isProduction(String profile) {
    return catalogue.means(Meaning.PRODUCTION_PROFILE, profile.toLowerCase(Locale.ROOT));
  }

  /** Notes that a verdict rests on the key, which an unreadable file may well hold. */
  void need(String key) {
    if (files.failures().isEmpty() || !needed.add(key)) {
      return;
    }
    for (SettingsFiles.Failure failure : files.failures()) {
      String text = failure.text();
      if (text == null
          || List.of(SettingsDocument.key(key).split("\\.")).stream().allMatch(text::contains)) {
        missed.add(failure);
      }
    }
  }

  List<Problem> problems() {
    List<Problem> problems = new ArrayList<>();
    for (SettingsFiles.Failure failure : files.failures()) {
      String message =
          "its settings were not read, because "
              + failure.cause()
              + ". Mend the file, since it can switch a retry on or off";
      problems.add(new Problem(failure.file().getPath(), message, missed.contains(failure)));
    }
    return problems;
  }

  boolean isStale() {
    return files.isStale();
  }
}
