package dev.idemlint.classfile.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.idemlint.core.config.FileFailure;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Types;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A file that is missing from the program. It comes to matter when the engine asks for something
 * that, to judge by its text, it may hold.
 */
public final class UnreadFile {
  private final String path;
  private final String message;
  private final String text;
  private final Predicate<String> declares;
  private final Map<String, Boolean> vendors = new HashMap<>();
  private boolean matters;

  /**
   * Notes a file that does not matter yet.
   *
   * @param declares whether the file may declare the class of a binary name
   */
  public UnreadFile(String path, String message, String text, Predicate<String> declares) {
    this.path = path;
    this.message = message;
    this.text = text;
    this.declares = declares;
  }

  static UnreadFile damaged(String location, byte[] bytes, Damage cause) {
    String dotted = "." + location.replace('/', '.').replace('\\', '.');
    return new UnreadFile(
        location,
        cannotRead(String.valueOf(cause.getMessage())),
        new String(bytes, ISO_8859_1).replace('/', '.'),
        name -> dotted.endsWith("." + name + ".class"));
  }

  /** A file of which nothing is known, so that it always matters. */
  public static UnreadFile unreadable(String location, Exception cause) {
    String reason =
        cause instanceof IOException failure
            ? FileFailure.cause(failure)
            : String.valueOf(cause.getMessage());
    UnreadFile file = new UnreadFile(location, cannotRead(reason), "", name -> false);
    file.matters = true;
    return file;
  }

  static UnreadFile nestedJars(String location) {
    String message = "the jars inside it are not read; name those of your own to check them";
    return new UnreadFile(location, message, "", name -> false);
  }

  private static String cannotRead(String reason) {
    return "cannot be read: " + reason + ". Replace it, or leave it out.";
  }

  public Problem problem() {
    return new Problem(path, message, matters);
  }

  public void askedFor(String className) {
    matters = matters || declares.test(className);
  }

  public void askedForSubtypes(String className) {
    matters = matters || hasWord(Types.simpleName(className));
  }

  public void askedFor(List<Clue> clues) {
    String lower = matters ? "" : text.toLowerCase(Locale.ROOT);
    for (Clue clue : clues) {
      matters =
          matters
              || clue.texts().stream().anyMatch(lower::contains)
              || ((clue.types().isEmpty() || clue.types().stream().anyMatch(this::seesType))
                  && clue.members().stream().anyMatch(this::usesMember));
    }
  }

  private boolean usesMember(String member) {
    String name = ConstantPool.stem(member);
    // Kotlin writes a call of getKey or setKey as `key`.
    boolean accessor = name.length() > 3 && (name.startsWith("get") || name.startsWith("set"));
    return hasWord(name)
        || (accessor && hasWord(Character.toLowerCase(name.charAt(3)) + name.substring(4)));
  }

  private boolean seesType(String type) {
    String packageName = type.substring(0, Math.max(type.lastIndexOf('.'), 0));
    // A file calls Kotlin's top-level functions without naming their class.
    boolean unnamed = type.endsWith(".") || type.endsWith("Kt");
    // Most types of a search belong to a few vendors, none of which a file usually names.
    int second = packageName.indexOf('.', packageName.indexOf('.') + 1);
    String vendor = second < 0 ? packageName : packageName.substring(0, second);
    return vendors.computeIfAbsent(vendor, text::contains)
        && text.contains(packageName)
        && (unnamed || hasWord(Types.simpleName(type)));
  }

  private boolean hasWord(String word) {
    for (int at = text.indexOf(word); at >= 0 && !word.isEmpty(); at = text.indexOf(word, at + 1)) {
      int end = at + word.length();
      if ((at == 0 || !Character.isLetter(text.charAt(at - 1)))
          && (end == text.length() || !Character.isLetter(text.charAt(end)))) {
        return true;
      }
    }
    return false;
  }
}
