package dev.idemlint.scanner.source.lower;

import dev.idemlint.scanner.source.resolve.JavaType;

/** What an expression gives: the variable that holds it, and its static type. */
record TypedVariable(int variable, JavaType type) {}
