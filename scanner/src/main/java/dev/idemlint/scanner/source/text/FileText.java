package dev.idemlint.scanner.source.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.config.FileFailure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A file's text, or why there is none. Text from disk is dropped after a first look, and read again
 * only if something leads into the file.
 */
public final class FileText {
  public static final int MAX_MEGABYTES = 32;

  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final byte[] UTF_8_MARK = BYTE_ORDER_MARK.getBytes(UTF_8);

  private final String path;
  private final @Nullable Path file;
  private final Charset encoding;
  private final FileDigest digest;
  private @Nullable String text;
  private @Nullable String failure;
  private boolean unread;

  private FileText(String path, @Nullable Path file, Charset encoding, String given) {
    this.path = path;
    this.file = file;
    this.encoding = encoding;
    text = file == null ? withoutByteOrderMark(given) : null;
    byte[] raw = file == null ? given.getBytes(UTF_8) : read(file);
    FileDigest decoded =
        digestOf(encoding.equals(UTF_8) ? raw : new String(raw, encoding).getBytes(UTF_8));
    // In the wrong encoding no word is seen. The ASCII in it tells whether the file matters.
    int implied = path.endsWith(".kt") ? 1 : 0;
    FileDigest ascii = decoded.typeNames().size() == implied ? digestOf(asciiIn(raw)) : decoded;
    boolean garbled = ascii.typeNames().size() > decoded.typeNames().size();
    if (garbled) {
      failure = "is not " + encoding + " text; name its encoding, or save it as UTF-8";
    }
    digest = garbled ? ascii : decoded;
  }

  public static FileText onDisk(Path file, Charset encoding) {
    return new FileText(file.toString(), file, encoding, "");
  }

  public static FileText inMemory(String path, String text) {
    return new FileText(path, null, UTF_8, text);
  }

  public String path() {
    return path;
  }

  public FileDigest digest() {
    return digest;
  }

  public String text() {
    if (text == null) {
      text = file == null || unread ? "" : withoutByteOrderMark(new String(read(file), encoding));
    }
    return text;
  }

  /** The cause and the way on, if the file is not text that can be parsed. */
  public @Nullable String failure() {
    return failure;
  }

  /** Whether nothing is known of what the file holds. */
  public boolean isUnread() {
    return unread;
  }

  private byte[] read(Path from) {
    try (FileChannel channel = FileChannel.open(from)) {
      long size = channel.size();
      if (size > MAX_MEGABYTES << 20) {
        return refuse("it is larger than the limit of " + MAX_MEGABYTES + " MB");
      }
      ByteBuffer buffer = ByteBuffer.allocate((int) size);
      while (buffer.hasRemaining()) {
        if (channel.read(buffer) < 0) {
          return refuse("it changed while it was read");
        }
      }
      return buffer.array();
    } catch (IOException e) {
      return refuse(FileFailure.cause(e));
    }
  }

  private byte[] refuse(String cause) {
    unread = true;
    failure = "cannot be read: " + cause + "; correct that, or exclude the file";
    return new byte[0];
  }

  private FileDigest digestOf(byte[] utf8) {
    if (path.endsWith(".kt")) {
      String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
      return KotlinSkimmer.digest(withoutByteOrderMark(new String(utf8, UTF_8)), name);
    }
    byte[] bytes =
        UnicodeEscapes.mayBeIn(new String(utf8, ISO_8859_1))
            ? UnicodeEscapes.translate(new String(utf8, UTF_8)).getBytes(UTF_8)
            : utf8;
    int mark = UTF_8_MARK.length;
    boolean marked = bytes.length >= mark && Arrays.equals(bytes, 0, mark, UTF_8_MARK, 0, mark);
    return FileDigest.of(bytes, marked ? mark : 0, bytes.length);
  }

  private static byte[] asciiIn(byte[] raw) {
    return new String(raw, US_ASCII).replace("\0", "").replace("\uFFFD", "").getBytes(UTF_8);
  }

  private static String withoutByteOrderMark(String text) {
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }
}
