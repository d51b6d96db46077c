package dev.idemlint.classfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassFileProgramTest {
  private static final String SHOP =
      """
      package shop;
      interface Gateway { void send(); }
      class Stripe implements Gateway { public void send() {} }
      class Mail { void send() {} }
      @interface Header { String value(); }
      class A {
        private void hidden() {}
        void direct(Stripe stripe) { stripe.send(); }
        void other(Mail mail) { mail.send(); }
        Runnable inLambda(Gateway gateway) { return () -> gateway.send(); }
        Runnable referenced(Gateway gateway) { return gateway::send; }
        Object inLocalClass(Gateway gateway) {
          return new Object() { Runnable run() { return () -> gateway.send(); } };
        }
        String joined(String id) { return "IDEMPOTENCY-KEY: " + id; }
        void annotated(@Header("Idempotency-Key") String key) {}
        void named(String idempotency) {}
        class B { void throughAccessor() { hidden(); } }
      }
      """;

  @TempDir Path scratch;

  @Test
  void searchGivesTheOutermostMethodsThatUseAMember() throws IOException {
    Program program = Compiled.of(scratch, SHOP).program();

    assertThat(search(program, Set.of("send"), Set.of("shop.Gateway"), Set.of()))
        .containsExactly("direct", "inLambda", "referenced", "inLocalClass");
    assertThat(search(program, Set.of("send"), Set.of("shop."), Set.of())).contains("other");
  }

  @Test
  void searchFindsTextsInCodeAndAnnotationsInAnyCase() throws IOException {
    assertThat(
            search(Compiled.of(scratch, SHOP).program(), Set.of(), Set.of(), Set.of("idempoten")))
        .containsExactly("joined", "annotated");
  }

  @Test
  void anAbstractMethodIsFoundByTheTypesInItsAnnotations() throws IOException {
    String source =
        """
        @interface Client { Class<?> with(); }
        class Setup {}
        @Client(with = Setup.class) interface A { void pay(); }
        interface B { void other(Setup setup); }
        """;
    Program program = Compiled.of(scratch, source).program();

    assertThat(search(program, Set.of("Client"), Set.of("Client"), Set.of()))
        .containsExactly("pay");
    assertThat(search(program, Set.of("Setup"), Set.of("Setup"), Set.of())).containsExactly("pay");
  }

  @Test
  void searchLooksThroughAccessors() throws IOException {
    Program program = Compiled.of(scratch, SHOP, "--release", "8").program();

    assertThat(search(program, Set.of("hidden"), Set.of("shop.A"), Set.of()))
        .containsExactly("throughAccessor");
  }

  @Test
  void aFollowedJarIsFoundByNameAndNeverSearched() throws IOException {
    Path jar = Compiled.jar(scratch.resolve("shop.jar"), Compiled.of(scratch, SHOP).files());

    try (ClassFileProgram program = Compiled.builder().follow(jar).build()) {
      ClassDef gateway = program.find("shop.Gateway", null);
      assertThat(gateway.place().path()).isEqualTo(jar + "!/shop/A.java");
      assertThat(program.directSubtypes(gateway))
          .extracting(ClassDef::name)
          .containsExactly("shop.Stripe");
      assertThat(program.find("shop.Gateway", null)).isSameAs(gateway);
      assertThat(search(program, Set.of("send"), Set.of(), Set.of())).isEmpty();
    }
  }

  @Test
  void anApplicationJarIsReadWithoutTheLibrariesThatItBundles() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    Compiled.of(scratch, SHOP)
        .files()
        .forEach((name, bytes) -> files.put("BOOT-INF/classes/" + name, bytes));
    Map<String, byte[]> library =
        Compiled.of(scratch, "package com.stripe.model; class A {}").files();
    files.putAll(new HashMap<>(library));

    try (ClassFileProgram application =
            Compiled.builder().search(Compiled.jar(scratch.resolve("app.jar"), files)).build();
        ClassFileProgram alone =
            Compiled.builder().search(Compiled.jar(scratch.resolve("sdk.jar"), library)).build()) {
      assertThat(application.find("shop.Stripe", null)).isNotNull();
      assertThat(application.find("com.stripe.model.A", null)).isNull();
      assertThat(alone.find("com.stripe.model.A", null)).isNotNull();
    }
  }

  @Test
  void theApplicationsOwnJarsInsideItsJarAreSearched() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (String name : List.of("com.acme.pay", "com.other.pay")) {
      String source = "package " + name + "; class A { String f() { return \"idempotency\"; } }";
      Path jar = Compiled.jar(scratch.resolve(name), Compiled.of(scratch, source).files());
      files.put("BOOT-INF/lib/" + name + ".jar", Files.readAllBytes(jar));
    }
    Compiled.of(scratch, "package com.acme.web; class A {}")
        .files()
        .forEach((name, bytes) -> files.put("BOOT-INF/classes/" + name, bytes));
    Path jar = Compiled.jar(scratch.resolve("app.jar"), files);

    try (ClassFileProgram program = Compiled.builder().search(jar).build()) {
      assertThat(program.search(List.of(new Clue(Set.of(), Set.of(), Set.of("idempoten")))))
          .extracting(method -> method.place().path())
          .containsExactly(jar + "!/BOOT-INF/lib/com.acme.pay.jar!/com/acme/pay/A.java");
      assertThat(program.problems()).isEmpty();
    }
  }

  @Test
  void eachModuleSeesItsOwnNamesake() throws IOException {
    Path first = Compiled.of(scratch, "class A {} class Keys { void first() {} }").folder();
    Path second = Compiled.of(scratch, "class B {} class Keys { void second() {} }").folder();
    Program program = Compiled.builder().search(first).search(second).build();

    assertThat(program.find("Keys", program.find("A", null)).methods().get(1).name())
        .isEqualTo("first");
    assertThat(program.find("Keys", program.find("B", null)).methods().get(1).name())
        .isEqualTo("second");
  }

  @Test
  void aFrameworksProxyIsNoImplementation() throws IOException {
    String source =
        """
        package io.micronaut.core.annotation;
        @interface Generated {}
        interface Client {}
        @Generated class Client$Intercepted implements Client {}
        """;
    Program program = Compiled.of(scratch, source).program();

    assertThat(program.directSubtypes(program.find("io.micronaut.core.annotation.Client", null)))
        .isEmpty();
  }

  private static List<String> search(
      Program program, Set<String> members, Set<String> types, Set<String> texts) {
    return program.search(List.of(new Clue(members, types, texts))).stream()
        .map(MethodDef::name)
        .toList();
  }
}
