package dev.idemlint.core.settings;

import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Place;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A module on disk, with a class {@code shop.Till} that has one method, {@code pay}. */
record SampleModule(Path root) {
  static final String RESILIENCE4J = "io.github.resilience4j.retry.annotation.Retry";

  SampleModule write(String name, String text) throws IOException {
    Path file = root.resolve("src/main/resources").resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    return this;
  }

  Annotation annotation(String type, String attribute, Object value) {
    return new Annotation(type, Map.of(attribute, List.of(value)), place());
  }

  ClassDef till(Annotation... annotations) {
    return answering(
        ClassDef.class,
        Map.of("name", "shop.Till", "place", place(), "annotations", List.of(annotations)));
  }

  MethodDef pay(ClassDef owner, String returnType) {
    return answering(
        MethodDef.class,
        Map.of("name", "pay", "owner", owner, "returnType", returnType, "annotations", List.of()));
  }

  RetrySettings retry(Settings settings, Annotation annotation, ClassDef owner) {
    Entry entry =
        Catalogue.builtIn().aboutType(annotation.type()).stream()
            .filter(it -> it.kind() == Kind.RETRY)
            .findFirst()
            .orElseThrow();
    return settings.retry(entry, annotation, pay(owner, "void"));
  }

  /** What is said of Resilience4j's retry named {@code cards}. */
  RetrySettings cards(Settings settings) {
    return retry(settings, annotation(RESILIENCE4J, "name", "cards"), till());
  }

  private Place place() {
    return Place.ofLine(root.resolve("src/main/java/shop/Till.java").toString(), 1);
  }

  private static <T> T answering(Class<T> type, Map<String, Object> answers) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> answers.get(method.getName())));
  }
}
