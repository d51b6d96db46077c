package dev.idemlint.core.interpret;

import dev.idemlint.core.catalogue.Attribute;
import dev.idemlint.core.catalogue.Entry;
import dev.idemlint.core.catalogue.Kind;
import dev.idemlint.core.catalogue.Meaning;
import dev.idemlint.core.catalogue.MethodPattern;
import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.domain.Mark;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Outcome;
import dev.idemlint.core.domain.Request;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Site;
import dev.idemlint.core.domain.State;
import dev.idemlint.core.domain.Transaction;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.ir.Block;
import dev.idemlint.core.ir.Body;
import dev.idemlint.core.ir.ClassDef;
import dev.idemlint.core.ir.Handler;
import dev.idemlint.core.ir.Instruction;
import dev.idemlint.core.ir.MethodDef;
import dev.idemlint.core.ir.Types;
import dev.idemlint.core.machine.Handlers;
import dev.idemlint.core.machine.Machine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What can throw the exceptions that a handler names. A handler of a database's failure says
 * nothing of a payment, unless a call of the database follows that.
 */
final class FailureSources {
  /** Methods do not show what they throw, so their code is read, this many calls deep. */
  private static final int MOST_HELPERS = 4;

  /** A call with more implementations is not read. */
  private static final int MOST_TARGETS = 3;

  /** Stands for every provider among those whose SDKs never throw an exception. */
  private static final String ANY_SDK = "*";

  private final Machine machine;
  private final Handler handler;
  private final List<Entry> entries = new ArrayList<>();
  private final Set<MethodDef> read = new HashSet<>();

  /** The first two packages of each type whose library is not listed. */
  private final Set<String> makers = new HashSet<>();

  private boolean ofStorage;
  private boolean listed;

  FailureSources(Machine machine, Handler handler) {
    this.machine = machine;
    this.handler = handler;
    for (String type : handler.types()) {
      List<Entry> own = entriesAbout(type);
      boolean storage = isOfStorage(type);
      listed = storage || !own.isEmpty();
      if (!listed && isOfUnlistedLibrary(type)) {
        listed = true;
        makers.add(makerOf(type));
      } else if (!listed) {
        return;
      }
      entries.addAll(own);
      ofStorage |= storage;
    }
  }

  private boolean isOfUnlistedLibrary(String type) {
    return Types.isResolved(type)
        && machine.classOf(type) == null
        && !machine.catalogue().isLibrary(type);
  }

  private static String makerOf(String type) {
    return type.substring(0, type.indexOf('.', type.indexOf('.') + 1) + 1);
  }

  private List<Entry> entriesAbout(String type) {
    List<Entry> own = new ArrayList<>(machine.catalogue().aboutType(type));
    own.removeIf(entry -> entry.kind() != Kind.THROWN);
    return own;
  }

  private boolean isOfStorage(String type) {
    return machine.catalogue().hasRole(type, Role.STORAGE_FAILURE);
  }

  /** Whether it knows the sources of each of the handler's types. */
  boolean areListed() {
    return listed;
  }

  /**
   * Whether a failure in that state is none of them, or none that follows a payment.
   *
   * @param exception null for whatever a library may throw
   */
  boolean exclude(@Nullable Value exception, State failed) {

    // What follows a payment may be a request of any other client.
    boolean ofLaterRequest =
        failed.outcome().mayBe(Outcome.FAILED_LATER)
            && entries.stream().anyMatch(entry -> entry.has(Attribute.REQUESTS_BUT));
    // A factory's exception may be of any library.
    boolean mayBeUnlisted =
        !makers.isEmpty()
            && exception instanceof Node node
            && !Handlers.isExact(node)
            && !node.is(Mark.CAUGHT);
    return listed
        && !ofLaterRequest
        && !mayBeUnlisted
        && (exception == null
            || machine.supertypes(exception.type()).stream().noneMatch(this::isKin))
        && (failed.outcome().isBeforeSend()
            || IntStream.of(failed.history().last().toArray())
                .noneMatch(number -> comeFrom(machine.effects().sends().get(number).request())));
  }

  private boolean isKin(String type) {
    return (ofStorage && isOfStorage(type))
        || makers.contains(makerOf(type))
        || entriesAbout(type).stream().anyMatch(entries::contains);
  }

  private boolean comeFrom(Request request) {
    boolean sdk = request.channel() == Request.Channel.SDK;
    return (sdk && request.payment().entry() == null)
        || (!makers.isEmpty()
            && !(sdk
                && machine
                    .catalogue()
                    .means(Meaning.SELF_CONTAINED, request.payment().vendor().name())))
        || entries.stream()
            .filter(entry -> entry.has(Attribute.REQUESTS_BUT))
            .map(entry -> entry.texts(Attribute.REQUESTS_BUT))
            .anyMatch(
                but ->
                    !sdk
                        || !(but.contains(ANY_SDK)
                            || but.contains(request.payment().vendor().name())));
  }

