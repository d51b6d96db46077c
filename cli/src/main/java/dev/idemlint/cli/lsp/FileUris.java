package dev.idemlint.cli.lsp;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.WorkspaceFolder;

/** The files that an editor's URIs name. */
final class FileUris {
  private FileUris() {}

  /** Empty for what is no file, such as an unnamed buffer, a diff or a class in a jar. */
  static Optional<Path> path(String uri) {
    if (!uri.startsWith("file:")) {
      return Optional.empty();
    }
    try {
      // Some editors leave letters outside ASCII unescaped, which Path refuses.
      return Optional.of(Path.of(URI.create(URI.create(uri).toASCIIString())).normalize());
    } catch (IllegalArgumentException e) {
      System.err.println(Server.NAME + ": cannot open " + uri + ": " + e.getMessage());
      return Optional.empty();
    }
  }

  static List<Path> paths(List<WorkspaceFolder> folders) {
    return folders.stream().flatMap(folder -> path(folder.getUri()).stream()).toList();
  }
}
