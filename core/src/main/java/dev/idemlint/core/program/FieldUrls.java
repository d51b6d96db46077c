package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.FieldDef;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The URLs and paths that fields start with, as far as that shows without running their classes.
 * Other settings may differ where the application runs, so they are not read.
 */
public final class FieldUrls {
  private final Codebase codebase;
  private final Map<ClassDef, Map<String, String>> written = new HashMap<>();
  private final Map<Hierarchy.Field, List<String>> settings = new HashMap<>();

  FieldUrls(Codebase codebase) {
    this.codebase = codebase;
  }

  public static boolean isUrl(@Nullable String text) {
    return text != null && (text.startsWith("/") || text.startsWith("http"));
  }

  /** The setting, or else all the constants that an initialiser makes the field of. */
  public String spelt(Hierarchy.Field field) {
    String setting = configured(field);
    return setting != null
        ? setting
        : written
            .computeIfAbsent(field.owner(), this::writtenIn)
            .getOrDefault(field.definition().name(), "");
  }

  /**
   * Whether it is a property of a holder of settings, and starts with a URL that they may replace.
   */
  public boolean hasDefault(Hierarchy.Field field) {
    return !prefixes(field.owner()).isEmpty() && isUrl(spelt(field));
  }

  /** The URL that the settings give a field. */
  public @Nullable String configured(Hierarchy.Field field) {
    return firstUrl(settingsOf(field));
  }

  /** The URL that the settings give a parameter that has those annotations. */
  public @Nullable String configured(List<Annotation> annotations, ClassDef owner, String name) {
    return firstUrl(settingsOf(annotations, owner, name));
  }

  private @Nullable String firstUrl(List<String> texts) {
    return texts.stream().filter(this::isPartOfUrl).findFirst().orElse(null);
  }

  /** After a base that ends in a slash, a path is a bare word such as {@code payouts}. */
  public boolean isPartOfUrl(String setting) {
    return isUrl(setting) || codebase.catalogue().means(Meaning.PAYING_RESOURCE, setting);
  }

  /** The texts that a field may be given, directly or through its setter, the strongest first. */
  public List<String> settingsOf(Hierarchy.Field field) {
    return settings.computeIfAbsent(
        field, it -> settingsOf(annotationsFor(it), it.owner(), it.definition().name()));
  }

  private List<Annotation> annotationsFor(Hierarchy.Field field) {
    FieldDef definition = field.definition();
    List<Annotation> annotations = new ArrayList<>(definition.annotations());
    for (MethodDef setter : field.owner().methods()) {
      if (setter.parameters().size() == 1 && !setter.annotations().isEmpty()) {
        List<Annotation> own = codebase.annotations().onMethod(setter);
        if (codebase.annotations().haveRole(own, field.owner(), Role.SETTING)
            && FieldWrites.storedParameter(setter, definition) != null) {
          annotations.addAll(own);
        }
      }
    }
    return annotations;
  }

  private List<String> settingsOf(List<Annotation> annotations, ClassDef owner, String name) {
    List<@Nullable String> texts = new ArrayList<>();
    for (Annotation annotation : annotations) {
      if (codebase.catalogue().hasRole(annotation.type(), Role.SETTING)) {
        for (String text : AnnotationIndex.texts(annotation, "value", "name")) {
          texts.add(
              text.contains("${")
                  ? codebase.settings().resolve(owner, text)
                  : codebase.settings().value(owner, text));
        }
      }
    }
    prefixes(owner).forEach(it -> texts.add(codebase.settings().value(owner, it + "." + name)));
    // What an annotation spells out itself counts only where no file sets the key.
    for (Annotation annotation : annotations) {
      if (codebase.catalogue().hasRole(annotation.type(), Role.SETTING)) {
        texts.addAll(AnnotationIndex.texts(annotation, "defaultValue", "value"));
      }
    }
    return texts.stream().filter(Objects::nonNull).toList();
  }

  /** The base URL in the annotation by which a container injects an HTTP client. */
  public @Nullable String ofClient(List<Annotation> annotations, ClassDef owner) {
    return annotations.stream()
        .filter(annotation -> codebase.catalogue().hasRole(annotation.type(), Role.CLIENT))
        .flatMap(annotation -> AnnotationIndex.texts(annotation, "value").stream())
        .map(text -> DeclaredRequest.resolved(codebase, owner, text))
        .filter(FieldUrls::isUrl)
        .findFirst()
        .orElse(null);
  }

  /**
   * A class that is nested in a holder of settings has the prefix of the property that holds it.
   */
  public List<String> prefixes(ClassDef type) {
    List<String> prefixes = new ArrayList<>();
    for (Annotation annotation : type.annotations()) {
      if (codebase.catalogue().hasRole(annotation.type(), Role.SETTINGS_HOLDER)) {
        prefixes.addAll(AnnotationIndex.texts(annotation, "value", "prefix"));
      }
    }
    int nesting = type.name().lastIndexOf('$');
    ClassDef outer =
        nesting < 0 ? null : codebase.hierarchy().find(type.name().substring(0, nesting), type);
    for (String prefix : outer == null ? List.<String>of() : prefixes(outer)) {
      List<FieldDef> holders = new ArrayList<>(Objects.requireNonNull(outer).fields());
      holders.removeIf(holder -> !holder.type().equals(type.name()));
      // Of two properties of one class, either may be the one that is read.
      if (holders.size() == 1) {
        prefixes.add(prefix + "." + holders.get(0).name());
      }
    }
    return prefixes;
  }

  private Map<String, String> writtenIn(ClassDef type) {
    Map<String, String> fields = new HashMap<>();
    for (MethodDef method : type.methods()) {
      Map<Integer, String> texts = new HashMap<>();
      for (Instruction instruction :
          codebase.initialises(method) ? method.instructions() : List.<Instruction>of()) {
        if (instruction instanceof Instruction.WriteField write) {
          fields.merge(write.field().name(), texts.getOrDefault(write.value(), ""), String::concat);
        } else if (instruction instanceof Instruction.Load load
            && load.value() instanceof String text) {
          texts.put(load.result(), text);
        } else if (instruction instanceof Instruction.Copy
            || instruction instanceof Instruction.Combine) {
          StringBuilder text = new StringBuilder();
          instruction.operands().forEach(operand -> text.append(texts.getOrDefault(operand, "")));
          texts.put(instruction.result(), text.toString());
        }
      }
    }
    return fields;
  }
}
