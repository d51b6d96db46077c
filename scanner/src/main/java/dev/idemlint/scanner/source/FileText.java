package dev.idemlint.scanner.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.config.FileFailure;
import dev.idemlint.scanner.source.text.Digest;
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
final class FileText {
  static final int MAX_MEGABYTES = 32;

  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final byte[] UTF_8_MARK = BYTE_ORDER_MARK.getBytes(UTF_8);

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
    text = file == null ? withoutByteOrderMark(given) : null;
    byte[] bytes = file == null ? given.getBytes(UTF_8) : read(file);
    bytes = encoding.equals(UTF_8) ? bytes : new String(bytes, encoding).getBytes(UTF_8);
    if (startsWithZeros(bytes)) {
      failure = "is not " + encoding + " text; name its encoding, or save it as UTF-8";
      // What is left tells whether the file matters.
      bytes = new String(bytes, UTF_8).replace("\0", "").replace('\uFFFD', ' ').getBytes(UTF_8);
    }
    int mark = UTF_8_MARK.length;
    boolean marked = bytes.length >= mark && Arrays.equals(bytes, 0, mark, UTF_8_MARK, 0, mark);
    digest = Digest.of(bytes, marked ? mark : 0, bytes.length);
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
      text = file == null || unread ? "" : withoutByteOrderMark(new String(read(file), encoding));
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

  /** So does UTF-16, in which no word would be seen. */
  private static boolean startsWithZeros(byte[] bytes) {
    return bytes.length >= 4 && (bytes[0] == 0 || bytes[1] == 0 || bytes[2] == 0 || bytes[3] == 0);
  }

  private static String withoutByteOrderMark(String text) {
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }
}
