package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.core.catalogue.Role;
import dev.idemlint.core.ir.Place;
import dev.idemlint.scanner.kotlin.declare.CallTarget;
import dev.idemlint.scanner.kotlin.declare.KotlinAnnotations;
import dev.idemlint.scanner.kotlin.declare.KotlinFunction;
import dev.idemlint.scanner.kotlin.declare.KotlinTypes;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses what a call means, when only some of the types are known. It writes no code. */
final class Resolution {
  /**
   * An {@code Either} or a {@code Uni} has these too, so they do not show a type to be a
   * collection.
   */
  private static final Set<String> OF_ANY_CONTAINER =
      Set.of(
          "map",
          "mapNotNull",
          "flatMap",
          "filter",
          "filterNot",
          "fold",
          "onEach",
          "zip",
          "any",
          "all");

  private final KotlinLowering in;
  private final Env env;
  private final Place place;
  private final FunctionCandidates candidates;

  Resolution(KotlinLowering in, Env env, Place place) {
    this.in = in;
    this.env = env;
    this.place = place;
    this.candidates = new FunctionCandidates(in, env, place);
  }

  /** A member or an extension, for a call on a receiver that is written. */
  @Nullable Match on(Receiver receiver, String name, List<Argument> arguments) {
    Match found = on(receiver, name, arguments, false);
    if (found != null) {
      return found;
    }
    Receiver object =
        receiver.kind() == Receiver.Kind.TYPE
            ? new Selections(in).objectOf(receiver.type(), env, place)
            : null;
    return object != null ? on(object, name, arguments) : null;
  }

  /**
   * A member whose parameters do not seem to suit, which is all that is left if types were
   * misjudged.
   */
  @Nullable Match loosely(Receiver receiver, String name, List<Argument> arguments) {
    List<Candidate> members = candidates.members(receiver, name);
    members.removeIf(
        member -> member.callee().isStub() || UnseenCalls.isOpen(receiver.type(), env));
    return best(members, arguments);
  }

  /** If {@code surely}, an extension counts only where the receiver is seen to be of its type. */
  @Nullable Match on(Receiver receiver, String name, List<Argument> arguments, boolean surely) {
    for (Receiver view : receiver.views()) {
      Match member = fitting(candidates.members(view, name), arguments);
      KotlinFunction declared = member == null ? null : member.candidate().callee().declared();
      if (declared != null) {
        return member;
      }
      List<Candidate> extensions = candidates.extensions(view, name);
      if (member != null) {
        // Kotlin has its own `forEach` and `split` in the place of Java's.
        extensions.removeIf(extension -> !hidesMembers(extension));
      }
      boolean guessed = !view.equals(receiver);
      Match extension =
          bestExtension(extensions, view, name, arguments, surely || guessed || member != null);
      if (extension != null || member != null) {
        return extension != null ? extension : member;
      }
    }
    return null;
  }

  private static boolean hidesMembers(Candidate extension) {
    KotlinFunction declared = extension.callee().declared();
    return declared != null && KotlinAnnotations.has(declared.node(), "HidesMembers");
  }

  @Nullable Match fitting(List<Candidate> all, List<Argument> arguments) {
    Match match = best(all, arguments);
    return match != null && match.fits() ? match : null;
  }

  /** Of equals, the first. */
  @Nullable Match best(List<Candidate> all, List<Argument> arguments) {
    Match best = null;
    for (Candidate candidate : all) {
      Match match = Match.of(candidate, arguments, env.members());
      if (match != null && (best == null || rank(match) > rank(best))) {
        best = match;
      }
    }
    return best;
  }

  /** The project's own functions hide those of the same name that every file imports. */
  private static int rank(Match match) {
    return match.score()
        + (match.fits()
                && match.candidate().dispatch() == null
                && !match.candidate().callee().isStub()
            ? 100
            : 0);
  }

  @Nullable Match bestExtension(
      List<Candidate> all,
      Receiver receiver,
      String name,
      List<Argument> arguments,
      boolean surely) {
    Match best = null;
    int bestRank = Integer.MIN_VALUE;
    List<Match> possible = new ArrayList<>(0);
    for (Candidate candidate : all) {
      int fit =
          Fit.ofReceiver(
              Objects.requireNonNull(candidate.callee().receiver()),
              receiver.type(),
              env.members());
      Match match = fit < 0 ? null : Match.of(candidate, arguments, env.members());
      if (match == null || !match.fits()) {
        continue;
      }
      int rank = rank(match) + fit + (candidate.dispatch() != null ? 200 : 0);
      if (fit == Fit.POSSIBLE) {
        possible.add(match);
      } else if (rank > bestRank) {
        best = match;
        bestRank = rank;
      }
    }
    if (best != null) {
      // Of the scope functions, only this one shares its name with methods of libraries.
      boolean isMethod =
          name.equals("run")
              && UnseenCalls.isCatalogued(receiver.type(), name, arguments.size(), env);
      return isMethod ? null : best;
    }
    return surely || possible.isEmpty()
        ? null
        : likeliest(possible, receiver.type(), name, arguments);
  }

  /** For a receiver whose type, or whose supertypes, cannot be seen. */
  private @Nullable Match likeliest(
      List<Match> possible, JavaType type, String name, List<Argument> arguments) {
    if (UnseenCalls.isCatalogued(type, name, arguments.size(), env)) {
      return null;
    }
    List<Match> own = new ArrayList<>(possible);
    own.removeIf(match -> match.candidate().callee().isStub());
    if (!own.isEmpty()) {
      // A wrong choice would follow code that never runs.
      return own.size() == 1 ? own.get(0) : null;
    }
    boolean isPublisher =
        env.file().index().catalogue().hasRole(KotlinTypes.origin(type).name(), Role.PUBLISHER);
    for (Match match : possible) {
      CallTarget callee = match.candidate().callee();
      boolean imported = !match.candidate().owner().name().startsWith("kotlin.");
      // A library's `get` or `plus` is more likely its own than that of a collection.
      boolean isOperator =
          callee.declared() != null && callee.declared().declaration().says("operator");
      boolean iterates =
          Objects.requireNonNull(callee.receiver()).name().equals("java.lang.Iterable");
      boolean ofOtherType = type.isKnown() && (!iterates || OF_ANY_CONTAINER.contains(name));
      if (!isOperator && (imported || (!isPublisher && !ofOtherType))) {
        return match;
      }
    }
    return null;
  }
}
