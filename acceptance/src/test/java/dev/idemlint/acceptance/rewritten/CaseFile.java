package dev.idemlint.acceptance.rewritten;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Position;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Modifier.Keyword;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A file of cases, and rewrites of it that leave every statement on its line. */
record CaseFile(Path path, String text, CompilationUnit unit) {
  static CaseFile read(Path path) throws IOException {
    var options =
        new ParserConfiguration()
            .setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_17)
            .setAttributeComments(false);
    String text = Files.readString(path);
    return new CaseFile(path, text, new JavaParser(options).parse(text).getResult().orElseThrow());
  }

  /** The first line of the outermost method around a line, or else that line. */
  int startOfMethodAt(int line) {
    return unit.findAll(MethodDeclaration.class).stream()
        .map(method -> method.getRange().orElseThrow())
        .filter(range -> range.begin.line <= line && line <= range.end.line)
        .mapToInt(range -> range.begin.line)
        .min()
        .orElse(line);
  }

  /** The order, whose amount nearly every case pays, holds it in another type. */
  String withAmountsAs(String type) {
    if (!path.endsWith("shop/Order.java")) {
      return text;
    }
    String members =
        """
        public Order(String id, long cents, String customer, boolean rush) { \
        this(id, (%s) cents, customer, rush); } \
        public long cents() { return (long) units; }"""
            .formatted(type);
    return text.replaceAll("\\bcents\\b(?=[,) ])", "cents()")
        .replace("long cents(),", type + " units,")
        .replace("boolean rush) {", "boolean rush) { " + members);
  }

  /** Each method does nothing but call a private one, which has its old body. */
  String withBodiesInHelpers() {
    Map<Position, String> insertions = new HashMap<>();
    for (MethodDeclaration method : unit.findAll(MethodDeclaration.class)) {
      method
          .getBody()
          .ifPresent(
              body ->
                  insertions.put(
                      body.getBegin().orElseThrow(),
                      "{ " + callOfHelper(method) + " } " + headOfHelper(method)));
    }
    return inserting(insertions);
  }

  private static String callOfHelper(MethodDeclaration method) {
    String arguments =
        method.getParameters().stream().map(Parameter::getNameAsString).collect(joining(", "));
    return (method.getType().isVoidType() ? "" : "return ")
        + nameOfHelper(method)
        + "("
        + arguments
        + ");";
  }

  private static String headOfHelper(MethodDeclaration method) {
    MethodDeclaration helper = method.clone().removeBody().setName(nameOfHelper(method));
    helper.setModifiers(Keyword.PRIVATE).setStatic(method.isStatic());
    helper
        .getAnnotations()
        .removeIf(
            each -> !Set.of("SuppressWarnings", "SneakyThrows").contains(each.getNameAsString()));
    helper.getParameters().forEach(parameter -> parameter.getAnnotations().clear());
    return helper.toString().replaceAll("\\R|;", " ");
  }

  private static String nameOfHelper(MethodDeclaration method) {
    return "bodyAt" + method.getBegin().orElseThrow().line;
  }

  /** Each statement that pays through the till becomes that many branches, of which one runs. */
  String withPaymentsCopied(int copies) {
    Map<Position, String> insertions = new HashMap<>();
    for (ExpressionStmt statement : unit.findAll(ExpressionStmt.class)) {
      String code = statement.toString().replaceAll("\\R", " ");
      if (code.startsWith("Till.")
          && statement.getParentNode().orElseThrow() instanceof BlockStmt) {
        String branch = "if (Boolean.getBoolean(\"copy%d\")) { %s } else ";
        insertions.put(
            statement.getBegin().orElseThrow(),
            IntStream.range(1, copies).mapToObj(i -> branch.formatted(i, code)).collect(joining()));
      }
    }
    return inserting(insertions);
  }

  private String inserting(Map<Position, String> insertions) {
    List<StringBuilder> lines = text.lines().map(StringBuilder::new).toList();
    new TreeMap<>(insertions)
        .descendingMap()
        .forEach((at, code) -> lines.get(at.line - 1).insert(at.column - 1, code));
    return String.join("\n", lines) + "\n";
  }
}
