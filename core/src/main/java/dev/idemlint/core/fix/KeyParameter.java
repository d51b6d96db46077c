package dev.idemlint.core.fix;

import dev.idemlint.core.finding.Repair;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import dev.idemlint.core.ir.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Gives a retried method a key parameter, which its send uses and each of its callers fills. */
final class KeyParameter {
  private final SourceTree file;
  private final SyntaxNode method;
  private final int arity;
  private final Map<String, List<TextEdit>> editsByPath;

  private KeyParameter(
      SourceTree file, SyntaxNode method, Map<String, List<TextEdit>> editsByPath) {
    this.file = file;
    this.method = method;
    this.arity = parameters(method).size();
    this.editsByPath = editsByPath;
  }

  /** One fix for each file that changes, which belong together; none if any cannot be made. */
  static List<Fix> plan(
      Repair.AddKeyParameter repair, Function<String, Optional<SourceTree>> files) {
    Map<String, List<TextEdit>> edits = new LinkedHashMap<>();
    KeyParameter sender = at(repair.method(), files, edits).orElse(null);
    if (sender == null || !sender.passKey(repair) || !sender.grow()) {
      return List.of();
    }
    for (Place declaration : repair.overridden()) {
      if (!at(declaration, files, edits).map(KeyParameter::grow).orElse(false)) {
        return List.of();
      }
    }
    for (Place call : repair.calls()) {
      if (!files.apply(call.path()).map(caller -> sender.addArgument(caller, call)).orElse(false)) {
        return List.of();
      }
    }
    String title =
        "Give '" + sender.method.name() + "' a key parameter, and make the key at its callers";
    return edits.entrySet().stream()
        .map(each -> new Fix(title, each.getKey(), each.getValue()))
        .toList();
  }

  private static Optional<KeyParameter> at(
      Place name, Function<String, Optional<SourceTree>> files, Map<String, List<TextEdit>> edits) {
    return files
        .apply(name.path())
        .flatMap(
            file ->
                file.innermost(Kind.METHOD, name)
                    .map(method -> new KeyParameter(file, method, edits)));
  }

  private boolean passKey(Repair.AddKeyParameter repair) {
    Optional<List<TextEdit>> passing =
        KeyRecipe.find(file, repair.send(), repair.library(), repair.operation())
            .filter(recipe -> method.contains(recipe.reader()))
            .flatMap(recipe -> recipe.pass(keyName(method)));
    passing.ifPresent(editsOf(file)::addAll);
    // What it overrides may be a library's, which cannot grow with it.
    boolean overrides =
        method.children(Kind.ANNOTATION).stream()
            .anyMatch(each -> file.code(each).equals("@Override"));
    return passing.isPresent() && !(overrides && repair.overridden().isEmpty());
  }

  /** Adds the parameter to the method and its fallbacks, and tells whether they can take it. */
  private boolean grow() {
    List<SyntaxNode> fallbacks = fallbacks();
    addParameter(method);
    fallbacks.forEach(this::addParameter);
    return canGrow(method)
        && fallbacks.stream().allMatch(each -> canGrow(each) && servesOnlyThis(each));
  }

  private static String keyName(SyntaxNode member) {
    return new LocalNames().fresh(KeyRecipe.VARIABLE, member);
  }

  private boolean canGrow(SyntaxNode member) {
    int grown = parameters(member).size() + 1;
    return parameters(member).stream().noneMatch(each -> file.code(each).contains("..."))
        && siblings().stream()
            .noneMatch(
                other -> other.name().equals(member.name()) && parameters(other).size() == grown);
  }

  /** The methods that an annotation names, whose parameters must start as this one's do. */
  private List<SyntaxNode> fallbacks() {
    List<String> types = types(method);
    return siblings().stream()
        .filter(other -> !other.equals(method) && isNamedOn(method, other))
        .filter(other -> types(other).stream().limit(arity).toList().equals(types))
        .toList();
  }

  /** Another user of a fallback would no longer fit it. */
  private boolean servesOnlyThis(SyntaxNode fallback) {
    return siblings().stream()
            .noneMatch(other -> !other.equals(method) && isNamedOn(other, fallback))
        && file.root().walk().noneMatch(node -> node.is(Kind.CALL, fallback.name()));
  }

  private boolean isNamedOn(SyntaxNode annotated, SyntaxNode named) {
    return annotated.children(Kind.ANNOTATION).stream()
        .map(file::text)
        .anyMatch(text -> text.contains('"' + named.name() + '"'));
  }

  private void addParameter(SyntaxNode member) {
    List<SyntaxNode> parameters = parameters(member);
    String parameter = "String " + keyName(member);
    if (parameters.size() > arity) {
      int exception = parameters.get(arity).start();
      String separator = file.source().separatorBefore(exception);
      editsOf(file).add(TextEdit.insert(exception, parameter + "," + separator));
    } else {
      int header =
          member.children(Kind.TYPE).stream()
              .mapToInt(SyntaxNode::end)
              .max()
              .orElse(member.start());
      int close = file.code().indexOf(')', header);
      editsOf(file).add(file.append(parameters, close, parameter));
    }
  }

  /** False where there is no call to add it to, as at a method reference. */
  private boolean addArgument(SourceTree caller, Place place) {
    Optional<SyntaxNode> call =
        caller.call(place).filter(node -> node.is(Kind.CALL, method.name()));
    call.ifPresent(
        node -> {
          List<TextEdit> edits = editsOf(caller);
          String key = caller.imports().shorten(KeyRecipe.NEW_KEY, edits);
          edits.add(caller.append(node.arguments(), node.end() - 1, key));
        });
    return call.isPresent();
  }

  private List<TextEdit> editsOf(SourceTree source) {
    return editsByPath.computeIfAbsent(source.source().path(), path -> new ArrayList<>());
  }

  private List<SyntaxNode> siblings() {
    return method.parent().children(Kind.METHOD);
  }

  private List<String> types(SyntaxNode member) {
    return parameters(member).stream()
        .flatMap(parameter -> parameter.children(Kind.TYPE).stream())
        .map(type -> ImportEdits.simpleName(file.code(type).split("<", 2)[0].strip()))
        .toList();
  }

  private static List<SyntaxNode> parameters(SyntaxNode member) {
    return member.children(Kind.VARIABLE);
  }
}
