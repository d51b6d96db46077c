package dev.idemlint.classfile.store;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * The application's own modules among the jars in a war or Spring Boot jar. A jar is one of them if
 * its first class shares the first two parts of its package with a class of the application.
 */
final class InnerJars {
  /** Such a jar can only be read from start to end, so its classes are kept in memory. */
  private static final int MAX_UNPACKED_BYTES = 256 << 20;

  private static final Pattern APPLICATION_CLASS =
      Pattern.compile("(?:BOOT|WEB)-INF/classes/([^/]+/(?:[^/]+/)?).*\\.class");

  private final Set<String> packages = new HashSet<>();
  private final Map<String, byte[]> classes = new TreeMap<>();
  private long unpacked;

  InnerJars(List<String> outerNames) {
    for (String name : outerNames) {
      Matcher application = APPLICATION_CLASS.matcher(name);
      if (application.matches()) {
        packages.add(application.group(1));
      }
    }
  }

  /** Whether there is an application to tell its own jars by. */
  boolean knowsApplication() {
    return !packages.isEmpty();
  }

  /** The class files, each as {@code lib/a.jar!/shop/A.class}. */
  Map<String, byte[]> classes() {
    return classes;
  }

  void add(String jarName, InputStream content) throws IOException {
    try (ZipInputStream zip = new ZipInputStream(content)) {
      boolean own = false;
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        String name = entry.getName();
        boolean wanted = Storage.isClass(name);
        own = own || (wanted && packages.stream().anyMatch(name::startsWith));
        if (wanted && !own) {
          return;
        }
        // Skipping an entry unpacks it too.
        byte[] bytes = wanted ? zip.readNBytes(Storage.MAX_CLASS_BYTES + 1) : new byte[0];
        unpacked += bytes.length + (wanted ? 0 : zip.skip(MAX_UNPACKED_BYTES + 1L));
        if (bytes.length > Storage.MAX_CLASS_BYTES || unpacked > MAX_UNPACKED_BYTES) {
          throw new IOException(
              "the jars inside it unpack to more than the limit of 256 MB, or of 16 MB for a class");
        }
        if (wanted) {
          classes.put(jarName + "!/" + name, bytes);
        }
      }
    }
  }
}
