package dev.idemlint.maven;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.DependencyManagement;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/**
 * The jars that modules depend on, where a company's key helper may be. They are resolved here
 * because Maven's own resolution for a goal fails on a sibling module that was never built.
 */
final class Libraries {
  private final RepositorySystem repositories;
  private final MavenSession session;
  private final Set<String> reactor = new HashSet<>();

  Libraries(RepositorySystem repositories, MavenSession session) {
    this.repositories = repositories;
    this.session = session;
    for (MavenProject project : session.getAllProjects()) {
      reactor.add(project.getGroupId() + ":" + project.getArtifactId());
    }
  }

  /** Each module's jars, but for those that an earlier module has. */
  Map<MavenProject, List<File>> of(List<MavenProject> projects) throws MojoExecutionException {
    Map<MavenProject, List<File>> jars = new HashMap<>();
    Set<Dependency> seen = new HashSet<>();
    Set<String> found = new HashSet<>();
    Map<String, Artifact> missing = new TreeMap<>();
    for (MavenProject project : projects) {
      // Modules mostly repeat each other's dependencies, and each is worth resolving only once.
      List<Dependency> dependencies =
          convert(project.getDependencies()).stream()
              .filter(this::isLibrary)
              .filter(seen::add)
              .toList();
      List<File> files = new ArrayList<>();
      for (ArtifactResult result : resolve(project, dependencies)) {
        Artifact wanted = result.getRequest().getArtifact();
        if (result.isResolved()) {
          files.add(result.getArtifact().getFile());
          found.add(name(wanted));
        } else {
          missing.put(name(wanted), wanted);
        }
      }
      jars.put(project, files);
    }
    // A part of a module's dependencies may ask for a version that loses in the real build.
    missing.keySet().removeAll(found);
    if (!missing.isEmpty()) {
      throw unresolved(missing.values().toString());
    }
    return jars;
  }

  /** The jar that an earlier build installed of a module. */
  Optional<File> installed(MavenProject module) {
    RepositorySystemSession local = session.getRepositorySession();
    return Optional.of(RepositoryUtils.toArtifact(module.getArtifact()))
        .filter(artifact -> artifact.getExtension().equals("jar"))
        .map(artifact -> local.getLocalRepositoryManager().getPathForLocalArtifact(artifact))
        .map(path -> new File(local.getLocalRepository().getBasedir(), path));
  }

  private List<ArtifactResult> resolve(MavenProject project, List<Dependency> dependencies)
      throws MojoExecutionException {
    DependencyManagement management = project.getDependencyManagement();
    CollectRequest graph =
        new CollectRequest(
            dependencies,
            management == null ? List.of() : convert(management.getDependencies()),
            project.getRemoteProjectRepositories());
    DependencyRequest request =
        new DependencyRequest(
            graph, (node, parents) -> node.getDependency() != null && isJar(node.getDependency()));
    try {
      return repositories
          .resolveDependencies(session.getRepositorySession(), request)
          .getArtifactResults();
    } catch (DependencyResolutionException e) {
      if (!e.getResult().getCollectExceptions().isEmpty()) {
        throw unresolved(String.valueOf(e.getMessage()));
      }
      return e.getResult().getArtifactResults();
    }
  }

  private static MojoExecutionException unresolved(String dependencies) {
    return new MojoExecutionException(
        "The code was not checked: a key may be made in a dependency, and Maven could not resolve"
            + " these: "
            + dependencies);
  }

  private boolean isJar(Dependency dependency) {
    return isLibrary(dependency) && dependency.getArtifact().getExtension().equals("jar");
  }

  private boolean isLibrary(Dependency dependency) {
    return !dependency.getScope().equals("test")
        && !reactor.contains(name(dependency.getArtifact()));
  }

  private static String name(Artifact artifact) {
    return artifact.getGroupId() + ":" + artifact.getArtifactId();
  }

  private List<Dependency> convert(List<org.apache.maven.model.Dependency> declared) {
    return declared.stream()
        .map(
            dependency ->
                RepositoryUtils.toDependency(
                    dependency, session.getRepositorySession().getArtifactTypeRegistry()))
        .toList();
  }
}
