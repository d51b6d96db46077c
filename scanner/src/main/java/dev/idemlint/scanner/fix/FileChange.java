package dev.idemlint.scanner.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.idemlint.core.fix.TextEdit;
import dev.idemlint.scanner.AtomicFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** One file's bytes before and after its fixes. Bytes outside the edits are never decoded anew. */
final class FileChange {
  private static final String CHANGED = "it changed after it was read; run the command again";
  private static final Pattern AFTER_LINE_FEED = Pattern.compile("(?<=\n)");
  private static final int CONTEXT_LINES = 3;

  private final Path file;
  private final byte[] before;
  private final byte[] after;

  private FileChange(Path file, byte[] before, byte[] after) {
    this.file = file;
    this.before = before;
    this.after = after;
  }

  /** The change that edits of {@code text} make, if the file still holds that text. */
  static FileChange of(Path file, Charset encoding, String text, List<TextEdit> edits)
      throws IOException {
    byte[] before = Files.readAllBytes(file);
    String onDisk = new String(before, encoding);
    String mark = onDisk.startsWith("\uFEFF") && !text.startsWith("\uFEFF") ? "\uFEFF" : "";
    if (!onDisk.equals(mark + text)) {
      throw new IOException(CHANGED);
    }
    ByteArrayOutputStream after = new ByteArrayOutputStream();
    int copied = 0;
    for (TextEdit edit : TextEdit.inOrder(edits)) {
      after.write(
          before, copied, byteOffset(before, encoding, mark.length() + edit.start()) - copied);
      after.writeBytes(edit.replacement().getBytes(encoding));
      copied = byteOffset(before, encoding, mark.length() + edit.end());
    }
    after.write(before, copied, before.length - copied);
    if (edits.stream().anyMatch(edit -> edit.replacement().contains("\uFFFD"))
        || !after.toString(encoding).equals(mark + TextEdit.apply(edits, text))) {
      throw new IOException(
          "the code to move cannot be written back as " + encoding + "; make the change by hand");
    }
    return new FileChange(file, before, after.toByteArray());
  }

  FileChange write() throws IOException {
    if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    if (!Arrays.equals(Files.readAllBytes(file), before)) {
      throw new IOException(CHANGED);
    }
    AtomicFile.write(file, after);
    return this;
  }

  /** ISO 8859-1 carries each byte through as one character, whatever the file's encoding. */
  byte[] diff(String shownPath) {
    // A tab ends the name, so that patch does not stop at a space in it.
    String name =
        new String(shownPath.getBytes(UTF_8), ISO_8859_1) + (shownPath.contains(" ") ? "\t" : "");
    List<String> original = lines(before);
    List<String> diff =
        UnifiedDiffUtils.generateUnifiedDiff(
            "a/" + name,
            "b/" + name,
            original,
            DiffUtils.diff(original, lines(after)),
            CONTEXT_LINES);
    return (String.join("\n", diff) + "\n").getBytes(ISO_8859_1);
  }

  private static List<String> lines(byte[] content) {
    return AFTER_LINE_FEED
        .splitAsStream(new String(content, ISO_8859_1))
        .map(
            line ->
                line.endsWith("\n")
                    ? line.substring(0, line.length() - 1)
                    : line + "\n\\ No newline at end of file")
        .toList();
  }

  private static int byteOffset(byte[] content, Charset encoding, int characters) {
    ByteBuffer bytes = ByteBuffer.wrap(content);
    encoding
        .newDecoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .onUnmappableCharacter(CodingErrorAction.REPLACE)
        .decode(bytes, CharBuffer.allocate(characters), true);
    return bytes.position();
  }
}
