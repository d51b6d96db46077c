package dev.idemlint.core.fix;

import dev.idemlint.core.finding.Finding;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks up the program's own methods, to learn what a call returns and whether it may throw. */
final class Callees {
  private static final Pattern THROWS = Pattern.compile("\\bthrows\\b");

  /** A call of such a Kotlin function may need a coroutine, or brings code to the call's place. */
  private static final Pattern SUSPENDS_OR_INLINES = Pattern.compile("\\b(suspend|inline)\\b");

  private final SourceTree file;
  private final Function<String, Optional<SourceTree>> files;
  private final List<String> tracedPaths;

  Callees(SourceTree file, Finding finding, Function<String, Optional<SourceTree>> files) {
    this.file = file;
    this.files = files;
    this.tracedPaths =
        finding.trace().stream().map(step -> step.place().path()).distinct().toList();
  }

  /** The result of a method that the classes around a call declare, unless it throws. */
  Optional<ValueType> ofEnclosing(SyntaxNode call, SyntaxNode repeat) {
    return call.ancestors()
        .filter(type -> type.is(Kind.CLASS) || type.equals(file.root()))
        .filter(type -> !members(type, call.name()).isEmpty())
        .findFirst()
        .filter(type -> !repeat.contains(type))
        .flatMap(type -> result(file, type, call.name()));
  }

  /** The result of a method that the named class declares, unless it throws. */
  Optional<ValueType> of(String type, String method) {
    String simpleName = ImportEdits.simpleName(type);
    return Stream.concat(Stream.of(file), pathsOf(type).flatMap(path -> files.apply(path).stream()))
        .flatMap(
            source ->
                source
                    .root()
                    .walk()
                    .filter(node -> node.is(Kind.CLASS, simpleName))
                    .map(node -> result(source, node, method)))
        .findFirst()
        .flatMap(result -> result);
  }

  /**
   * Whether a class is a library's. Its generator is then fresh by the catalogue's word alone,
   * since the trace would otherwise lead into it, and those declare no exceptions.
   */
  boolean isLibrary(String type) {
    return tracedPaths.stream().allMatch(path -> files.apply(path).isPresent())
        && file.imports().typeNamed(type).isPresent()
        && pathsOf(type).allMatch(path -> files.apply(path).isEmpty());
  }

  private Stream<String> pathsOf(String type) {
    String ownPackage = file.imports().packageName();
    String qualified =
        type.contains(".") ? type : file.imports().typeNamed(type).orElse(ownPackage + "." + type);
    Path folder =
        Path.of(file.source().path()).resolveSibling(packageFolder(ownPackage, qualified));
    return Stream.of(".java", ".kt")
        .map(ending -> ImportEdits.simpleName(type) + ending)
        .flatMap(
            name ->
                Stream.concat(
                    Stream.of(folder.resolve(name).normalize().toString()),
                    tracedPaths.stream()
                        .filter(path -> path.replace('\\', '/').endsWith("/" + name))));
  }

  /** The way from one package's folder to that of a type. */
  private static Path packageFolder(String ownPackage, String type) {
    return Path.of("root", ownPackage.replace('.', '/'))
        .relativize(Path.of("root", ImportEdits.qualifier(type).replace('.', '/')));
  }

  private Optional<ValueType> result(SourceTree source, SyntaxNode type, String method) {
    Set<String> results = new HashSet<>();
    for (SyntaxNode member : members(type, method)) {
      if (isTiedToItsPlace(source, member)) {
        return Optional.empty();
      }
      results.add(source.typeOf(member).orElse(""));
    }
    return results.size() == 1
        ? Optional.of(ValueType.written(results.iterator().next(), source, file))
        : Optional.empty();
  }

  private static boolean isTiedToItsPlace(SourceTree source, SyntaxNode member) {
    List<SyntaxNode> body = member.children(Kind.BLOCK);
    int headerEnd = body.isEmpty() ? member.end() : body.get(0).start();
    String header = source.code().substring(member.start(), headerEnd);
    if (!source.isKotlin()) {
      return THROWS.matcher(header).find();
    }
    boolean hasDefaults =
        member.children(Kind.VARIABLE).stream().anyMatch(each -> source.code(each).contains("="));
    return hasDefaults || SUSPENDS_OR_INLINES.matcher(header).find();
  }

  /** The methods of a name or, with none, the field of a record's or Lombok's accessor. */
  private static List<SyntaxNode> members(SyntaxNode type, String name) {
    List<SyntaxNode> methods =
        type.children().stream().filter(member -> member.is(Kind.METHOD, name)).toList();
    return !methods.isEmpty()
        ? methods
        : type.children(Kind.VARIABLE).stream()
            .filter(
                field -> name.equals(field.name()) || name.equalsIgnoreCase("get" + field.name()))
            .toList();
  }
}
