package dev.idemlint.core.settings;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Configured;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds and reads the configuration files in one module's main resources. */
final class SettingsFiles {
  /**
   * A file that could not be read.
   *
   * @param text in the spelling of keys, or null if not even that is known
   */
  record Failure(File file, String cause, @Nullable String text) {}

  private record Found(File file, String profile) {}

  private record Stamp(long modified, long length) {
    static Stamp of(File file) {
      return new Stamp(file.lastModified(), file.length());
    }
  }

  /** The weakest first. */
  private static final List<String> EXTENSIONS = List.of(".yaml", ".yml", ".properties");

  private static final int LARGEST = 1 << 20;

  private final Catalogue catalogue;
  private final File resources;
  private final List<Found> found;
  private final Map<File, Stamp> stamps = new HashMap<>();
  private final List<SettingsDocument> documents = new ArrayList<>();
  private final List<Failure> failures = new ArrayList<>();

  /** The files that a class names are weaker than the application's own. */
  SettingsFiles(Catalogue catalogue, File resources, List<String> named) {
    this.catalogue = catalogue;
    this.resources = resources;
    this.found = find();
    named.forEach(location -> addImport(location, List.of()));
    for (Found one : found) {
      add(one.file, one.profile.isEmpty() ? List.of() : List.of(one.profile));
    }
  }

  /** The weakest first. */
  List<SettingsDocument> documents() {
    return documents;
  }

  List<Failure> failures() {
    return failures;
  }

  boolean isStale() {
    return !found.equals(find())
        || stamps.entrySet().stream().anyMatch(it -> !Stamp.of(it.getKey()).equals(it.getValue()));
  }

  /** A profile's own file, such as {@code application-prod.yml}, wins over all general ones. */
  private List<Found> find() {
    List<Found> general = new ArrayList<>();
    List<Found> ofProfiles = new ArrayList<>();
    for (String name : SettingKeys.names(catalogue, Configured.FILES)) {
      File stem = new File(resources, name);
      File[] files = Objects.requireNonNullElse(stem.getParentFile().listFiles(), new File[0]);
      Arrays.sort(files);
      for (String extension : EXTENSIONS) {
        for (File file : files) {
          String own = file.getName();
          if (own.equals(stem.getName() + extension)) {
            general.add(new Found(file, ""));
          } else if (own.startsWith(stem.getName() + "-") && own.endsWith(extension)) {
            int end = own.length() - extension.length();
            ofProfiles.add(new Found(file, own.substring(stem.getName().length() + 1, end)));
          }
        }
      }
    }
    general.addAll(ofProfiles);
    return general;
  }

  private void add(File file, List<String> conditions) {
    if (stamps.putIfAbsent(file, Stamp.of(file)) != null || !file.isFile()) {
      return;
    }
    for (Map<String, String> values : read(file)) {
      for (SettingsDocument document : divide(values, conditions)) {
        documents.add(document);
        addImports(document);
      }
    }
  }

  private List<Map<String, String>> read(File file) {
    String text = null;
    try {
      if (file.length() > LARGEST) {
        throw new UnreadableSettingsException("it is larger than 1 MB");
      }
      String saved = new String(Files.readAllBytes(file.toPath()), StandardCharsets.UTF_8);
      if (saved.indexOf(0) >= 0) {
        throw new UnreadableSettingsException("it is not saved as UTF-8");
      }
      text = saved.startsWith("\uFEFF") ? saved.substring(1) : saved;
      return file.getName().endsWith(".properties")
          ? PropertiesText.read(text)
          : YamlText.read(text);
    } catch (IOException e) {
      failures.add(new Failure(file, "it cannot be opened", null));
    } catch (UnreadableSettingsException e) {
      String cause = String.valueOf(e.getMessage());
      failures.add(new Failure(file, cause, text == null ? null : SettingsDocument.key(text)));
    }
    return List.of();
  }

  /** Takes out the keys that MicroProfile limits to a profile, such as {@code %prod.url}. */
  private List<SettingsDocument> divide(Map<String, String> written, List<String> ofFile) {
    Map<String, Map<String, String>> byProfile = new LinkedHashMap<>();
    Map<String, String> general = new HashMap<>();
    byProfile.put("", general);
    written.forEach(
        (key, value) -> {
          int dot = key.startsWith("%") ? key.indexOf('.') : -1;
          byProfile
              .computeIfAbsent(dot < 0 ? "" : key.substring(1, dot), unused -> new HashMap<>())
              .put(SettingsDocument.key(key.substring(dot + 1)), value);
        });
    List<SettingsDocument> parts = new ArrayList<>();
    byProfile.forEach(
        (profile, values) -> {
          List<String> conditions = new ArrayList<>(ofFile);
          conditions.add(profile);
          for (String key : SettingKeys.names(catalogue, Configured.ONLY_IN_PROFILE)) {
            conditions.add(general.getOrDefault(SettingsDocument.key(key), ""));
          }
          conditions.removeIf(String::isEmpty);
          parts.add(new SettingsDocument(conditions, values));
        });
    return parts;
  }

  private void addImports(SettingsDocument document) {
    for (String key : SettingKeys.names(catalogue, Configured.IMPORT)) {
      for (String location : Environment.items(document.values().get(SettingsDocument.key(key)))) {
        addImport(location, document.conditions());
      }
    }
  }

  /** Only the module's own resources are read, wherever else an import points. */
  private void addImport(String location, List<String> conditions) {
    String name = location.replaceFirst("^(optional:)?(classpath:)?/?", "");
    if (!name.contains(":")
        && !name.contains("..")
        && EXTENSIONS.stream().anyMatch(name::endsWith)) {
      add(new File(resources, name), conditions);
    }
  }
}
