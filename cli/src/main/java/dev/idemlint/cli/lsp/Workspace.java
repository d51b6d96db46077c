package dev.idemlint.cli.lsp;

import dev.idemlint.core.config.Configuration;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The editor's folders and open files, sorted into the programs that are analysed. */
final class Workspace {
  private final Set<Path> folders = new TreeSet<>();
  private final Map<Path, OpenDocument> documents = new HashMap<>();
  private final Map<List<Path>, Project> projectsByRoots = new LinkedHashMap<>();
  private boolean rootsChanged;

  void changeFolders(List<Path> added, List<Path> removed) {
    removed.forEach(folders::remove);
    folders.addAll(added);
    rootsChanged = true;
  }

  void open(Path file, OpenDocument document) {
    documents.put(file, document);
    openedOrClosed(file);
  }

  /** A version that comes after a newer one is dropped. */
  void edit(Path file, int version, String text) {
    document(file)
        .filter(document -> version >= document.version())
        .ifPresent(document -> document.edit(version, text));
  }

  void close(Path file) {
    documents.remove(file);
    openedOrClosed(file);
  }

  /** A file or folder was written, created or deleted. */
  void changedOnDisk(Path path) {
    rootsChanged |= path.endsWith(Configuration.FILE_NAME) || isLoose(path);
    for (Project project : projects()) {
      project.changedOnDisk(path);
    }
  }

  void forgetResults() {
    projects().forEach(Project::close);
    projectsByRoots.clear();
    rootsChanged = true;
  }

  void analyze() {
    if (rootsChanged) {
      List<List<Path>> groups = rootGroups();
      projects().stream().filter(old -> !groups.contains(old.roots())).forEach(Project::close);
      projectsByRoots.keySet().retainAll(groups);
      groups.forEach(roots -> projectsByRoots.computeIfAbsent(roots, Project::new));
      rootsChanged = false;
    }
    Map<Path, String> unsaved = new HashMap<>();
    documents.forEach(
        (file, document) -> document.lastGoodText().ifPresent(text -> unsaved.put(file, text)));
    for (Project project : projects()) {
      project.analyze(unsaved);
    }
  }

  Collection<Project> projects() {
    return projectsByRoots.values();
  }

  Map<Path, OpenDocument> documents() {
    return documents;
  }

  Optional<OpenDocument> document(Path file) {
    return Optional.ofNullable(documents.get(file));
  }

  /** Editors escape a path in different ways, and some know an open file only by their own. */
  String uri(Path file) {
    return document(file).map(OpenDocument::uri).orElseGet(() -> file.toUri().toString());
  }

  /** Whether a project speaks for a file. Where folders nest, the innermost one's project does. */
  boolean belongsTo(Path file, Project project) {
    return folders.stream()
        .filter(file::startsWith)
        .reduce((outer, inner) -> inner)
        .map(folder -> project.roots().contains(folder))
        .orElse(true);
  }

  private void openedOrClosed(Path file) {
    rootsChanged |= isLoose(file);
    for (Project project : projects()) {
      project.opened(file);
    }
  }

  /** Folders under one configuration are one program, as on a command line that names them all. */
  private List<List<Path>> rootGroups() {
    Map<Optional<Path>, List<Path>> byConfiguration = new LinkedHashMap<>();
    for (Path folder : folders) {
      byConfiguration
          .computeIfAbsent(
              Optional.ofNullable(Configuration.locate(folder)), key -> new ArrayList<>())
          .add(folder);
    }
    List<List<Path>> groups = new ArrayList<>(byConfiguration.values());
    documents.forEach(
        (file, document) -> {
          if (document.isSource() && isLoose(file) && Files.exists(file)) {
            groups.add(List.of(file));
          }
        });
    return groups;
  }

  /** Whether a file lies in no workspace folder, so that it is checked alone while it is open. */
  private boolean isLoose(Path file) {
    return folders.stream().noneMatch(file::startsWith);
  }
}