  /** Whether the instruction, which has made those sends, may throw one of them after a payment. */
  boolean comeFrom(Instruction instruction, List<Send> sends) {
    return sends.isEmpty()
        ? comeFrom(instruction, machine.code().method().owner(), MOST_HELPERS)
        : sends.stream().anyMatch(this::follow);
  }

  /** Looks at what each method on the way does after the send, and at the commit. */
  private boolean follow(Send send) {
    Transaction sending = send.point().transaction();
    return (ofStorage && sending != Transaction.SUSPENDED && sending != machine.transaction())
        || send.point().trail().sites().stream()
            .anyMatch(site -> follow(site, site.place().equals(machine.place())));
  }

  /** The current method's later instructions are asked about when they are run. */
  private boolean follow(Site site, boolean current) {
    ClassDef owner = site.code().method().owner();
    Body body = site.code().method().body();
    List<Block> all = body == null ? List.of() : body.blocks();
    List<Block> later = new ArrayList<>();
    for (Block block : all) {
      boolean sent = false;
      for (Instruction instruction : block.instructions()) {
        boolean escapes = current || escapes(block);
        if (sent && escapes && comeFrom(instruction, owner, MOST_HELPERS)) {
          return true;
        } else if (instruction instanceof Instruction.Call call
            && call.place().equals(site.place())) {
          // An unlisted library may wrap what its callback throws.
          if (escapes && isListed(call, owner) && (!makers.isEmpty() || sends(call, owner))) {
            return true;
          }
          sent = !current;
        }
      }
      if (sent) {
        addSuccessors(block, all, later);
      }
    }
    for (int i = 0; i < later.size(); i++) {
      addSuccessors(later.get(i), all, later);
    }
    return comeFrom(later, owner, MOST_HELPERS);
  }

  private boolean sends(Instruction.Call call, ClassDef from) {
    return machine.codebase().mayBeAbout(call, from).stream()
        .anyMatch(it -> it.kind() == Kind.SEND);
  }

  private static void addSuccessors(Block block, List<Block> all, List<Block> later) {
    block.exit().successors().stream()
        .map(all::get)
        .filter(next -> !later.contains(next))
        .forEachOrdered(later::add);
  }

  private boolean comeFrom(List<Block> blocks, ClassDef from, int depth) {
    return blocks.stream()
        .filter(this::escapes)
        .flatMap(block -> block.instructions().stream())
        .anyMatch(instruction -> comeFrom(instruction, from, depth));
  }

  private boolean comeFrom(Instruction instruction, ClassDef from, int depth) {
    if (instruction instanceof Instruction.Lambda lambda) {
      return comeFrom(lambda.body(), depth);
    }
    if (!(instruction instanceof Instruction.Call call)) {
      return false;
    }
    boolean constructs = call.method().name().equals(MethodDef.CONSTRUCTOR);
    if (isListed(call, from) || (constructs && handler.types().contains(call.method().owner()))) {
      return true;
    }
    List<MethodDef> helpers =
        depth == 0 ? List.of() : machine.codebase().hierarchy().overrides().targets(call, from);
    return helpers.size() <= MOST_TARGETS
        && helpers.stream().anyMatch(helper -> comeFrom(helper, depth - 1));
  }

  private boolean comeFrom(MethodDef helper, int depth) {
    Body body = read.add(helper) ? helper.body() : null;
    return body != null && comeFrom(body.blocks(), helper.owner(), depth);
  }

  private boolean escapes(Block block) {
    return block.handlers().stream()
        .flatMap(inner -> inner.types().stream())
        .noneMatch(type -> Handlers.CATCH_ALL.contains(type) || handler.types().contains(type));
  }

  private boolean isListed(Instruction.Call call, ClassDef from) {
    Set<String> owners = machine.codebase().hierarchy().names(call.method().owner(), from);
    return (ofStorage && owners.stream().anyMatch(this::stores))
        || owners.stream().map(FailureSources::makerOf).anyMatch(makers::contains)
        || entries.stream()
            .flatMap(entry -> entry.texts(Attribute.BY).stream())
            .anyMatch(text -> MethodPattern.parse(text).matches(owners, call.method().name()));
  }

  private boolean stores(String type) {
    return machine.catalogue().hasRole(type, Role.STORAGE)
        || (machine.catalogue().hasRole(type, Role.SQL_MAPPER) && machine.classOf(type) != null);
  }
}
