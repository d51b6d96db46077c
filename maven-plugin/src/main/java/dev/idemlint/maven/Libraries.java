package dev.idemlint.maven;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.DependencyManagement;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.eclipse.aether.resolution.DependencyResult;

/**
 * The jars that modules depend on, where a company's key helper may be. They are resolved here
 * because Maven's own resolution for a goal fails on a sibling module that was never built.
 */
final class Libraries {
  private final RepositorySystem repositories;
  private final MavenSession session;
  private final Log log;
  private final Set<String> reactor = new HashSet<>();

  Libraries(RepositorySystem repositories, MavenSession session, Log log) {
    this.repositories = repositories;
    this.session = session;
    this.log = log;
    for (MavenProject project : session.getAllProjects()) {
      reactor.add(project.getGroupId() + ":" + project.getArtifactId());
    }
  }

  List<Path> of(List<MavenProject> projects) {
    Set<Path> jars = new LinkedHashSet<>();
    Set<Dependency> seen = new HashSet<>();
    for (MavenProject project : projects) {
      // Modules mostly repeat each other's dependencies, and each is worth resolving only once.
      List<Dependency> dependencies =
          convert(project.getDependencies()).stream()
              .filter(this::isLibrary)
              .filter(seen::add)
              .toList();
      if (!dependencies.isEmpty()) {
        for (ArtifactResult result : resolve(project, dependencies).getArtifactResults()) {
          if (result.isResolved()) {
            jars.add(result.getArtifact().getFile().toPath());
          }
        }
      }
    }
    return List.copyOf(jars);
  }

  /** The jars that an earlier build installed of those modules. */
  List<Path> installed(List<MavenProject> modules) {
    RepositorySystemSession local = session.getRepositorySession();
    return modules.stream()
        .map(module -> RepositoryUtils.toArtifact(module.getArtifact()))
        .filter(artifact -> artifact.getExtension().equals("jar"))
        .map(artifact -> local.getLocalRepositoryManager().getPathForLocalArtifact(artifact))
        .map(local.getLocalRepository().getBasedir().toPath()::resolve)
        .filter(Files::exists)
        .toList();
  }

  private DependencyResult resolve(MavenProject project, List<Dependency> dependencies) {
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
      return repositories.resolveDependencies(session.getRepositorySession(), request);
    } catch (DependencyResolutionException e) {
      log.warn(
          "Calls into some dependencies of "
              + project.getArtifactId()
              + " are not followed: "
              + e.getMessage());
      return e.getResult();
    }
  }

  private boolean isJar(Dependency dependency) {
    return isLibrary(dependency) && dependency.getArtifact().getExtension().equals("jar");
  }

  private boolean isLibrary(Dependency dependency) {
    Artifact artifact = dependency.getArtifact();
    return !dependency.getScope().equals("test")
        && !reactor.contains(artifact.getGroupId() + ":" + artifact.getArtifactId());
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
