package dev.idemlint.core.fix;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.TypePattern;
import dev.idemlint.core.fix.SyntaxNode.Kind;
import dev.idemlint.core.ir.Place;
import dev.idemlint.core.ir.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives a key to one call of an SDK, in the way that the catalogue describes. */
final class KeyRecipe {
  /** The code that makes a new key. Like the catalogue's code, it names its types in full. */
  static final String NEW_KEY = "java.util.UUID.randomUUID().toString()";

  static final String VARIABLE = "idempotencyKey";

  private static final Pattern NULL = Pattern.compile("(\\([\\w.]+\\)\\s*)?null");

  private final SourceTree file;
  private final SyntaxNode send;
  private final Entry entry;

  private KeyRecipe(SourceTree file, SyntaxNode send, Entry entry) {
    this.file = file;
    this.send = send;
    this.entry = entry;
  }

  /** Empty if the file has no such call, or the catalogue no recipe for it. */
  static Optional<KeyRecipe> find(SourceTree file, Place send, String library, String operation) {
    String owner = operation.substring(0, operation.indexOf('#'));
    String name = operation.substring(owner.length() + 1);
    return file.call(send)
        .filter(call -> call.name().equals(name))
        .flatMap(
            call ->
                Catalogue.builtIn()
                    .aboutCall(List.of(owner), name, call.arguments().size())
                    .stream()
                    .filter(entry -> entry.kind() == dev.idemlint.core.catalogue.Kind.KEY_RECIPE)
                    .filter(entry -> entry.text(Attribute.LIBRARY).equals(library))
                    .findFirst()
                    .map(entry -> new KeyRecipe(file, call, entry)));
  }

  SyntaxNode send() {
    return send;
  }

  /** The code that will read the key: the send, or the declaration of its options. */
  SyntaxNode reader() {
    return options().flatMap(this::soleUseOfALocal).orElse(send);
  }

  /** The edits that pass the variable {@code key}; empty if the options are out of reach. */
  Optional<List<TextEdit>> pass(String key) {
    if (!entry.has(Attribute.ARGUMENT)) {
      return Optional.ofNullable(send.receiver()).map(request -> addSetter(request, key));
    }
    SyntaxNode options = options().orElse(null);
    if (options == null || NULL.matcher(file.code(options)).matches()) {
      return entry.has(Attribute.ABSENT) ? Optional.of(passNew(key)) : Optional.empty();
    }
    return endOfChain(valueOf(options))
        .filter(this::startsAtTheHolder)
        .filter(this::lacksTheSetter)
        .map(chain -> addSetter(chain, key));
  }

  /** Some overloads leave out the request, and take their options one place earlier. */
  private Optional<SyntaxNode> options() {
    List<SyntaxNode> arguments = send.arguments();
    if (arguments.isEmpty() || !entry.has(Attribute.ARGUMENT)) {
      return Optional.empty();
    }
    SyntaxNode last = arguments.get(arguments.size() - 1);
    boolean isOptions =
        arguments.size() > entry.number(Attribute.ARGUMENT, 0)
            || startsAtTheHolder(valueOf(last))
            || file.declaredType(last).filter(this::isHolder).isPresent();
    return isOptions ? Optional.of(last) : Optional.empty();
  }

  private SyntaxNode valueOf(SyntaxNode argument) {
    return soleUseOfALocal(argument).map(SyntaxNode::last).orElse(argument);
  }

  /**
   * The declaration of a local that is given its value there, and is used only as this argument.
   */
  private Optional<SyntaxNode> soleUseOfALocal(SyntaxNode argument) {
    if (!argument.is(Kind.NAME)) {
      return Optional.empty();
    }
    return argument
        .declarationOf(argument.name())
        .filter(local -> local.isStatement() && !local.children().isEmpty())
        .filter(
            local ->
                local.parent().walk().filter(node -> node.is(Kind.NAME, local.name())).count()
                    == 1);
  }

  /** What the setter is called on: all before a final {@code build()}, or a fluent object. */
  private static Optional<SyntaxNode> endOfChain(SyntaxNode options) {
    if (options.is(Kind.CALL, "build")) {
      return Optional.ofNullable(options.receiver());
    }
    return Optional.of(options).filter(fluent -> startOf(fluent).is(Kind.NEW));
  }

  /** A chain that starts at a variable could set the key on a builder that other payments use. */
  private boolean startsAtTheHolder(SyntaxNode chain) {
    SyntaxNode start = startOf(chain);
    return isHolder(start.is(Kind.NEW) ? start.name() : file.code(start));
  }

  private boolean isHolder(String written) {
    String type = Character.isLowerCase(written.charAt(0)) ? written : Types.unresolved(written);
    return TypePattern.anyMatches(Catalogue.builtIn().types(entry, Attribute.HOLDER), type);
  }

  /** A second call of a setter, such as one for all headers, would undo the first. */
  private boolean lacksTheSetter(SyntaxNode chain) {
    String setter = entry.text(Attribute.SETTER);
    return links(chain)
        .noneMatch(link -> link.is(Kind.CALL) && setter.startsWith(link.name() + "("));
  }

  private static SyntaxNode startOf(SyntaxNode chain) {
    return links(chain).reduce(chain, (outer, inner) -> inner);
  }

  private static Stream<SyntaxNode> links(SyntaxNode chain) {
    SyntaxNode receiver = chain.receiver();
    return receiver == null ? Stream.of(chain) : Stream.concat(Stream.of(chain), links(receiver));
  }

  private List<TextEdit> addSetter(SyntaxNode chain, String key) {
    List<TextEdit> edits = new ArrayList<>();
    String call = "." + code(Attribute.SETTER, key, edits);
    int next = file.startOfCodeFrom(chain.end());
    boolean hasALinkOnEachLine = file.code().charAt(next) == '.' && file.source().startsLine(next);
    edits.add(
        hasALinkOnEachLine
            ? TextEdit.insert(next, call + file.source().separatorBefore(next))
            : TextEdit.insert(chain.end(), call));
    return edits;
  }

  private List<TextEdit> passNew(String key) {
    List<TextEdit> edits = new ArrayList<>();
    String code = code(Attribute.ABSENT, key, edits);
    edits.add(
        options()
            .map(none -> new TextEdit(none.start(), none.end(), code))
            .orElseGet(() -> file.append(send.arguments(), send.end() - 1, code)));
    return edits;
  }

  private String code(Attribute template, String key, List<TextEdit> imports) {
    // The catalogue's index drops the space after a comma.
    String code = entry.text(template).replaceAll(",\\s*", ", ").replace("$key", key);
    return file.imports().shorten(file.isKotlin() ? code.replace("new ", "") : code, imports);
  }
}
