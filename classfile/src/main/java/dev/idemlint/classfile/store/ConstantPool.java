package dev.idemlint.classfile.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** What a class uses, from its constant pool alone, so that a search need not parse its code. */
public final class ConstantPool {
  private static final int UTF8 = 1;
  private static final int CLASS = 7;
  private static final int STRING = 8;
  private static final int FIELD = 9;
  private static final int INTERFACE_METHOD = 11;
  private static final int NAME_AND_TYPE = 12;

  /** Stands for members whose code is moved into the caller: accessors and default arguments. */
  public static final String BORROWED = "<borrowed>";

  private final List<String> owners = new ArrayList<>();
  private final List<String> members = new ArrayList<>();
  private final String texts;

  ConstantPool(ClassReader reader, byte[] bytes) {
    char[] buffer = new char[reader.getMaxStringLength()];
    BitSet candidates = new BitSet();
    BitSet names = new BitSet();
    BitSet strings = new BitSet();
    for (int i = 1; i < reader.getItemCount(); i++) {
      int at = reader.getItem(i);
      int tag = at == 0 ? 0 : bytes[at - 1];
      if (tag == UTF8) {
        candidates.set(i, reader.readUnsignedShort(at) > 0 && bytes[at + 2] != '(');
      } else if (tag == CLASS || tag == NAME_AND_TYPE) {
        names.set(reader.readUnsignedShort(at));
      } else if (tag == STRING) {
        strings.set(reader.readUnsignedShort(at));
      } else if (tag >= FIELD && tag <= INTERFACE_METHOD) {
        int member = reader.getItem(reader.readUnsignedShort(at + 2));
        add(
            reader.readClass(at, buffer),
            reader.readUTF8(member, buffer),
            reader.readUTF8(member + 2, buffer));
      }
    }
    // Annotations hold plain entries, which only elimination tells from other names.
    candidates.andNot(names);
    candidates.or(strings);
    boolean isAbstract = (reader.getAccess() & Opcodes.ACC_ABSTRACT) != 0;
    StringBuilder all = new StringBuilder();
    for (int i = candidates.nextSetBit(0); i >= 0; i = candidates.nextSetBit(i + 1)) {
      int at = reader.getItem(i);
      int length = reader.readUnsignedShort(at);
      String text = new String(bytes, at + 2, length, ISO_8859_1);
      if (strings.get(i) || !isCompilersOwn(text)) {
        all.append(text).append('\n');
      }
      // An abstract method has no code, and is found by the types in its annotations.
      if (isAbstract && length > 2 && bytes[at + 2] == 'L' && bytes[at + 1 + length] == ';') {
        add(new String(bytes, at + 3, length - 2, UTF_8), MethodDef.CONSTRUCTOR, "");
      }
    }
    texts = all.toString().toLowerCase(Locale.ROOT);
  }

  /**
   * A type's descriptor, or Kotlin's metadata, which starts with an encoded zero. They are most of
   * the text in a class, and no programmer wrote them.
   */
  private static boolean isCompilersOwn(String text) {
    return text.startsWith("\u00c0\u0080")
        || (text.startsWith("L") && text.endsWith(";") && text.indexOf(' ') < 0);
  }

  private void add(String internalOwner, String name, String descriptor) {
    String owner = internalOwner.replace('/', '.').intern();
    owners.add(owner);
    members.add(searchName(owner, name).intern());
    if (name.startsWith("access$")
        || name.endsWith("$default")
        || descriptor.endsWith("DefaultConstructorMarker;)V")) {
      owners.add(owner);
      members.add(BORROWED);
    }
  }

  /** The name by which a clue knows a member. */
  public static String searchName(String owner, String member) {
    return stem(member.equals(MethodDef.CONSTRUCTOR) ? Types.simpleName(owner) : member);
  }

  /** A name without the suffix that a compiler added, as in {@code charge$default}. */
  public static String stem(String name) {
    for (int i = 1; i < name.length(); i++) {
      if (name.charAt(i) == '$' || name.charAt(i) == '-' || name.charAt(i) == '(') {
        return name.substring(0, i);
      }
    }
    return name;
  }

  /** Whether the test accepts the owner and {@link #searchName} of a member that is used. */
  public boolean uses(BiPredicate<String, String> test) {
    for (int i = 0; i < members.size(); i++) {
      if (test.test(owners.get(i), members.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** The strings, and some names, in lower case and with each byte as one character. */
  public String texts() {
    return texts;
  }
}
