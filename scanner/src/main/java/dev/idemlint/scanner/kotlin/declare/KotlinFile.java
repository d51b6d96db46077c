package dev.idemlint.scanner.kotlin.declare;

import dev.idemlint.core.build.Lazy;
import dev.idemlint.core.finding.Problem;
import dev.idemlint.core.ir.Place;
import dev.idemlint.kotlin.KtKind;
import dev.idemlint.kotlin.KtNode;
import dev.idemlint.kotlin.KtTree;
import dev.idemlint.scanner.source.index.IndexedFile;
import dev.idemlint.scanner.source.resolve.JavaType;
import dev.idemlint.scanner.source.resolve.LibraryCalls;
import dev.idemlint.scanner.source.resolve.Members;
import dev.idemlint.scanner.source.text.FailedWork;
import dev.idemlint.scanner.source.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One Kotlin file, with all that has been worked out from its text. */
public final class KotlinFile implements IndexedFile {
  private final KotlinText text;
  private final KotlinIndex index;
  private final boolean isStub;
  private final Members members;
  private final LibraryCalls library;
  private final FailedWork failures = new FailedWork();
  private final TypeScope scope = new TypeScope(this);
  private final Lazy<KotlinImports> imports = new Lazy<>(() -> new KotlinImports(this));
  private final Lazy<List<KotlinClass>> classes = new Lazy<>(this::declareClasses);
  private final Map<String, KotlinClass> localClasses = new HashMap<>();
  private final Set<KtNode> expanding = new HashSet<>();
  private final Set<String> topLevelNames = new LinkedHashSet<>();
  private boolean needed;

  /** Not a {@link Lazy}: a search has many files parsed at once, each by one thread. */
  private volatile @Nullable KtNode root;

  KotlinFile(KotlinText text, KotlinIndex index, boolean isStub) {
    this.text = text;
    this.index = index;
    this.isStub = isStub;
    this.members = new Members(index, text.file().path());
    this.library = new LibraryCalls(members, index.catalogue());
    for (String name : text.file().digest().typeNames()) {
      topLevelNames.add(qualify(name));
    }
  }

  @Override
  public String path() {
    return text.file().path();
  }

  @Override
  public Words words() {
    return text.file().digest().words();
  }

  /** Those of its classes, functions, properties and aliases, and last that of its facade. */
  @Override
  public Set<String> topLevelNames() {
    return topLevelNames;
  }

  public KotlinText text() {
    return text;
  }

  public KotlinIndex index() {
    return index;
  }

  /** Whether it describes a library, and is no part of the program. */
  public boolean isStub() {
    return isStub;
  }

  public Members members() {
    return members;
  }

  public LibraryCalls library() {
    return library;
  }

  public TypeScope scope() {
    return scope;
  }

  public KotlinImports imports() {
    return imports.get();
  }

  public String packageName() {
    return text.file().digest().packageName();
  }

  String qualify(String simpleName) {
    return packageName().isEmpty() ? simpleName : packageName() + "." + simpleName;
  }

  /** The syntax tree, or as much of one as a broken file has. */
  public KtNode root() {
    KtNode known = root;
    if (known == null) {
      known = parse();
      root = known;
    }
    return known;
  }

  private KtNode parse() {
    return text.file().failure() != null ? KtNode.ABSENT : attempt(this::readTree, KtNode.ABSENT);
  }

  private KtNode readTree() {
    KtTree tree = text.tree();
    if (!tree.error().isEmpty()) {
      int line = place(tree.errorOffset(), tree.errorOffset()).line();
      failures.addSyntaxError("line " + line + ": " + tree.error());
    }
    return tree.root();
  }

  public Place place(KtNode node) {
    return place(node.start(), node.end());
  }

  public Place place(int from, int to) {
    return text.source().place(from, to);
  }

  /** Where a declaration's name is written. */
  public Place placeOfName(KtNode declaration) {
    KtNode name = declaration.child(KtKind.IDENTIFIER);
    return name.exists() ? place(name) : place(declaration.start(), declaration.start());
  }

  /** The class that holds its top-level functions and properties. */
  public KotlinClass facade() {
    return classes().get(0);
  }

  /** The facade and the top-level classes. Asking says that the analysis needs the file. */
  public List<KotlinClass> classes() {
    needed = true;
    return classes.get();
  }

  private List<KotlinClass> declareClasses() {
    List<String> names = text.file().digest().typeNames();
    String facade = qualify(names.get(names.size() - 1));
    List<KotlinClass> all = new ArrayList<>();
    all.add(new KotlinClass(facade, root(), scope, index.bodies(), null));
    for (KtNode node : root().children()) {
      // What a multiplatform project only expects is declared in another file.
      if (KotlinClass.isDeclaredBy(node) && !node.says("expect")) {
        all.add(new KotlinClass(qualify(node.name()), node, scope, index.bodies(), null));
      }
    }
    return all;
  }

  /** The {@link #classes} and those nested in them, at any depth. */
  public List<KotlinClass> allClasses() {
    List<KotlinClass> all = new ArrayList<>(classes());
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).nestedClasses());
    }
    return all;
  }

  @Nullable KotlinClass declared(String name) {
    for (KotlinClass type : classes()) {
      if (type.name().equals(name)) {
        return type;
      }
    }
    return null;
  }

  /** The local and anonymous classes of the bodies that have been lowered, by binary name. */
  public Map<String, KotlinClass> localClasses() {
    return localClasses;
  }

  /** Tells, without parsing, what kind of thing one of its top-level names stands for. */
  boolean declares(String name, Words.Use kind) {
    return words().has(KotlinImports.lastPart(name), kind);
  }

  KtNode alias(String name) {
    String simpleName = name.substring(name.lastIndexOf('.') + 1);
    for (KtNode node : root().children()) {
      if (node.is(KtKind.TYPEALIAS) && node.name().equals(simpleName)) {
        return node;
      }
    }
    return KtNode.ABSENT;
  }

  JavaType expand(KtNode alias, List<JavaType> arguments) {
    if (!expanding.add(alias)) {
      return JavaType.UNKNOWN;
    }
    TypeScope inside = scope;
    List<String> variables = TypeScope.variablesOf(alias);
    for (int i = 0; i < variables.size(); i++) {
      inside =
          inside.with(variables.get(i), i < arguments.size() ? arguments.get(i) : JavaType.UNKNOWN);
    }
    JavaType type = inside.type(alias.child(KtKind.TYPE_REFERENCE));
    expanding.remove(alias);
    return type;
  }

  /** Does some work on the file. If that fails, the file has a problem. */
  public <T> T attempt(Supplier<T> work, T otherwise) {
    return failures.attempt(work, otherwise);
  }

  /** The first thing that went wrong. */
  public @Nullable Problem problem() {
    return failures.problem(text.file(), needed);
  }
}
