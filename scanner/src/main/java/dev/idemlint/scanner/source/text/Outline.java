package dev.idemlint.scanner.source.text;

import java.util.ArrayList;
import java.util.List;

/** Where a file's declarations stand, found without parsing them. */
public record Outline(List<Import> imports, List<TypeOutline> types) {
  /** The name is without its {@code .*}. */
  public record Import(String name, boolean isStatic, boolean isWildcard, boolean isModule) {}

  public static final Outline EMPTY = new Outline(List.of(), List.of());

  /** The top-level types, each followed by those in it. */
  public List<TypeOutline> allTypes() {
    List<TypeOutline> all = new ArrayList<>();
    for (TypeOutline type : types) {
      all.addAll(type.withNested());
    }
    return all;
  }

  /**
   * Skims a file.
   *
   * @param implicitName names the class of a compact source file
   * @throws SyntaxException if its brackets or declarations are not those of a Java file
   */
  public static Outline of(SourceText source, String implicitName) {
    return new Skimmer(source, 0, source.text().length()).file(implicitName);
  }
}
