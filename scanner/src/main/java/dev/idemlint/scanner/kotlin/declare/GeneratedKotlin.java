package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.kotlin.KotlinParser;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The members that the compiler adds to data classes, value classes and enums, given as Kotlin. */
final class GeneratedKotlin {
  private GeneratedKotlin() {}

  static List<KtNode> membersOf(
      KotlinClass owner, List<KotlinProperty> properties, Set<String> written) {
    KtNode node = owner.node();
    StringBuilder code = new StringBuilder();
    List<KtNode> components = new ArrayList<>();
    for (KotlinProperty property : properties) {
      if (property.node().is(KtKind.VALUE_PARAMETER) || property.node().is(KtKind.ENUM_ENTRY)) {
        components.add(property.node());
      }
    }
    String name = "`" + node.name() + "`";
    if (node.says("enum")) {
      components.removeIf(component -> !component.is(KtKind.ENUM_ENTRY));
      String all = join(components, "#", ",");
      code.append("fun values(): Array<" + name + "> = arrayOf(" + all + ")\n")
          .append("val entries: List<" + name + "> get() = listOf(" + all + ")\n")
          .append("fun valueOf(name: String): " + name + " = java.lang.Enum.valueOf(")
          .append(name + "::class.java, name)\n");
    } else if (node.is(KtKind.CLASS) && (node.says("data") || node.says("value"))) {
      if (!written.contains("toString")) {
        code.append("fun toString(): String = \"" + node.name() + "\"")
            .append(join(components, " + this.#", "") + "\n");
      }
      if (!written.contains("hashCode")) {
        code.append("fun hashCode(): Int = java.util.Objects.hash(")
            .append(join(components, "this.#", ",") + ")\n");
      }
      if (node.says("data")) {
        addCopying(name, components, owner.file().isStub() ? "inline " : "", code);
      }
    }
    return code.isEmpty() ? List.of() : KotlinParser.parse(code.toString()).root().parts();
  }

  private static void addCopying(
      String name, List<KtNode> components, String modifier, StringBuilder code) {
    List<String> parameters = new ArrayList<>();
    for (KtNode component : components) {
      String type = TypeScope.declaredType(component).text();
      String read = "this.`" + component.name() + "`";
      parameters.add("`" + component.name() + "`: " + type + " = " + read);
      code.append(modifier + "operator fun component" + parameters.size() + "(): " + type)
          .append(" = " + read + "\n");
    }
    code.append(modifier + "fun copy(" + String.join(",", parameters) + ") = " + name)
        .append("(" + join(components, "#", ",") + ")\n");
  }

  /** The template once for each declaration, with its name in the place of {@code #}. */
  private static String join(List<KtNode> declarations, String template, String separator) {
    List<String> all = new ArrayList<>();
    for (KtNode declaration : declarations) {
      all.add(template.replace("#", "`" + declaration.name() + "`"));
    }
    return String.join(separator, all);
  }
}
