package dev.idemlint.core.program;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Catalogue;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.KeyNames;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Annotation;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Clue;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.MethodRef;
import dev.idemlint.core.ir.Parameter;
import dev.idemlint.core.ir.Program;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.settings.Settings;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The program and the catalogue, with the look-ups that one analysis shares. */
public final class Codebase {

  private final Program program;
  private final Catalogue catalogue;
  private final Hierarchy hierarchy;
  private final AnnotationIndex annotations;
  private final CallbackMethods callbacks;
  private final Settings settings;
  private final FieldWrites fieldWrites = new FieldWrites(this);
  private final FieldUrls fieldUrls = new FieldUrls(this);

  private final Map<MethodDef, UntypedOperators> operators = new HashMap<>();
  private final Map<ClassDef, Map<String, String>> wireNames = new HashMap<>();
  private final Map<Entry, List<MethodDef>> makers = new HashMap<>();
  private final Declarations declarations;
  private final IdentityHashMap<Body, FlowGraph> graphs;
  private final IdentityHashMap<Block, List<Instruction>> increments;

  public Codebase(Program program, Catalogue catalogue, Settings settings) {
    this(program, catalogue, settings, null);
  }

  private Codebase(
      Program program, Catalogue catalogue, Settings settings, @Nullable Codebase twin) {
    this.graphs = twin == null ? new IdentityHashMap<>() : twin.graphs;
    this.increments = twin == null ? new IdentityHashMap<>() : twin.increments;

    this.program = program;
    this.catalogue = catalogue;
    this.hierarchy = new Hierarchy(program, catalogue);
    this.annotations = new AnnotationIndex(hierarchy, catalogue);
    this.callbacks = new CallbackMethods(hierarchy, catalogue);
    this.settings = settings;
    this.declarations = new Declarations(this);
  }

  /** A codebase that asks {@code view} afresh, and shares only the look-ups that ask no program. */
  public Codebase seenThrough(Program view) {
    return new Codebase(view, catalogue, settings, this);
  }

  public Program program() {
    return program;
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  public Hierarchy hierarchy() {
    return hierarchy;
  }

  public AnnotationIndex annotations() {
    return annotations;
  }

  public CallbackMethods callbacks() {
    return callbacks;
  }

  public Settings settings() {
    return settings;
  }

  public FieldWrites fieldWrites() {
    return fieldWrites;
  }

  public FieldUrls fieldUrls() {
    return fieldUrls;
  }

  public boolean isWebhookEvent(String type) {
    return Types.isResolved(type)
        && catalogue.aboutType(type).stream().anyMatch(entry -> entry.kind() == Kind.WEBHOOK);
  }

  /** Whether a framework hands the method the header by which a provider signs its events. */
  public boolean takesSignature(MethodDef method) {
    for (Parameter parameter : method.parameters()) {
      for (Annotation annotation : parameter.annotations()) {
        if (AnnotationIndex.texts(annotation, "value", "name").stream()
            .anyMatch(catalogue.vocabulary()::signsEvents)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether the type is a client whose code is not in sight, and that the catalogue does not
   * describe.
   */
  public boolean isForeignClient(String type, ClassDef from) {
    return !type.equals(Types.UNKNOWN)
        && hierarchy.find(type, from) == null
        && !catalogue.isLibrary(type)
        && (hierarchy.hasRole(type, from, Role.HTTP_CLIENT)
            || hierarchy.hasRole(type, from, Role.REMOTE_STUB));
  }

  public Declarations declarations() {
    return declarations;
  }

  /** Whether the method sets an object or a class up. */
  public boolean initialises(MethodDef method) {
    return MethodDef.isInitialiser(method.name())
        || annotations.haveRole(method.annotations(), method.owner(), Role.POST_CONSTRUCT);
  }

  /** Whether the method makes an object that a container keeps for the whole application. */
  public boolean makesBean(MethodDef method) {
    return annotations.haveRole(method.annotations(), method.owner(), Role.BEAN)
        && !annotations.haveRole(method.annotations(), method.owner(), Role.SHORT_LIVED);
  }

  /**
   * Whether the two classes are in one container. A repository may hold many services, so a bean
   * counts for its own package and those below, and from a {@code config} or {@code common.config}
   * package for its siblings.
   */
  public boolean serves(ClassDef provider, ClassDef user) {
    StringBuilder home = new StringBuilder();
    String[] parts = provider.name().split("\\.", -1);
    for (int i = 0; i < parts.length - 1; i++) {
      int own = catalogue.means(Meaning.COMMON_PACKAGE, parts[i]) ? i + 1 : i;
      if (i > 0 && catalogue.means(Meaning.SET_UP_PACKAGE, parts[own])) {
        break;
      }
      home.append(parts[i]).append('.');
    }
    return user.name().startsWith(home.toString());
  }

  /** The methods that construct one of the classes with the entry's {@code names}. */
  List<MethodDef> makersOf(Entry entry) {
    return makers.computeIfAbsent(
        entry,
        it -> {
          Set<String> types = Set.copyOf(it.texts(Attribute.NAMES));
          Set<String> names = types.stream().map(Types::simpleName).collect(Collectors.toSet());
          return List.copyOf(program.search(List.of(new Clue(names, types, Set.of()))));
        });
  }

  /** Whether the method may build a client that later requests use. */
  public boolean setsUp(MethodDef method) {
    return initialises(method) || makesBean(method);
  }

  /** See {@link WireNames#of}. */
  public Map<String, String> wireNames(ClassDef type) {
    return wireNames.computeIfAbsent(type, it -> WireNames.of(it, hierarchy, catalogue));
  }

  /** Whether a property of the class is sent as a key, though its own name says nothing of that. */
  public boolean renamesToKey(ClassDef type) {
    KeyNames keys = catalogue.keyNames();
    return wireNames(type).entrySet().stream()
        .anyMatch(it -> keys.isBodyKey(it.getKey()) && !keys.isBodyKey(it.getValue()));
  }

  public UntypedOperators operators(MethodDef method) {
    return operators.computeIfAbsent(
        method, it -> new UntypedOperators(catalogue, it, Objects.requireNonNull(it.body())));
  }

  public FlowGraph graph(Body body) {
    return graphs.computeIfAbsent(body, FlowGraph::new);
  }

  /** Whether the block steps the field or element that it reads here, as {@code count++} does. */
  public boolean increments(Block block, Instruction read) {
    List<Instruction> reads = increments.get(block);
    if (reads == null) {
      reads = new Increments(block.instructions()).reads();
      increments.put(block, reads);
    }
    return !reads.isEmpty() && reads.contains(read);
  }

  /** The entries about a call, or all of its name where its receiver's type is not known. */
  public List<Entry> mayBeAbout(Instruction.Call call, ClassDef from) {
    MethodRef method = call.method();
    return method.owner().equals(Types.UNKNOWN)
        ? catalogue.aboutName(method.name())
        : catalogue.aboutCall(
            hierarchy.names(method.owner(), from), method.name(), call.arguments().size());
  }

  /** The entries about a call on exactly that type, without its supertypes. */
  public List<Entry> aboutCall(String owner, String method, int arity) {
    return catalogue.aboutCall(List.of(owner), method, arity);
  }
}
