package dev.idemlint.core.catalogue;

import dev.idemlint.core.ir.Types;
import java.util.List;

/**
 * An SDK that projects copy into a package of their own.
 *
 * @param home its original package, with a final dot
 * @param classes the simple names that a copy has all of, its client's first
 */
public record CopiedSdk(String home, List<String> classes) {
  static CopiedSdk of(Entry entry) {
    List<String> types =
        entry.texts(Attribute.TYPES).stream().flatMap(it -> Glob.expand(it).stream()).toList();
    return new CopiedSdk(packageOf(types.get(0)), types.stream().map(Types::simpleName).toList());
  }

  /** The names that its classes have in the package of that type. */
  public List<String> beside(String type) {
    return classes.stream().map(name -> packageOf(type) + name).toList();
  }

  private static String packageOf(String type) {
    return type.substring(0, type.lastIndexOf('.') + 1);
  }
}
