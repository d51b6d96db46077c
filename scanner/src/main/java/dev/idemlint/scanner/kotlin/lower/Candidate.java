package dev.idemlint.scanner.kotlin.lower;

import dev.idemlint.scanner.kotlin.declare.CallTarget;
import dev.idemlint.scanner.source.resolve.JavaType;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A function that a call may mean, with the objects that it would get.
 *
 * @param owner the type that the call names
 * @param bindings the type arguments of its class
 * @param dispatch the object whose member it is; null if it is top-level or a constructor
 * @param extension the receiver, if it is an extension
 */
record Candidate(
    CallTarget callee,
    JavaType owner,
    Map<String, JavaType> bindings,
    @Nullable Receiver dispatch,
    @Nullable Receiver extension) {}
