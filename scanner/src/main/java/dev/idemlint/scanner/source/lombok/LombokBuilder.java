package dev.idemlint.scanner.source.lombok;

import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.nodeTypes.NodeWithParameters;
import dev.idemlint.core.ir.Modifier;
import dev.idemlint.core.ir.Types;
import dev.idemlint.scanner.source.declare.Generated;
import dev.idemlint.scanner.source.declare.ImplicitMembers;
import dev.idemlint.scanner.source.declare.SourceClass;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.Members;
import dev.idemlint.scanner.source.text.Member;
import dev.idemlint.scanner.source.text.Snippet;
import java.util.ArrayList;
import java.util.List;

/** One {@code @Builder} or {@code @SuperBuilder}, on a class, a constructor or a method. */
final class LombokBuilder {
  /**
   * One thing that the builder is given.
   *
   * @param singular the name of the method that adds one element, or empty
   */
  private record Part(Generated.Property property, boolean hasDefault, String singular) {}

  private static final String PLAIN = "Builder";
  private static final String INHERITING = "SuperBuilder";

  private final SourceClass owner;
  private final LombokMarks marks;
  private final String annotation;
  private final List<Part> parts = new ArrayList<>();
  private String product;
  private String maker;

  private LombokBuilder(SourceClass owner, LombokMarks marks) {
    this.owner = owner;
    this.marks = marks;
    this.annotation = marks.has(PLAIN) ? PLAIN : INHERITING;
    this.product = owner.outline().name();
    this.maker = "new " + product;
  }

  static List<LombokBuilder> of(SourceClass owner) {
    List<LombokBuilder> all = new ArrayList<>();
    LombokMarks marks = owner.body().lombok().marks();
    if (marks.has(PLAIN) || marks.has(INHERITING)) {
      all.add(ofClass(owner, marks));
    }
    for (Member member : owner.outline().members()) {
      if (member.isCallable() && member.isAnnotated() && member.signatureWords().has(PLAIN)) {
        Snippet snippet = Snippet.signature(owner.outline(), member);
        LombokMarks own = LombokMarks.of(snippet.root(), owner.file());
        if (own.has(PLAIN)) {
          all.add(ofCallable(owner, own, snippet));
        }
      }
    }
    return all;
  }

  private static LombokBuilder ofClass(SourceClass owner, LombokMarks marks) {
    LombokBuilder builder = new LombokBuilder(owner, marks);
    if (owner.is(Modifier.RECORD)) {
      builder.addParameters(Snippet.header(owner.outline()));
      return builder;
    }
    // An inheriting builder is flattened: it holds the superclasses' fields itself.
    for (Members.Ancestor ancestor : owner.file().members().ancestors(JavaType.of(owner.name()))) {
      if (ancestor.declaration() instanceof SourceClass type) {
        boolean own = type.name().equals(owner.name());
        if (own || marks.has(INHERITING)) {
          builder.addFields(type.body().lombok(), own);
        }
      }
    }
    return builder;
  }

  private static LombokBuilder ofCallable(SourceClass owner, LombokMarks marks, Snippet snippet) {
    LombokBuilder builder = new LombokBuilder(owner, marks);
    if (snippet.root() instanceof MethodDeclaration method) {
      builder.product = method.getType().asString().split("<", -1)[0];
      builder.maker = owner.outline().name() + "." + method.getNameAsString();
    }
    boolean compact = snippet.root() instanceof CompactConstructorDeclaration;
    builder.addParameters(compact ? Snippet.header(owner.outline()) : snippet);
    return builder;
  }

  String className() {
    String simple = LombokAccessors.capitalised(product.substring(product.lastIndexOf('.') + 1));
    return marks.value(annotation, "builderClassName", simple.replace("[]", "") + PLAIN);
  }

