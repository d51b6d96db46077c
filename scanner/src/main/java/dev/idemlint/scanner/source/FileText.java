package dev.idemlint.scanner.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.config.FileFailure;
import dev.idemlint.scanner.source.text.Digest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file's text, or why there is none. Text from disk is dropped after a first look, and read again
 * only if something leads into the file.
 */
final class FileText {
  static final int MAX_MEGABYTES = 32;

  private final String path;
  private final @Nullable Path file;
  private final Charset encoding;
  private final Digest digest;
  private @Nullable String text;
  private @Nullable String failure;
  private boolean unread;

  private FileText(String path, @Nullable Path file, Charset encoding, String given) {
    this.path = path;
    this.file = file;
    this.encoding = encoding;
    String first = file == null ? withoutByteOrderMark(given) : read(file);
    text = file == null ? first : null;
    if (first.lastIndexOf(0, 8) >= 0) {
      failure = "it is not " + encoding + " text; set its encoding, or save it as UTF-8";
      first = first.replace("\0", "");
    }
    digest = Digest.of(first);
  }

  static FileText onDisk(Path file, Charset encoding) {
    return new FileText(file.toString(), file, encoding, "");
  }

  static FileText inMemory(String path, String text) {
    return new FileText(path, null, UTF_8, text);
  }

  String path() {
    return path;
  }

  Digest digest() {
    return digest;
  }

  String text() {
    if (text == null) {
      text = file == null || unread ? "" : read(file);
    }
    return text;
  }

  /** The cause and the way on, if the file is not text that can be parsed. */
  @Nullable String failure() {
    return failure;
  }

  /** Whether nothing is known of what the file holds. */
  boolean isUnread() {
    return unread;
  }

  private String read(Path from) {
    try (InputStream in = Files.newInputStream(from)) {
      if (in.available() > MAX_MEGABYTES << 20) {
        return refuse("it is larger than the limit of " + MAX_MEGABYTES + " MB");
      }
      return withoutByteOrderMark(new String(in.readAllBytes(), encoding));
    } catch (IOException e) {
      return refuse(FileFailure.cause(e));
    }
  }

  private String refuse(String cause) {
    unread = true;
    failure = "cannot be read: " + cause + "; correct that, or check a path that leaves it out";
    return "";
  }

  private static String withoutByteOrderMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
