package dev.idemlint.core.summary;

import dev.idemlint.core.domain.Effects;
import dev.idemlint.core.domain.Fork;
import dev.idemlint.core.domain.Node;
import dev.idemlint.core.domain.Send;
import dev.idemlint.core.domain.Store;
import dev.idemlint.core.domain.Value;
import dev.idemlint.core.domain.VersionedWrite;
import dev.idemlint.core.machine.Demands;
import java.util.List;
import java.util.Map;

/**
 * All that callers need to know of a method, in terms of its inputs. Its size is bounded.
 *
 * @param keys the keys that it sets
 * @param usedKeys those of them, and of the keys that it was given, that it sends or stores
 * @param consumed the functions and publishers that it was given, and has run or built on
 * @param needs the inputs that a key or a request depends on
 * @param touched the objects from elsewhere that a call which it left out may change
 * @param span how far it moves the caller's clock
 * @param complete whether it has left no call out
 * @param openParts see {@link Effects#openParts}
 * @param handsOn whether its result or a write holds something that may lead to a send
 * @param general whether the method was told nothing of its arguments, and so took every branch
 * @param size how many values it holds
 */
public record Summary(
    List<Ending> endings,
    List<Send> sends,
    List<Node> keys,
    List<Node> usedKeys,
    Map<Value, Value> fallbacks,
    List<Store> stores,
    List<VersionedWrite> versionedWrites,
    List<Fork> forks,
    List<Value> consumed,
    List<Demands.Need> needs,
    List<Value> touched,
    int span,
    boolean complete,
    List<Value> openParts,
    boolean handsOn,
    boolean general,
    int size) {}