  void addToOwner(Generated generated) {
    String name = className();
    generated.add("public static class %0 {}", name);
    String factory = marks.value(annotation, "builderMethodName", "builder");
    if (!factory.isEmpty()) {
      generated.add("public static %0 %1() {return new %0();}", name, factory);
    }
    StringBuilder copies = new StringBuilder();
    StringBuilder assignments = new StringBuilder();
    for (Part part : parts) {
      String field = "this." + part.property.name();
      copies.append("." + setter(part.property.name()) + "(" + field + ")");
      assignments.append(field + " = " + value(part, "builder") + ";");
    }
    if (marks.flag(annotation, "toBuilder")) {
      generated.add("public %0 toBuilder() {return new %0()%1;}", name, copies.toString());
    }
    if (annotation.equals(INHERITING)) {
      generated.add("%0(%1 builder) {%2}", product, name, assignments.toString());
    }
  }

  void addToBuilder(Generated generated) {
    List<String> values = new ArrayList<>();
    for (Part part : parts) {
      addSetters(part, generated);
      values.add(value(part, "this"));
    }
    generated.add(
        "public %0 %1() {" + (product.equals(Types.VOID) ? "" : "return ") + "%2(%3);}",
        product,
        marks.value(annotation, "buildMethodName", "build"),
        maker,
        annotation.equals(INHERITING) ? "this" : String.join(",", values));
  }

  private void addSetters(Part part, Generated generated) {
    String template = "private %1 %0; public %2 %3(%1 %0) {this.%0 = %0; return this;}";
    if (part.hasDefault) {
      template =
          "private %1 %0$value; private boolean %0$set;"
              + "public %2 %3(%1 %0) {this.%0$value = %0; this.%0$set = true; return this;}";
    } else if (!part.singular.isEmpty()) {
      template =
          part.property.type().split("<", -1)[0].endsWith("Map")
              ? "private %1 %0 = new java.util.LinkedHashMap<>();"
                  + "public %2 %3(%1 %0) {this.%0.putAll(%0); return this;}"
                  + "public %2 %4(Object key, Object value) {this.%0.put(key, value); return this;}"
              : "private %1 %0 = new java.util.ArrayList<>();"
                  + "public %2 %3(%1 %0) {this.%0.addAll(%0); return this;}"
                  + "public %2 %4(Object item) {this.%0.add(item); return this;}";
    }
    Generated.Property property = part.property;
    generated.add(
        property.place(),
        template,
        property.name(),
        property.type().replace("...", "[]"),
        className(),
        setter(property.name()),
        part.singular.isEmpty() ? "" : setter(part.singular));
  }

  private String value(Part part, String builder) {
    String field = builder + "." + part.property.name();
    String fallback = product + "." + Lombok.DEFAULT + part.property.name() + "()";
    return part.hasDefault ? field + "$set ? " + field + "$value : " + fallback : field;
  }

  private String setter(String name) {
    String prefix = marks.value(annotation, "setterPrefix", "");
    return prefix.isEmpty() ? name : prefix + LombokAccessors.capitalised(name);
  }

  private void addFields(Lombok declaring, boolean own) {
    for (Lombok.Field field : declaring.settable()) {
      Generated.Property property = field.property();
      boolean singular = field.marks().has("Singular");
      if (!own && !singular) {
        // Its type is written in terms of another file's imports.
        property = new Generated.Property(property.name(), Types.OBJECT, owner.place());
      }
      String one = singular ? field.marks().value("Singular", "value", singular(field.name())) : "";
      parts.add(new Part(property, declaring.isBuilderDefault(field.member()), one));
    }
  }

  private void addParameters(Snippet snippet) {
    NodeWithParameters<?> callable = (NodeWithParameters<?>) snippet.root();
    for (Generated.Property property :
        ImplicitMembers.properties(callable.getParameters(), snippet)) {
      parts.add(new Part(property, false, ""));
    }
  }

  private static String singular(String plural) {
    return plural.replaceFirst("ies$", "y").replaceFirst("(?<=ss|x|ch|sh)es$|(?<=.)s$", "");
  }
}
