package dev.idemlint.core.outline;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One member of a type, or a type's header.
 *
 * @param type the simple name of the innermost type that is no local one; empty outside any
 * @param method empty for what is no method or constructor
 * @param generated whether the top-level type around it is marked {@code @Generated(...)}
 * @param header that of the type around it
 */
public record Section(
    String type,
    String method,
    List<Lexeme> lexemes,
    boolean generated,
    @Nullable Section header) {}
