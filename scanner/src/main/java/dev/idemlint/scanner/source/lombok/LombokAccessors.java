package dev.idemlint.scanner.source.lombok;

import dev.idemlint.scanner.source.declare.Generated;
import java.util.List;

/** Lombok's getter, setter and wither of one field. */
public final class LombokAccessors {
  private final LombokMarks ofClass;
  private final Lombok.Field field;
  private final Generated generated;

  LombokAccessors(LombokMarks ofClass, Lombok.Field field, Generated generated) {
    this.ofClass = ofClass;
    this.field = field;
    this.generated = generated;
  }

  public static String capitalised(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** The properties are those of the all-arguments constructor. */
  public void add(boolean isFinal, List<Generated.Property> properties) {
    boolean fluent = option("fluent", "").equals("true");
    String base = withoutPrefix(field.name());
    boolean truth = field.property().type().equals("boolean");
    String suffix = capitalised(truth && startsWithWord(base, "is") ? base.substring(2) : base);
    boolean isStatic = field.member().says("static");
    String target = (isStatic ? generated.className() : "this") + "." + field.name();
    String modifier = isStatic ? "static " : "";
    if (wants("Getter", "Data", "Value")) {
      String name = fluent ? base : (truth ? "is" : "get") + suffix;
      add(modifier + "%1 %2() {return " + target + ";}", name);
    }
    if (!isFinal && wants("Setter", "Data")) {
      boolean chain = !isStatic && option("chain", String.valueOf(fluent)).equals("true");
      String body = " %2(%1 %0) {" + target + " = %0;" + (chain ? "return this;}" : "}");
      add(modifier + (chain ? "%3" : "void") + body, fluent ? base : "set" + suffix);
    }
    if (!isStatic && (wants("With") || wants("Wither"))) {
      addWither(field.property(), suffix, properties, generated);
    }
  }

  static void addWither(
      Generated.Property replaced,
      String suffix,
      List<Generated.Property> all,
      Generated generated) {
    // The parameter hides the one field that is replaced.
    add(
        replaced,
        generated,
        "%3 %2(%1 %0) {return new %3(" + Generated.join(all, "#", ",") + ");}",
        "with" + suffix);
  }

  private void add(String template, String method) {
    add(field.property(), generated, template, method);
  }

  private static void add(
      Generated.Property property, Generated generated, String template, String method) {
    generated.add(
        property.place(),
        template,
        property.name(),
        property.type(),
        method,
        generated.className());
  }

  private boolean wants(String annotation, String... implying) {
    if (field.marks().has(annotation)) {
      return !field.marks().value(annotation, "value", "").equals("NONE");
    }
    boolean wanted = ofClass.has(annotation);
    for (String shorthand : implying) {
      wanted |= ofClass.has(shorthand);
    }
    return wanted && !field.member().says("static");
  }

  private String option(String name, String otherwise) {
    return field.marks().value("Accessors", name, ofClass.value("Accessors", name, otherwise));
  }

  private String withoutPrefix(String name) {
    String prefixes = option("prefix", "");
    for (String prefix : prefixes.isEmpty() ? new String[0] : prefixes.split(",", -1)) {
      if (!prefix.isEmpty() && startsWithWord(name, prefix)) {
        String rest = name.substring(prefix.length());
        return Character.toLowerCase(rest.charAt(0)) + rest.substring(1);
      }
    }
    return name;
  }

  private static boolean startsWithWord(String name, String prefix) {
    return name.length() > prefix.length()
        && name.startsWith(prefix)
        && (prefix.endsWith("_") || Character.isUpperCase(name.charAt(prefix.length())));
  }
}
